#include "engine/mlstone/decks.h"
#include "engine/mlstone/heroes.h"
#include "engine/mlstone/shortcuts.h"
#include "language/mlstone/hero_text.h"
#include "language/mlstone/turn_summary.h"
#include "language/mlstone/wording.h"
#include "models/mlstone/decks/deal_model.h"
#include "models/mlstone/setup.h"
#include "records/mlstone/game_reader.h"
#include "support/scratch_home.h"
#include "widgets/mlstone/cards/card_zoom.h"
#include "widgets/mlstone/table_driver.h"

#include <QComboBox>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

const QString kGrind = R"(val AIHealth = 20 val Hand = [] val AIHand = [(1, true, "mend", 0, 2)]
    val Minions = [("fox", 2, 1), ("wall", 0, 5), ("ox", 3, 3)] )";

State stateOf(const QString& text) {
    return readGame(text)->value.state();
}

/// Both sides go by the built-in cards, and the Player has the energy for anything.
State tableWith(const std::vector<std::string>& hand, const std::vector<std::string>& creatures) {
    State state;
    state.turn = state.energy = 10;
    state.setLore({cardPool().lore(), cardPool().lore()});
    for (const std::string& name : hand) {
        state.camps.player.hand.push_back(cardPool().find(name)->card);
    }
    for (const std::string& name : creatures) {
        const Card& card = cardPool().find(name)->card;
        state.camps.player.creatures.push_back(freshCreature(state, name, card.attack, card.health));
    }
    state.camps.ai.creatures = {freshCreature(state, "ogre", 4, 9)};
    state.numberPieces();
    return state;
}

Record againstComputer(const State& state) {
    return Record(state, {Participant::person(), computerAt(Level::Classic)});
}

const CardZoom* zoomOn(TableDriver& driver, const Piece* piece) {
    const auto* zoom = driver.window.findChild<CardZoom*>();
    QTest::mouseMove(driver.window.windowHandle(), driver.middleOf(piece));
    const auto isShown = [&] { return zoom->isVisible() && zoom->face().name == piece->face().name; };
    return QTest::qWaitFor(isShown, kPatienceMs) ? zoom : nullptr;
}

} // namespace

class TestTable : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void allAttackUnlessATauntIsInTheWay() {
        TableDriver driver(m_home.library(), kGrind);
        test::click(&driver.table.allAttackButton());
        QTRY_COMPARE_WITH_TIMEOUT(driver.state().camps.ai.health, 15, kPatienceMs);
        QVERIFY(driver.model.match().cursor() == 2 && !driver.table.allAttackButton().isVisible());

        driver.window.files().openText(kGrind +
                                       R"(val Monsters = [("gate", 1, 9)] val Abilities = [("gate", "taunt")])");
        driver.press(Qt::Key_A);
        QCOMPARE(driver.status().detail, "gate has Taunt and must be attacked first.");
        QCOMPARE(driver.model.match().cursor(), 0);
    }

    void aDecidedGameIsFinishedByOneClick() {
        TableDriver driver(m_home.library());
        driver.model.start(againstComputer(stateOf(kGrind)));
        QVERIFY(driver.take("actionFinish"));
        QTRY_COMPARE_WITH_TIMEOUT(driver.status().tone, Prompt::Tone::Won, kPatienceMs);
        QVERIFY(driver.state().turn == 5 && !driver.model.isAssisted());
    }

    void aGameIsDecidedOnlyIfNothingCanTurnIt() {
        QVERIFY(certainWinner(stateOf(kGrind)) == Side::Player);
        QVERIFY(certainWinner(stateOf(kGrind + R"(val Minions = [] val Monsters = [("rat", 9, 1)])")) == Side::Ai);
        for (const char* hope : {R"(val AIHand = [(9, true, "zap", 1, 0)])", R"(val Monsters = [("rat", 1, 1)])",
                                 R"(val AIHand = [] val AIDeck = [(1, true, "mend", 0, 2)])",
                                 "val AIHand = [] val Health = 2 val Deck = []"}) {
            QVERIFY2(!certainWinner(stateOf(kGrind + hope)), hope);
        }
    }

    void anEmptyHandTakesNoRoom() {
        TableDriver driver(m_home.library(), kGrind);
        QVERIFY(driver.table.field().bottom() > driver.table.height() - 10);
        QVERIFY(driver.table.field().top() > driver.table.height() / 5);
    }

    void onesOwnSideKeepsItsColour() {
        for (const bool movesSecond : {false, true}) {
            TableDriver driver(m_home.library());
            driver.model.start(Setup{.movesSecond = movesSecond}.record());
            QVERIFY(driver.skipAisTurn());
            const QImage table = driver.table.grab().toImage();
            const QColor near = table.pixelColor(2, driver.table.field().bottom() - 30);
            QVERIFY(near.blue() > near.red());
            QCOMPARE(driver.table.pieceAt({driver.near(), kHero})->face().side, Side::Player);
        }
    }

    void theZoomExplainsAndLeavesTheLogFree() {
        TableDriver driver(m_home.library(), kGrind + R"(val Energy = 9 val Hand = [(1, true, "rite", 0, 0)]
            val Effects = [("rite", "play", "attack", "weakest ally", 2)])");
        const CardZoom* zoom = zoomOn(driver, driver.card(0));
        QVERIFY(zoom != nullptr && zoom->explanation().contains("Weakest: with the least"));
        const auto* log = driver.window.findChild<QWidget*>("log");
        QTRY_VERIFY(log->mapTo(&driver.window, QPoint()).y() > zoom->geometry().bottom());
        driver.clickThrough(Action::play(0));
        driver.clickThrough(Action::attack(0, kAi));
        QVERIFY(driver.minion(0)->face().attackChange == 2 && driver.minion(2)->face().attackChange == 0);
        QVERIFY(zoomOn(driver, driver.minion(0)) != nullptr);
        QVERIFY(zoom->explanation().contains("Printed: attack 2, health 1."));
    }

    void everySpellHasWords() {
        for (const DeckEntry& entry : cardPool().entries) {
            QVERIFY(!entry.design.card.spell || !Face::ofDesign(entry.design, cardPool().tokens).effects.isEmpty());
        }
        QCOMPARE(Face::ofDesign({{1, true, "^=", 4, 0}}, {}).effects, QStringList{"Deals 4 damage to an enemy."});
    }

    void aCreatureWithoutAttackDoesNotGlow() {
        const TableDriver driver(m_home.library(), kGrind);
        QVERIFY(driver.minion(0)->light() == Piece::Light::Usable && driver.minion(1)->light() == Piece::Light::None);
    }

    void coffeeIsCastByOneClickOrAnyDrop() {
        TableDriver driver(m_home.library());
        driver.model.start(againstComputer(tableWith({"Coffee", "Coffee", "Coffee", "Fox"}, {})));
        test::click(driver.card(0));
        driver.drag(driver.card(0), driver.middleOf(driver.monster(0)));
        driver.drag(driver.card(0), driver.table.mapTo(&driver.window, driver.table.field().center()));
        QCOMPARE(driver.state().energy, 13);
        QCOMPARE(driver.model.story(1), "Coffee is cast. Player gains 1 energy.");
    }

    void anAimedCreatureLandsAndThenAsks() {
        TableDriver driver(m_home.library(), kGrind + R"(val Hand = [(1, false, "pup", 2, 2)]
            val Effects = [("pup", "play", "damage", "target", 2)])");
        const Piece* pup = driver.card(0);
        QVERIFY(pup->face().effects.value(0).startsWith("When played"));
        test::click(driver.card(0));
        QVERIFY(driver.table.field().contains(pup->geometry()));
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.table.field().intersects(pup->geometry()));
        driver.drag(pup, driver.middleOf(driver.minion(0)));
        QVERIFY(driver.table.field().contains(pup->geometry()) && driver.model.match().cursor() == 0);
        QCOMPARE(driver.status().detail, "Choose a target for pup. Esc cancels.");
        test::click(driver.table.pieceAt(kAi));
        QVERIFY(driver.state().camps.ai.health == 18 && driver.minion(3) == pup && pup->face().effects.isEmpty());
    }

    void theLogTellsASwarmOnce() {
        State state = tableWith({}, std::vector<std::string>(7, "Bee"));
        Lore lore = cardPool().lore();
        lore.traits["feast"].effects = {{When::Play, What::Attack, Whom::OwnCreatures, 1},
                                        {When::Play, What::Health, Whom::OwnCreatures, 1}};
        state.setLore({lore, {}});
        state.camps.player.hand = {{0, true, "feast", 0, 0}};
        state.numberPieces();
        QCOMPARE(Wording::consequences(state, Action::play(0, Target{})), QStringList{"7 Bees get +1/+1."});
    }

    void aHintForHealingClaimsNoAttack() {
        const State state = stateOf(kGrind + R"(val Hand = [(1, true, "++", 0, 1)])");
        QCOMPARE(TurnSummary::of(state, {Action::play(0, Target{Side::Player, 0}), Action::end()}),
                 "It adds 1 to your creatures’ health.");
    }

    void everyPowerIsUsedByMouseAndKeyboard() {
        TableDriver driver(m_home.library());
        for (const HeroDesign& design : builtInHeroes()) {
            State state = tableWith({"Fox"}, {"Cub"});
            state.camps.player.deck = {cardPool().find("Cub")->card};
            driver.model.start(againstComputer(withHeroes(state, {design.hero, {}})));
            Piece* power = driver.table.powerOf(Side::Player);
            QVERIFY(power->light() == Piece::Light::Usable && power->accessibleName().contains("power, cost"));
            const Action use = legalUses(driver.state(), Action::Kind::Power, 0).back();
            driver.clickThrough(use);
            QVERIFY(driver.model.match().cursor() == 1 && driver.model.playback().actionAt(0) == use);
            test::click(power);
            QVERIFY(driver.status().detail.endsWith("once a turn.") && power->face().dimmed);
            driver.model.undo();
            driver.press(Qt::Key_P);
            if (use.target) {
                driver.press(Qt::Key_Return);
            }
            QVERIFY(driver.state().powerUsed);
        }
    }

    void everyBossShowsItsFaceAndRuleBesideTheTreasures() {
        TableDriver driver(m_home.library());
        Hero hero = builtInHeroes().front().hero;
        std::ranges::transform(treasures().first(7), std::back_inserter(hero.rules), &Treasure::rule);
        for (const Boss& boss : bosses()) {
            driver.model.start(againstComputer(dealDuel(effectDecks()[0], effectDecks()[1], {hero, boss.hero}, 1)));
            const Face& face = driver.table.pieceAt(kAi)->face();
            QVERIFY(face.name == HeroText::name(boss.hero.name) && !face.picture.isEmpty());
            QTRY_COMPARE(driver.window.findChild<QWidget*>("playersButton")->accessibleName(), "You vs " + face.name);
            const QString rule = HeroText::rule(boss.hero.rules.front());
            QVERIFY(driver.table.ruleOf(Side::Ai, 0)->accessibleDescription().contains(rule));
            QVERIFY(driver.model.stateInWords().contains(rule) && driver.table.ruleOf(Side::Player, 6) != nullptr);
            QRegion taken;
            for (const auto& line : driver.table.lines()) {
                for (const Piece* piece : line) {
                    QVERIFY(driver.table.rect().contains(piece->geometry()) && !taken.intersects(piece->geometry()));
                    taken += piece->geometry();
                }
            }
        }
    }

    void crowdedCreaturesKeepTheirNames() {
        TableDriver driver(m_home.library());
        for (int creatures = 5; creatures <= 12; ++creatures) {
            for (const Hero& hero : {Hero(), builtInHeroes().front().hero}) {
                State state = tableWith({"Fox"}, std::vector<std::string>(creatures, "Cub"));
                state.camps.player.deck = state.camps.ai.deck = {cardPool().find("Cub")->card};
                state.numberPieces();
                driver.model.start(againstComputer(withHeroes(state, {hero, {}})));
                Piece* piece = driver.minion(creatures - 1);
                const QImage named = piece->picture().toImage();
                Face nameless = piece->face();
                nameless.name.clear();
                piece->setFace(nameless);
                QVERIFY2(piece->picture().toImage() != named, qPrintable(QString::number(creatures)));
            }
        }
    }

    void duelsMayHaveHeroes() {
        TableDriver driver(m_home.library());
        driver.startFromNewGame("playComputer", [](QWidget& page) {
            page.findChild<QComboBox*>("ownCards")->setCurrentText("Frost");
            page.findChild<QAbstractButton*>("withHeroes")->setChecked(true);
        });
        QVERIFY(driver.state().hero(Side::Player) == heroOfDeck("frost")->hero && driver.state().hero(Side::Ai).power);
        QCOMPARE(driver.table.pieceAt(kAi)->face().name, "Computer");
        QVERIFY(driver.take("actionKeepHand"));
        QTRY_COMPARE(driver.window.findChild<QWidget*>("playersButton")->accessibleName(), "You vs Computer (Classic)");
        const Record& record = driver.model.match().record();
        QVERIFY(Setup::rematchOf(record, 5).start().heroes() == record.start().heroes());
        QVERIFY(DealModel(record.start()).deal() == record.start());
    }
};

QTEST_MAIN(TestTable)
#include "test_mlstone_table.moc"
