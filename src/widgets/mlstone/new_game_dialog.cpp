#include "widgets/mlstone/new_game_dialog.h"

#include "ui_mlstone_new_game_dialog.h"

#include <QPushButton>
#include <QRegularExpressionValidator>

namespace parlour::mlstone {
namespace {

/// Lists every value of an enumeration in its order, and keeps `note` describing the chosen one.
template <class Value, std::size_t Count>
void offer(QComboBox* box, QLabel* note, const std::array<Value, Count>& values, Value chosen) {
    for (const Value value : values) {
        box->addItem(Setup::title(value));
    }
    box->setCurrentIndex(static_cast<int>(chosen));
    const auto describe = [box, note] {
        note->setText(Setup::description(static_cast<Value>(box->currentIndex())));
        box->setAccessibleDescription(note->text());
    };
    QObject::connect(box, &QComboBox::currentIndexChanged, note, describe);
    describe();
}

} // namespace

NewGameDialog::NewGameDialog(const Setup& setup, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::NewGameDialog>()) {
    m_ui->setupUi(this);
    offer(m_ui->deal, m_ui->dealNote, kDeals, setup.deal);
    offer(m_ui->ownDeck, m_ui->ownDeckNote, kDecks, setup.decks.player);
    offer(m_ui->aiDeck, m_ui->aiDeckNote, kDecks, setup.decks.ai);
    offer(m_ui->level, m_ui->levelNote, kLevels, setup.level);
    (setup.withDecks ? m_ui->withDecks : m_ui->classic)->setChecked(true);
    m_ui->seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,19}"), this));
    m_ui->seed->setText(QString::number(setup.seed));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("&Play"));

    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->withDecks, &QRadioButton::toggled, this, &NewGameDialog::refresh);
    connect(m_ui->seed, &QLineEdit::textChanged, this, &NewGameDialog::refresh);
    refresh();
}

NewGameDialog::~NewGameDialog() = default;

Setup NewGameDialog::setup() const {
    return {m_ui->withDecks->isChecked(),
            kDeals.at(m_ui->deal->currentIndex()),
            {kDecks.at(m_ui->ownDeck->currentIndex()), kDecks.at(m_ui->aiDeck->currentIndex())},
            kLevels.at(m_ui->level->currentIndex()),
            m_ui->seed->text().toULongLong()};
}

void NewGameDialog::refresh() {
    const bool withDecks = m_ui->withDecks->isChecked();
    for (QWidget* row : QWidgetList{m_ui->deal, m_ui->dealNote}) {
        m_ui->form->setRowVisible(row, !withDecks);
    }
    for (QWidget* row : QWidgetList{m_ui->ownDeck, m_ui->ownDeckNote, m_ui->aiDeck, m_ui->aiDeckNote}) {
        m_ui->form->setRowVisible(row, withDecks);
    }
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(m_ui->seed->hasAcceptableInput());
}

} // namespace parlour::mlstone
