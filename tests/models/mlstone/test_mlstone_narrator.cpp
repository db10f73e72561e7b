#include "language/mlstone/card_text.h"
#include "library/profile.h"
#include "models/common/preferences.h"
#include "models/mlstone/activities/guide.h"
#include "models/mlstone/activities/mulligan.h"
#include "models/mlstone/activities/puzzle_session.h"
#include "models/mlstone/model.h"
#include "models/mlstone/setup.h"
#include "network/meeting.h"
#include "support/scratch_home.h"

#include <QTest>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

constexpr int kPatienceMs = 60'000;
const QString kDuel =
    "val Health = 9 val AIHealth = 6 val Hand = [(1, false, \"pup\", 1, 1), (9, false, \"ox\", 9, 9)] "
    "val AIHand = [(1, true, \"zap\", 0, 1)] val Minions = [(\"brute\", 3, 3)] ";

struct Heard {
    explicit Heard(Library& library) : model(library) {
        QObject::connect(&model, &Model::announced, [this](const QString& said) { words << said; });
        QObject::connect(&model, &Model::sounded, [this](Sound sound) { sounds << sound; });
    }

    QStringList take() { return std::exchange(words, {}); }
    bool waitFor(Model::Phase phase) {
        return QTest::qWaitFor([&] { return model.phase() == phase; }, kPatienceMs);
    }

    QStringList words;
    QList<Sound> sounds;
    Model model;
};

} // namespace

class TestNarrator : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void init() { Preferences::set(settings::kComputerSpeed, 5); }

    void eachStepIsToldOnce_data() {
        QTest::addColumn<bool>("skips");
        QTest::newRow("watched") << false;
        QTest::newRow("skipped") << true;
    }

    void eachStepIsToldOnce() {
        QFETCH(bool, skips);
        Heard heard(m_home.library());
        QVERIFY(heard.model.load(kDuel, {}).ok());
        heard.model.act(Action::play(0));
        QCOMPARE(heard.take(), QStringList{"pup enters the table. Energy left: 0."});
        heard.model.act(Action::play(0));
        QCOMPARE(heard.take(), QStringList{"ox costs 9 energy, and you have 0."});
        if (skips) {
            connect(&heard.model, &Model::changed, &heard.model, &Model::showPresent, Qt::QueuedConnection);
        }
        heard.model.act(Action::end());
        QVERIFY(heard.waitFor(Model::Phase::PlayersTurn));
        QCOMPARE(
            heard.take(),
            (QStringList{"You end your turn.",
                         "zap is cast on Computer. Computer gains 1 health. The computer ends its turn. Your turn. "
                         "Turn 2, with 2 energy left. Player: health 9. Computer: health 7."}));
        QVERIFY(heard.sounds.first(2) == (QList{Sound::Card, Sound::Refused}) && heard.sounds.last() == Sound::Turn);

        heard.model.lookBackAt(1);
        heard.model.showPresent();
        heard.model.undo();
        heard.model.redo();
        QCOMPARE(heard.take(), QStringList());
    }

    void aSpentTurnIsTold() {
        Heard heard(m_home.library());
        QVERIFY(heard.model.load(kDuel, {}).ok());
        heard.model.act(Action::play(0));
        heard.model.act(Action::attack(0, {mlstone::Side::Ai, kHero}));
        QCOMPARE(heard.take().last(),
                 "brute attacks Computer. Computer loses 3 health. Nothing more can be done: end your turn.");
    }

    void aLossSoundsAfterTheBlow() {
        Heard heard(m_home.library());
        QVERIFY(heard.model.load(kDuel + "val Minions = [] val Monsters = [(\"ogre\", 9, 9)]", {}).ok());
        heard.model.act(Action::end());
        QVERIFY(heard.waitFor(Model::Phase::Over));
        QCOMPARE(heard.sounds, (QList{Sound::Hit, Sound::Loss}));
        QCOMPARE(heard.take().last(), "ogre attacks Player. Player falls.");
    }

    void aHintIsNewsForTheBanner() {
        Heard heard(m_home.library());
        QVERIFY(heard.model.load(kDuel + "val AIHealth = 3", {}).ok());
        QCOMPARE(heard.model.prompt().words(), "");
        heard.model.requestHint();
        QTRY_VERIFY_WITH_TIMEOUT(heard.model.hint().has_value(), kPatienceMs);
        QCOMPARE(heard.model.prompt().words(), "Hint: Attack Computer with brute. You win in this turn.");
    }

    void aHintDoesNotOutliveItsPosition() {
        Heard heard(m_home.library());
        QVERIFY(heard.model.load(kDuel, {}).ok());
        heard.model.requestHint();
        QTRY_VERIFY_WITH_TIMEOUT(heard.model.hint().has_value(), kPatienceMs);
        heard.take();
        QVERIFY(heard.model.load(kDuel + "val Hand = [] val Minions = [] val Monsters = [(\"ogre\", 1, 1)]", {}).ok());
        QVERIFY(!heard.model.hint() && !heard.model.prompt().headline.contains("Hint"));
    }

    void hiddenCardsAreNeverNamed() {
        Heard heard(m_home.library());
        heard.model.deal(Setup{.withDecks = true, .decks = {"pack", "keep"}, .seed = 3}.record());
        heard.model.mulligan()->finish();
        QVERIFY(heard.words.last().startsWith("Your turn.") && heard.words.last().contains("Your hand:"));
        heard.model.act(Action::end());
        const QString said = heard.take().join(u' ') + heard.model.stateInWords();
        QVERIFY(said.contains("Hidden cards in the enemy’s hand: 5."));
        for (const Card& card : heard.model.shown().camps.ai.hand) {
            QVERIFY(!said.contains(CardText::name(card.name)));
        }
    }

    void theCurtainKeepsTheNextDrawQuiet() {
        Heard heard(m_home.library());
        heard.model.start(
            Setup{.withDecks = true, .players = {Participant::person("Ann"), Participant::person("Bo")}}.record());
        heard.model.uncover();
        heard.take();
        heard.model.act(Action::end());
        QVERIFY(heard.take().isEmpty() && heard.model.stateInWords().isEmpty());
        heard.model.uncover();
        QVERIFY(heard.take().join(u' ').startsWith("Ann ends the turn. Bo draws "));
    }

    void activitiesSayWhatToDo() {
        Heard heard(m_home.library());
        heard.model.begin(std::make_unique<Guide>(heard.model));
        QVERIFY(heard.model.prompt().words().startsWith("Play a creature."));
        heard.model.begin(std::make_unique<PuzzleSession>(heard.model, Difficulty::Easy));
        QVERIFY(heard.waitFor(Model::Phase::PlayersTurn));
        QVERIFY(heard.model.prompt().words().startsWith("Win this turn."));
        heard.model.act(Action::end());
        QVERIFY(heard.model.prompt().words().contains("No win this way.") && heard.sounds.endsWith(Sound::Wrong));
    }

    void theHeroHasTheNameThatAFriendKnows() {
        Meeting::setUsualName(Profile(m_home.library()), "Kim");
        Model model(m_home.library());
        model.start(Setup{.players = {Participant::person(), {Participant::Kind::Remote, "Lee"}}}.record());
        QVERIFY(model.stateInWords().contains("Kim: health 30. Lee: health 30."));
    }

    void aNamelessHeroIsNeverCalledYou() {
        Heard heard(m_home.library());
        heard.model.start(Setup{.players = {Participant::person(), Participant::person("Bo")}}.record());
        heard.model.act(Action::end());
        QVERIFY(heard.take().last().startsWith("Player ends the turn. Bo’s turn."));
    }
};

QTEST_GUILESS_MAIN(TestNarrator)
#include "test_mlstone_narrator.moc"
