#include "widgets/hangman/table/secret_form.h"

#include "ui_secret_form.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"

#include <QAction>
#include <QDialog>
#include <QKeyEvent>

namespace parlour::hangman {

SecretForm::SecretForm(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::SecretForm>()) {
    m_ui->setupUi(this);
    setFocusProxy(m_ui->secret);
    QAction* peek = m_ui->secret->addAction(themedIcon("eye"), QLineEdit::TrailingPosition);
    peek->setText(tr("Show the word"));
    connect(peek, &QAction::triggered, this, [field = m_ui->secret] {
        field->setEchoMode(field->echoMode() == QLineEdit::Normal ? QLineEdit::Password : QLineEdit::Normal);
    });
    connect(m_ui->setSecret, &QPushButton::clicked, this, &SecretForm::submit);
    connect(m_ui->cancelSecret, &QPushButton::clicked, this, &SecretForm::cancelled);
}

SecretForm::~SecretForm() = default;

std::optional<Record> SecretForm::ask(const Openings& openings, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Your Word"));
    auto* form = new SecretForm(&dialog);
    (new QVBoxLayout(&dialog))->addWidget(form);
    form->setOpenings(openings);
    form->setFocus();
    std::optional<Record> game;
    connect(form, &SecretForm::chosen, &dialog, [&](const Record& record) {
        game = record;
        dialog.accept();
    });
    connect(form, &SecretForm::cancelled, &dialog, &QDialog::reject);
    dialog.resize(600, 300);
    dialog.exec();
    return game;
}

void SecretForm::setOpenings(const std::optional<Openings>& openings) {
    m_openings = openings;
    if (!openings) {
        // Unlike clear(), setText() leaves nothing for Undo to bring back.
        m_ui->secret->setText({});
        m_ui->secret->setEchoMode(QLineEdit::Password);
        m_ui->secretClue->setText({});
        m_ui->secretProblem->clear();
    }
}

void SecretForm::setTextSize(double pixels) {
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        part->setFont(pixelFont(part == m_ui->secret ? pixels * 1.5 : pixels));
    }
}

void SecretForm::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        submit();
    } else if (event->key() == Qt::Key_Escape) {
        emit cancelled();
    } else {
        QFrame::keyPressEvent(event);
    }
}

void SecretForm::submit() {
    if (!m_openings) {
        return;
    }
    const auto record = m_openings->withSecret(m_ui->secret->text(), m_ui->secretClue->text());
    if (record) {
        emit chosen(*record);
    } else {
        m_ui->secretProblem->setText(record.error());
        m_ui->secret->setFocus();
        announce(*this, record.error());
    }
}

} // namespace parlour::hangman
