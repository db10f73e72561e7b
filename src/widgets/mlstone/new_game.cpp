#include "widgets/mlstone/new_game.h"

#include "library/profile.h"
#include "models/mlstone/activities/guide.h"
#include "models/mlstone/model.h"
#include "models/mlstone/run/run_game.h"
#include "ui_mlstone_new_game_cards.h"
#include "ui_mlstone_new_game_more.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/new_game/choice_card.h"
#include "widgets/common/new_game/new_game_page.h"
#include "widgets/mlstone/decks/deck_builder.h"

#include <QInputDialog>
#include <QRegularExpressionValidator>

namespace parlour::mlstone {
namespace {

void addCards(QComboBox& box, const QString& title, const QVariant& key, const QString& description) {
    box.addItem(title, key);
    box.setItemData(box.count() - 1, description, Qt::AccessibleDescriptionRole);
}

/// The cards of the next game: a deck for each side, or a classic deal, whose key is a number.
class CardsRow : public QWidget {
public:
    CardsRow(Library& library, const Setup& setup) : m_library(library) {
        m_ui.setupUi(this);
        for (QWidget* part : deckParts()) {
            QSizePolicy policy = part->sizePolicy();
            policy.setRetainSizeWhenHidden(true);
            part->setSizePolicy(policy);
        }
        m_ui.withHeroes->setChecked(setup.withHeroes);
        fill(setup);
        for (const QComboBox* box : {m_ui.ownCards, m_ui.otherDeck}) {
            connect(box, &QComboBox::currentIndexChanged, this, &CardsRow::describe);
        }
        connect(m_ui.buildDeck, &QPushButton::clicked, this, &CardsRow::buildDeck);
    }

    /// `setup` with these cards.
    Setup chosen(Setup setup) const {
        const QVariant own = m_ui.ownCards->currentData();
        setup.withDecks = own.typeId() == QMetaType::QString;
        setup.withHeroes = m_ui.withHeroes->isChecked();
        if (setup.withDecks) {
            setup.decks = {own.toString(), m_ui.otherDeck->currentData().toString()};
        } else {
            setup.deal = kDeals.at(own.toInt());
        }
        return setup;
    }

private:
    QWidgetList deckParts() const { return {m_ui.otherDeckLabel, m_ui.otherDeck, m_ui.withHeroes}; }

    void fill(const Setup& setup) {
        m_ui.ownCards->clear();
        m_ui.otherDeck->clear();
        addCards(*m_ui.otherDeck, NewGame::tr("A random deck"), QString(Setup::kRandomDeck), {});
        for (const ShelfDeck& deck : DeckShelf(m_library).playable()) {
            addCards(*m_ui.ownCards, deck.title, deck.key, deck.description());
            addCards(*m_ui.otherDeck, deck.title, deck.key, deck.description());
        }
        m_ui.ownCards->insertSeparator(m_ui.ownCards->count());
        for (const Deal deal : kDeals) {
            const QString title = Duel::cardsTitle(QString::fromStdString(std::string(dealName(deal))));
            addCards(*m_ui.ownCards, NewGame::tr("Classic: %1").arg(title), static_cast<int>(deal),
                     Setup::description(deal));
        }
        const QVariant own = setup.withDecks ? QVariant(setup.decks[0]) : QVariant(static_cast<int>(setup.deal));
        m_ui.ownCards->setCurrentIndex(std::max(0, m_ui.ownCards->findData(own)));
        m_ui.otherDeck->setCurrentIndex(std::max(0, m_ui.otherDeck->findData(setup.decks[1])));
        describe();
    }

    void describe() {
        for (QComboBox* box : {m_ui.ownCards, m_ui.otherDeck}) {
            // Of a box with a label, Orca says only the label and the description.
            box->setAccessibleDescription(box->currentText() + ". " +
                                          box->currentData(Qt::AccessibleDescriptionRole).toString());
        }
        m_ui.cardsNote->setText(m_ui.ownCards->currentData(Qt::AccessibleDescriptionRole).toString());
        for (QWidget* part : deckParts()) {
            part->setVisible(chosen({}).withDecks);
        }
    }

    void buildDeck() {
        Setup setup = chosen({});
        DeckBuilder builder(m_library, this, setup.decks[0]);
        builder.exec();
        if (std::ranges::count(DeckShelf(m_library).playable(), builder.deckKey(), &ShelfDeck::key) > 0) {
            setup.withDecks = true;
            setup.decks[0] = builder.deckKey();
        }
        fill(setup);
    }

    Library& m_library;
    Ui::NewGameCards m_ui{};
};

} // namespace

void NewGame::offer(NewGamePage& page, Model& model) {
    const Setup last = Setup::remembered(model.profile());
    auto* cards = new CardsRow(model.profile().library(), last);
    page.addRow(cards);
    auto* more = new QWidget;
    Ui::NewGameMore ui;
    ui.setupUi(more);
    page.more().addRow(more);
    ui.movesSecond->setChecked(last.movesSecond);
    ui.dealSeed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), more));
    auto* levels = new QComboBox;
    levels->setObjectName("opponent");
    levels->setAccessibleName(tr("Level"));
    for (const auto& [key, title] : Setup::levels()) {
        levels->addItem(title, key);
    }
    levels->setCurrentIndex(levels->findData(last.players[1].name));

    const auto start = [&model, last, cards, ui](const Seats& players) {
        Setup setup = cards->chosen(last);
        setup.players = players;
        setup.movesSecond = players[1].isComputer() && ui.movesSecond->isChecked();
        setup.seed = ui.dealSeed->text().isEmpty() ? last.seed : ui.dealSeed->text().toULongLong();
        setup.remember();
        model.deal(setup.record(DeckShelf(model.profile().library()).playable()));
        return true;
    };
    const auto level = [levels] { return kLevels.at(levels->currentIndex()); };
    ChoiceCard* card = page.addLarge(
        {"playComputer", tr("The Computer"), Setup::description(level()), themedIcon("computer", &Theme::accent),
         [&model, start, level] { return start({model.profile().person().seated(), computerAt(level())}); }, levels});
    QObject::connect(levels, &QComboBox::currentIndexChanged, card,
                     [card, level] { card->setSummary(Setup::description(level())); });
    page.addTwoPlayers(model.anyMatch().header(), start);
}

void NewGame::welcome(NewGamePage& page, Model& model) {
    page.setTitle(tr("Welcome to MLStone"));
    const auto add = [&](const QString& name, const QString& title, const QString& summary, const QString& icon,
                         const std::function<void()>& begin) {
        page.addLarge({name, title, summary, themedIcon(icon, &Theme::accent), [&model, begin] {
                           Guide::stopOffering(model.profile());
                           begin();
                           return true;
                       }});
    };
    for (const char* kind : {Guide::kKind, RunGame::kKind}) {
        const Way& way = *std::ranges::find(model.ways(), kind, &Way::kind);
        add(way.kind + "Way", way.title, way.summary, way.icon, [&model, kind] {
            // Whoever has passed over the classic game is next offered a deck.
            Setup setup = Setup::remembered(model.profile());
            setup.withDecks = true;
            setup.remember();
            model.beginWay(kind);
        });
    }
    add("playClassic", tr("C against Lisp"), tr("The classic game: all cards lie open, and nothing is drawn."), "play",
        [&model] {
            const Setup setup = Setup::remembered(model.profile());
            model.deal(Setup{.players = setup.players, .seed = setup.seed}.record());
        });
}

std::optional<DeckList> NewGame::askDeck(QWidget* parent, const Profile& profile) {
    const std::vector<ShelfDeck> decks = DeckShelf(profile.library()).playable();
    QInputDialog dialog(parent);
    dialog.setWindowTitle(tr("Your Deck"));
    dialog.setLabelText(tr("&Your deck:"));
    dialog.setOkButtonText(tr("&Play"));
    QStringList titles;
    std::ranges::transform(decks, std::back_inserter(titles), &ShelfDeck::title);
    dialog.setComboBoxItems(titles);
    auto* box = dialog.findChild<QComboBox*>();
    const auto last = std::ranges::find(decks, Setup::remembered(profile).decks[0], &ShelfDeck::key);
    box->setCurrentIndex(last == decks.end() ? 0 : static_cast<int>(last - decks.begin()));
    return dialog.exec() == QDialog::Accepted ? std::optional(at(decks, box->currentIndex()).deck) : std::nullopt;
}

} // namespace parlour::mlstone
