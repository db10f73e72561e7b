#include "widgets/hangman/new_game_dialog.h"

#include "formats/common/printable.h"
#include "models/hangman/settings.h"
#include "ui_new_game_dialog.h"
#include "widgets/common/icons.h"

#include <QAction>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace parlour::hangman {

NewGameDialog::NewGameDialog(Model& model, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::NewGameDialog>()), m_model(model) {
    m_ui->setupUi(this);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Play"));
    m_modes.addButton(m_ui->solo, static_cast<int>(Mode::Solo));
    m_modes.addButton(m_ui->withFriend, static_cast<int>(Mode::Friend));
    m_modes.addButton(m_ui->devious, static_cast<int>(Mode::Devious));
    m_modes.addButton(m_ui->computer, static_cast<int>(Mode::Computer));
    for (const auto level : {Difficulty::Any, Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
        m_ui->difficulty->addItem(Model::difficultyName(level));
    }
    m_ui->lengths->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9 ]*"), this));
    m_ui->misses->setRange(0, kMostMissesAllowed);
    QAction* peek = m_ui->secret->addAction(themedIcon("eye"), QLineEdit::TrailingPosition);
    peek->setText(tr("Show the word"));
    connect(peek, &QAction::triggered, this, [field = m_ui->secret] {
        field->setEchoMode(field->echoMode() == QLineEdit::Normal ? QLineEdit::Password : QLineEdit::Normal);
    });

    const Setup last = model.setup();
    fillLanguages();
    m_ui->language->setCurrentIndex(std::max(0, m_ui->language->findData(ListLibrary::shelfOf(last.list))));
    fillLists();
    m_ui->list->setCurrentIndex(std::max(0, m_ui->list->findData(last.list)));
    m_ui->difficulty->setCurrentIndex(static_cast<int>(last.difficulty));
    m_ui->misses->setValue(last.missesAllowed);
    m_ui->picture->setCurrentIndex(Preferences::get(kPictureSetting) == u"gallows" ? 1 : 0);
    m_modes.button(static_cast<int>(last.mode))->setChecked(true);
    showRowsOfMode();

    connect(&m_modes, &QButtonGroup::idClicked, this, &NewGameDialog::showRowsOfMode);
    connect(m_ui->language, &QComboBox::currentIndexChanged, this, &NewGameDialog::fillLists);
    connect(m_ui->forget, &QPushButton::clicked, this, &NewGameDialog::forgetList);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &NewGameDialog::accept);
    focusTextOfMode();
}

NewGameDialog::~NewGameDialog() = default;

void NewGameDialog::fillLanguages() {
    for (const QString& code : builtInLanguages()) {
        m_ui->language->addItem(languageName(code), code);
    }
    if (!ListLibrary::userLists().isEmpty()) {
        m_ui->language->addItem(tr("My lists"), u""_qs);
    }
    const QStringList installed = ListLibrary::installedLanguages();
    if (!installed.isEmpty()) {
        m_ui->language->insertSeparator(m_ui->language->count());
    }
    for (const QString& code : installed) {
        m_ui->language->addItem(languageName(code), code);
    }
}

void NewGameDialog::fillLists() {
    const QString language = m_ui->language->currentData().toString();
    m_ui->list->clear();
    for (const ListInfo& list : language.isEmpty() ? ListLibrary::userLists() : ListLibrary::listsIn(language)) {
        m_ui->list->addItem(printable(list.title), list.id);
    }
    m_ui->forget->setVisible(language.isEmpty());
}

void NewGameDialog::forgetList() {
    ListLibrary::forget(m_ui->list->currentData().toString());
    fillLists();
    if (m_ui->list->count() == 0) {
        const int emptyShelf = m_ui->language->currentIndex();
        m_ui->language->setCurrentIndex(0);
        m_ui->language->removeItem(emptyShelf);
    }
}

void NewGameDialog::showRowsOfMode() {
    const auto mode = static_cast<Mode>(m_modes.checkedId());
    m_ui->form->setRowVisible(m_ui->difficulty, mode == Mode::Solo);
    m_ui->form->setRowVisible(m_ui->secret, mode == Mode::Friend);
    m_ui->form->setRowVisible(m_ui->clue, mode == Mode::Friend);
    m_ui->form->setRowVisible(m_ui->lengths, mode == Mode::Computer);
    m_ui->problem->hide();
}

void NewGameDialog::focusTextOfMode() {
    if (const auto mode = static_cast<Mode>(m_modes.checkedId()); mode == Mode::Friend || mode == Mode::Computer) {
        (mode == Mode::Friend ? m_ui->secret : m_ui->lengths)->setFocus();
    }
}

Setup NewGameDialog::setup() const {
    QList<int> lengths;
    for (const QString& number : m_ui->lengths->text().split(u' ', Qt::SkipEmptyParts)) {
        lengths << number.toInt();
    }
    return {.mode = static_cast<Mode>(m_modes.checkedId()),
            .list = m_ui->list->currentData().toString(),
            .difficulty = static_cast<Difficulty>(m_ui->difficulty->currentIndex()),
            .missesAllowed = m_ui->misses->value(),
            .riddle = m_ui->secret->text(),
            .clue = m_ui->clue->text(),
            .wordLengths = lengths};
}

void NewGameDialog::accept() {
    if (const auto problem = m_model.start(setup())) {
        m_ui->problem->setText(problem->describe());
        m_ui->problem->show();
        focusTextOfMode();
        return;
    }
    Preferences::set(kPictureSetting, m_ui->picture->currentIndex() == 1 ? "gallows" : "balloons");
    QDialog::accept();
}

} // namespace parlour::hangman
