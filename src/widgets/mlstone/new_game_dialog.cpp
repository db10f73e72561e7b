#include "widgets/mlstone/new_game_dialog.h"

#include "library/library.h"
#include "models/mlstone/decks/deck_shelf.h"
#include "ui_mlstone_new_game_dialog.h"
#include "widgets/mlstone/decks/deck_builder.h"

#include <QPushButton>
#include <QRegularExpressionValidator>

namespace parlour::mlstone {
namespace {

void offerDecks(QComboBox* box, const QString& chosen) {
    box->clear();
    for (const ShelfDeck& deck : DeckShelf::all()) {
        box->addItem(deck.title, deck.key);
        box->setItemData(box->count() - 1, deck.description(), Qt::AccessibleDescriptionRole);
    }
    box->setMaxVisibleItems(20);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
}

/// Of a box with a label, Orca says only the label and the description.
void describe(QComboBox* box, QLabel* note, const QString& text) {
    note->setText(text);
    box->setAccessibleDescription(box->currentText() + u". "_qs + text);
}

} // namespace

NewGameDialog::NewGameDialog(const Setup& setup, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::NewGameDialog>()), m_person(setup.players[0]) {
    m_ui->setupUi(this);
    for (const Deal deal : kDeals) {
        m_ui->deal->addItem(Duel::cardsTitle(QString::fromStdString(std::string(dealName(deal)))));
    }
    m_ui->deal->setCurrentIndex(static_cast<int>(setup.deal));
    offerDecks(m_ui->ownDeck, setup.decks[0]);
    offerDecks(m_ui->otherDeck, setup.decks[1]);
    m_ui->opponent->addLevels(Setup::levels());
    m_ui->opponent->setParticipant(setup.players[1]);
    m_ui->seat->setCurrentIndex(setup.movesSecond ? 1 : 0);
    (setup.withDecks ? m_ui->withDecks : m_ui->classic)->setChecked(true);
    m_ui->seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,19}"), this));
    m_ui->seed->setText(QString::number(setup.seed));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("&Play"));

    m_build = m_ui->buttons->addButton(tr("&Build a Deck…"), QDialogButtonBox::ResetRole);
    m_build->setObjectName("buildDeck");
    connect(m_build, &QPushButton::clicked, this, &NewGameDialog::buildDeck);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->withDecks, &QRadioButton::toggled, this, &NewGameDialog::showRows);
    connect(m_ui->seed, &QLineEdit::textChanged, this, &NewGameDialog::refresh);
    connect(m_ui->opponent, &SeatPicker::participantChanged, this, &NewGameDialog::refresh);
    for (const QComboBox* box : {m_ui->deal, m_ui->ownDeck, m_ui->otherDeck}) {
        connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::refresh);
    }
    showRows();
}

NewGameDialog::~NewGameDialog() = default;

Setup NewGameDialog::setup() const {
    // Choosing a second person may have given the first a name.
    const auto known = Library::shared().people().find(m_person);
    return {m_ui->withDecks->isChecked(),
            kDeals.at(m_ui->deal->currentIndex()),
            {known ? known->seated() : m_person, m_ui->opponent->participant()},
            {m_ui->ownDeck->currentData().toString(), m_ui->otherDeck->currentData().toString()},
            m_ui->seat->currentIndex() == 1,
            m_ui->seed->text().toULongLong()};
}

std::optional<DeckList> NewGameDialog::askDeck(QWidget* parent) {
    Setup setup = Setup::remembered();
    setup.withDecks = true;
    NewGameDialog dialog(setup, parent);
    const Ui::NewGameDialog& ui = *dialog.m_ui;
    dialog.setWindowTitle(tr("Your Deck"));
    for (QWidget* row : QWidgetList{ui.otherDeck, ui.otherDeckNote, ui.opponent, ui.opponentNote, ui.seat, ui.seatNote,
                                    ui.seed, ui.seedNote}) {
        ui.form->setRowVisible(row, false);
    }
    ui.classic->hide();
    ui.withDecks->hide();
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return Setup::deckOf(dialog.setup().decks[0]);
}

void NewGameDialog::buildDeck() {
    const auto [own, others] = setup().decks;
    DeckBuilder builder(this, own);
    builder.exec();
    offerDecks(m_ui->ownDeck, DeckShelf::find(builder.deckKey()) ? builder.deckKey() : own);
    offerDecks(m_ui->otherDeck, others);
    refresh();
}

void NewGameDialog::showRows() {
    const bool withDecks = m_ui->withDecks->isChecked();
    for (QWidget* row : QWidgetList{m_ui->deal, m_ui->dealNote}) {
        m_ui->form->setRowVisible(row, !withDecks);
    }
    for (QWidget* row : QWidgetList{m_ui->ownDeck, m_ui->ownDeckNote, m_ui->otherDeck, m_ui->otherDeckNote}) {
        m_ui->form->setRowVisible(row, withDecks);
    }
    m_build->setVisible(withDecks);
    refresh();
}

void NewGameDialog::refresh() {
    const auto level = levelOf(m_ui->opponent->participant());
    describe(m_ui->deal, m_ui->dealNote, Setup::description(kDeals.at(m_ui->deal->currentIndex())));
    describe(m_ui->ownDeck, m_ui->ownDeckNote, m_ui->ownDeck->currentData(Qt::AccessibleDescriptionRole).toString());
    describe(m_ui->otherDeck, m_ui->otherDeckNote,
             m_ui->otherDeck->currentData(Qt::AccessibleDescriptionRole).toString());
    describe(m_ui->opponent, m_ui->opponentNote,
             level ? Setup::description(*level) : tr("You take turns at this screen."));
    describe(m_ui->seat, m_ui->seatNote,
             m_ui->withDecks->isChecked() ? tr("The second gets more cards and more health.") : QString());
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(m_ui->seed->hasAcceptableInput());
}

} // namespace parlour::mlstone
