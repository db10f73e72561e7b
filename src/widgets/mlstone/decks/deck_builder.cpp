#include "widgets/mlstone/decks/deck_builder.h"

#include "engine/mlstone/decks.h"
#include "formats/common/text_file.h"
#include "formats/mlstone/deck_file.h"
#include "formats/mlstone/typed_deck.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/wording.h"
#include "library/library.h"
#include "ui_mlstone_deck_builder.h"
#include "widgets/common/announcer.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/mlstone/cards/card_zoom.h"
#include "widgets/mlstone/decks/card_editor.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

#include <algorithm>

namespace parlour::mlstone {
namespace {

/// The cost filter's last choice takes in all dearer cards.
constexpr int kDearestFilter = 7;
/// The choices of source that come before the built-in decks.
constexpr std::array kFirstSources{DeckGallery::Filter::Source::All, DeckGallery::Filter::Source::Own,
                                   DeckGallery::Filter::Source::Draft};

QString deckFileFilter() {
    return DeckBuilder::tr("MLStone decks (*.deck)");
}

} // namespace

DeckBuilder::DeckBuilder(Library& library, QWidget* parent, const QString& key)
    : QDialog(parent), m_ui(std::make_unique<Ui::DeckBuilder>()), m_library(library) {
    m_ui->setupUi(this);
    fitToScreen(*this);
    m_ui->sidePanel->setMinimumWidth(
        std::min(scaled(m_ui->sidePanel->minimumWidth()), m_ui->sidePanel->maximumWidth()));
    m_ui->sidePanel->setMaximumWidth(scaled(m_ui->sidePanel->maximumWidth()));
    m_ui->chart->setMinimumHeight(scaled(m_ui->chart->minimumHeight()));
    m_ui->decks->setIcon(themedIcon("open"));
    m_ui->newCard->setIcon(themedIcon("plus"));
    m_ui->editCard->setIcon(themedIcon("edit"));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("&Play"));
    setUpFilters();
    setUpViews();
    connectControls();

    QStringList problems;
    const std::vector<ShelfDeck> own = m_draft.shelf().own(&problems);
    const auto wanted = std::ranges::max_element(
        own, {}, [&](const ShelfDeck& shelved) { return std::pair(shelved.key == key, shelved.thing->changed); });
    if (wanted != own.end()) {
        m_draft.open(*wanted);
    }
    refresh();
    refreshBalance();
    if (!problems.isEmpty()) {
        say(problems.first(), true);
    }
    m_ui->gallery->setFocus();
}

DeckBuilder::~DeckBuilder() {
    commitName();
    // The widgets and the test report to this dialog's members, which go first.
    m_balance.disconnect();
    m_ui->name->disconnect(this);
    delete m_ui->gallery;
    delete m_ui->contents;
}

void DeckBuilder::setUpFilters() {
    m_ui->source->addItems({tr("All cards"), tr("My cards"), tr("In this deck")});
    for (const ShelfDeck& shelved : DeckShelf::builtIn()) {
        m_ui->source->addItem(shelved.title);
    }
    m_ui->kind->addItems({tr("Any kind"), tr("Creatures"), tr("Spells")});
    m_ui->cost->addItem(tr("Any cost"));
    for (int cost = 0; cost <= kDearestFilter; ++cost) {
        m_ui->cost->addItem(tr("Cost %1").arg(QString::number(cost) + (cost == kDearestFilter ? "+" : "")));
    }
    for (QComboBox* box : {m_ui->source, m_ui->kind, m_ui->cost}) {
        connect(box, &QComboBox::currentIndexChanged, this, &DeckBuilder::applyFilters);
    }
    connect(m_ui->search, &QLineEdit::textChanged, this, &DeckBuilder::applyFilters);
}

void DeckBuilder::applyFilters() {
    using Filter = DeckGallery::Filter;
    const int source = m_ui->source->currentIndex();
    const int cost = m_ui->cost->currentIndex() - 1;
    m_gallery.setFilter(
        {.source = source < count(kFirstSources) ? at(kFirstSources, source) : Filter::Source::BuiltInDeck,
         .builtInDeck = source - count(kFirstSources),
         .kind = static_cast<Filter::Kind>(m_ui->kind->currentIndex()),
         .leastCost = cost,
         .mostCost = cost < 0 || cost == kDearestFilter ? kMaxCardNumber : cost,
         .words = m_ui->search->text()});
    m_ui->gallery->selectionModel()->clear();
    m_ui->gallery->scrollToTop();
}

void DeckBuilder::setUpViews() {
    auto* zoom = new CardZoom(this);
    m_contents.setFilter({.source = DeckGallery::Filter::Source::Draft});
    m_ui->gallery->setUp(m_gallery, DeckCardView::Look::Cards, *zoom);
    m_ui->gallery->setPlaceholder(tr("No card fits these filters."));
    m_ui->contents->setUp(m_contents, DeckCardView::Look::Lines, *zoom);
    m_ui->contents->setPlaceholder(tr("Press + below a card to add it."));
    for (DeckCardView* view : {m_ui->gallery, m_ui->contents}) {
        DeckCardView* otherView = view == m_ui->gallery ? m_ui->contents : m_ui->gallery;
        connect(view, &DeckCardView::stepWanted, this, &DeckBuilder::step);
        connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, view, otherView] {
            if (view->selectionModel()->hasSelection()) {
                otherView->clearSelection();
            }
            m_ui->editCard->setEnabled(view->selectionModel()->hasSelection() ||
                                       otherView->selectionModel()->hasSelection());
        });
    }
}

void DeckBuilder::connectControls() {
    connectUndoButtons(m_undo, *m_ui->undo, *m_ui->redo);
    m_ui->decks->setMenu(new QMenu(this));
    connect(m_ui->decks->menu(), &QMenu::aboutToShow, this, &DeckBuilder::fillDeckMenu);
    connect(m_ui->name, &QLineEdit::editingFinished, this, &DeckBuilder::commitName);
    connect(m_ui->newCard, &QAbstractButton::clicked, this, [this] { editCard(std::nullopt); });
    connect(m_ui->editCard, &QAbstractButton::clicked, this, [this] { editCard(selectedCard()); });
    connect(m_ui->test, &QAbstractButton::clicked, this, &DeckBuilder::toggleTest);
    connect(m_ui->players, &QComboBox::currentIndexChanged, &m_balance, &BalanceTest::clear);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_balance, &BalanceTest::changed, this, &DeckBuilder::refreshBalance);
    connect(&m_draft, &DeckDraft::edited, this, &DeckBuilder::refresh);
    connect(&m_draft, &DeckDraft::merged, this, &DeckBuilder::refresh);
    // Later, since an undo may be what is running.
    connect(&m_draft, &DeckDraft::merged, this, [this] { m_undo.restart(); }, Qt::QueuedConnection);
    connect(&m_library.database(), &Database::conditionChanged, this, &DeckBuilder::refresh);
    connect(&m_draft, &DeckDraft::opened, this, [this] {
        m_undo.restart();
        refresh();
    });
}

void DeckBuilder::fillDeckMenu() {
    commitName();
    QMenu* menu = m_ui->decks->menu();
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>());
    const DeckShelf& shelf = m_draft.shelf();
    for (const ShelfDeck& shelved : shelf.own()) {
        QAction* action = menu->addAction(plainMenuText(shelved.title), this, [this, shelved] {
            if (shelved.key != m_draft.key()) {
                m_draft.open(shelved);
            }
        });
        action->setCheckable(true);
        action->setChecked(shelved.key == m_draft.key());
    }
    menu->addSeparator();
    menu->addAction(tr("&New Deck"), this, [this] { m_draft.create({}); });
    QMenu* models = menu->addMenu(tr("New &Copy Of"));
    for (const ShelfDeck& shelved : shelf.playable()) {
        models->addAction(plainMenuText(shelved.title), this, [this, shelved] {
            m_draft.create({shelved.title.toStdString(), shelved.deck.entries, shelved.deck.tokens});
        });
    }
    menu->addSeparator();
    const bool hasCards = m_draft.deck().size() > 0;
    menu->addAction(tr("&Paste a List"), this, &DeckBuilder::pasteDeck);
    menu->addAction(tr("Copy as a &List"), this, &DeckBuilder::copyDeck)->setEnabled(hasCards);
    menu->addAction(tr("&Import…"), this, [this] {
        if (const QString path = askFileToOpen(this, {tr("Import a Deck"), {deckFileFilter()}}); !path.isEmpty()) {
            importDeck(path);
        }
    });
    menu->addAction(tr("&Export…"), this, &DeckBuilder::exportDeck)->setEnabled(hasCards);
    menu->addSeparator();
    menu->addAction(tr("&Delete"), this, &DeckBuilder::deleteDeck);
    if (const auto card = selectedCard(); card && m_draft.isSpare(*card)) {
        menu->addAction(plainMenuText(tr("Delete the Card “%1”").arg(CardText::name(card->name()))), this,
                        [this, card] { m_draft.deleteSpare(*card); });
    }
    QMenu* deleted = menu->addMenu(tr("&Bring Back"));
    for (const ShelfDeck& shelved : shelf.deleted()) {
        deleted->addAction(plainMenuText(shelved.title), this, [this, shelved] { m_draft.open(shelved); });
    }
    deleted->menuAction()->setVisible(!deleted->isEmpty());
}

void DeckBuilder::commitName() {
    if (m_ui->name->isModified()) {
        m_ui->name->setModified(false);
        m_draft.rename(m_ui->name->text());
        refresh();
    }
}

void DeckBuilder::importDeck(const QString& path) {
    if (const auto read = readDeckFile(path)) {
        takeDeck(*read);
    } else {
        say(tr("“%1” could not be read. %2").arg(QFileInfo(path).fileName(), read.error().describe()), true);
    }
}

void DeckBuilder::takeDeck(const Parsed<DeckList>& read) {
    commitName();
    const std::vector<ShelfDeck> own = m_draft.shelf().own();
    const auto same =
        std::ranges::find(own, writeDeck(read.value), [](const ShelfDeck& shelved) { return writeDeck(shelved.deck); });
    same == own.end() ? m_draft.create(read.value) : m_draft.open(*same);
    if (!read.notices.isEmpty()) {
        say(read.notices.join(u' '), false);
    }
}

void DeckBuilder::pasteDeck() {
    const QString text = QGuiApplication::clipboard()->text();
    // A name that is built in means the built-in card, as it does for whoever typed the list.
    std::vector<DeckList> sources{cardPool()};
    std::ranges::transform(m_draft.ownCards(), std::back_inserter(sources), &CardKit::alone);
    if (const auto read = readDeck(text, sources)) {
        takeDeck(*read);
    } else {
        say(tr("What was pasted is no deck. %1").arg(read.error().describe()), true);
    }
}

void DeckBuilder::copyDeck() {
    const DeckList& deck = m_draft.deck();
    QGuiApplication::clipboard()->setText(TypedDeck::write(deck));
    const bool isBuiltIn = std::ranges::all_of(
        deck.entries, [&](const DeckEntry& entry) { return CardKit::of(entry.design, deck.tokens).isBuiltIn(); });
    say(isBuiltIn ? tr("The list is copied.") : tr("The list is copied, but only Export passes on your own cards."),
        false);
}

void DeckBuilder::exportDeck() {
    const QString path =
        askFileToSave(this, {tr("Export the Deck"), {deckFileFilter()}}, DeckShelf::fileName(m_draft.deck()));
    if (path.isEmpty()) {
        return;
    }
    const auto problem = saveTextFile(path, writeDeck(m_draft.deck()));
    say(problem ? tr("The deck was not exported. %1").arg(problem->describe())
                : tr("Exported as “%1”, which others can import.").arg(QFileInfo(path).fileName()),
        problem.has_value());
}

void DeckBuilder::deleteDeck() {
    const QString title = toDisplay(m_draft.deck().name);
    const bool hadCards = m_draft.deck().size() > 0;
    m_draft.discard();
    if (hadCards) {
        say(tr("“%1” is deleted. Undo or My Decks brings it back.").arg(title), false);
    }
}

void DeckBuilder::step(const CardKit& kit, int copies) {
    if (copies < 0) {
        m_draft.remove(kit);
    } else if (const auto refusal = m_draft.add(kit)) {
        say(*refusal, true);
        return;
    }
    //: A card's name, its copies in the deck, and all the deck's cards.
    announce(*this, tr("%1: %2 in the deck of %3.")
                        .arg(CardText::name(kit.name()), QString::number(m_draft.copiesOf(kit)),
                             QString::number(m_draft.deck().size())));
}

std::optional<CardKit> DeckBuilder::selectedCard() const {
    const auto inGallery = m_ui->gallery->currentKit();
    return inGallery ? inGallery : m_ui->contents->currentKit();
}

void DeckBuilder::editCard(const std::optional<CardKit>& edited) {
    commitName();
    CardEditor editor(m_library, edited, m_draft.deck().tokens, this);
    editor.setCheck([&](const CardKit& kit) { return m_draft.whyNotPut(kit, edited); });
    if (editor.exec() == QDialog::Accepted && editor.kit() != edited) {
        m_draft.put(editor.kit(), edited);
        m_ui->gallery->scrollTo(m_gallery.indexOf(editor.kit()));
        m_ui->contents->setCurrentIndex(m_contents.indexOf(editor.kit()));
    }
}

void DeckBuilder::toggleTest() {
    if (m_balance.isRunning()) {
        m_balance.cancel();
        return;
    }
    m_tested = m_draft.deck();
    m_balance.start(m_tested, m_ui->players->currentIndex() == 0 ? Level::Greedy : Level::Expert);
}

void DeckBuilder::done(int result) {
    commitName();
    m_balance.cancel();
    QDialog::done(result);
}

void DeckBuilder::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste)) {
        pasteDeck();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    } else if (auto* button = qobject_cast<QAbstractButton*>(focusWidget())) {
        // Enter ends a name or a search; it must not start a game.
        button->click();
    }
}

void DeckBuilder::say(const QString& message, bool isError) {
    showStatus(message, isError);
    announce(*this, message);
}

void DeckBuilder::showStatus(const QString& message, bool isError) {
    m_ui->status->setText(plainSentences(message));
    m_ui->status->setProperty("error", isError);
    m_ui->status->style()->polish(m_ui->status);
}

void DeckBuilder::refresh() {
    const DeckList& deck = m_draft.deck();
    if (!m_ui->name->isModified()) {
        m_ui->name->setText(decodedName(deck.name));
    }
    m_ui->chart->setCurve(m_draft.costCurve());
    m_ui->chart->setVisible(deck.size() > 0);
    m_ui->chartHeading->setVisible(deck.size() > 0);
    m_ui->chartHeading->setText(tr("%n card(s), by cost", nullptr, deck.size()));
    if (deck.entries != m_tested.entries || deck.tokens != m_tested.tokens) {
        m_balance.clear();
    }
    const std::optional<QString> unplayable = whyUnplayable(deck);
    m_ui->test->setEnabled(!unplayable);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!unplayable);
    if (const QString trouble = m_library.database().trouble(); !trouble.isEmpty()) {
        say(trouble + u' ' + tr("You can still export it to another place."), true);
    } else {
        showStatus(unplayable.value_or(tr("Saved. New Game offers this deck.")), false);
    }
}

void DeckBuilder::refreshBalance() {
    const Tally total = m_balance.total();
    const bool hasStopped = std::exchange(m_isTesting, m_balance.isRunning()) && !m_balance.isRunning();
    m_ui->test->setText(m_isTesting ? tr("Stop &Test") : tr("&Test Balance"));
    m_ui->scores->setTallies(m_balance.tallies());
    m_ui->progress->setRange(0, std::max(1, count(m_balance.tallies())) * BalanceTest::kGamesAnOpponent);
    m_ui->progress->setValue(total.games());
    m_ui->result->setText(
        total.games() == 0
            ? tr("The computer plays your deck against every built-in deck, in both seats, shuffled for each game.")
            : tr("Your deck scores %1 in %n game(s). The margins are those of 95% confidence.", nullptr, total.games())
                  .arg(BalanceScore::of(total).text()));
    if (hasStopped && total.games() > 0) {
        announce(*this, m_ui->result->text() + u' ' + m_ui->scores->accessibleDescription());
    }
}

} // namespace parlour::mlstone
