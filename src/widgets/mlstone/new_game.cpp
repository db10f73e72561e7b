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

#include <QInputDialog>
#include <QRegularExpressionValidator>

namespace parlour::mlstone {
namespace {

void addCards(QComboBox& box, const QString& title, const QVariant& key, const QString& description) {
    box.addItem(title, key);
    box.setItemData(box.count() - 1, description, Qt::AccessibleDescriptionRole);
}

/// The cards of the next game: a deck for each side, or a deal of open hands, whose key is a number.
class CardsRow : public QWidget {
public:
    CardsRow(Library& library, const Setup& setup, QCheckBox& withHeroes) : m_withHeroes(withHeroes) {
        m_ui.setupUi(this);
        for (QWidget* part : deckParts()) {
            QSizePolicy policy = part->sizePolicy();
            policy.setRetainSizeWhenHidden(true);
            part->setSizePolicy(policy);
        }
        withHeroes.setChecked(setup.withHeroes);
        fill(DeckShelf(library).playable(), setup);
        for (const QComboBox* box : {m_ui.ownCards, m_ui.otherDeck}) {
            connect(box, &QComboBox::currentIndexChanged, this, &CardsRow::describe);
        }
    }

    /// `setup` with these cards.
    Setup chosen(Setup setup) const {
        const QVariant own = m_ui.ownCards->currentData();
        setup.withDecks = own.typeId() == QMetaType::QString;
        setup.withHeroes = m_withHeroes.isChecked();
        if (setup.withDecks) {
            setup.decks = {own.toString(), m_ui.otherDeck->currentData().toString()};
        } else {
            setup.deal = kDeals.at(own.toInt());
        }
        return setup;
    }

private:
    QWidgetList deckParts() const { return {m_ui.otherDeckLabel, m_ui.otherDeck}; }

    void fill(const std::vector<ShelfDeck>& decks, const Setup& setup) {
        addCards(*m_ui.otherDeck, NewGame::tr("A random deck"), QString(Setup::kRandomDeck), {});
        for (const ShelfDeck& deck : decks) {
            addCards(*m_ui.ownCards, deck.title, deck.key, deck.description());
            addCards(*m_ui.otherDeck, deck.title, deck.key, deck.description());
        }
        m_ui.ownCards->insertSeparator(m_ui.ownCards->count());
        for (const Deal deal : kDeals) {
            const QString title = Duel::cardsTitle(QString::fromStdString(std::string(dealName(deal))));
            addCards(*m_ui.ownCards, NewGame::tr("Open hands: %1").arg(title), static_cast<int>(deal),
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
        m_withHeroes.setEnabled(chosen({}).withDecks);
    }

    QCheckBox& m_withHeroes;
    Ui::NewGameCards m_ui{};
};

} // namespace

void NewGame::offer(NewGamePage& page, Model& model) {
    const Setup last = Setup::remembered(model.profile());
    auto* more = new QWidget;
    Ui::NewGameMore ui;
    ui.setupUi(more);
    auto* cards = new CardsRow(model.profile().library(), last, *ui.withHeroes);
    page.addRow(cards);
    page.more().addRow(more);
    // A friend's game and a run's are not dealt by this page.
    if (const Record& kept = model.keptMatch().record();
        !kept.header.has(Participant::Kind::Remote) && kept.details.cards.player != Duel::kRunDeck) {
        ui.dealSeed->setPlaceholderText(
            tr("The same number deals the same cards. Your last game has %1.").arg(kept.details.seed));
    }
    ui.dealSeed->setAccessibleDescription(ui.dealSeed->placeholderText());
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
            // Whoever has passed over open hands is next offered a deck.
            Setup setup = Setup::remembered(model.profile());
            setup.withDecks = true;
            setup.remember();
            model.beginWay(kind);
        });
    }
    add("playClassic", tr("Open Hands"), tr("One short duel against the computer. All cards lie open."), "play",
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
