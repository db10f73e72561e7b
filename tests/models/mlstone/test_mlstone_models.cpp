#include "engine/mlstone/deals.h"
#include "engine/mlstone/decks.h"
#include "models/common/preferences.h"
#include "models/mlstone/decks/deal_model.h"
#include "models/mlstone/log_model.h"
#include "models/mlstone/model.h"
#include "models/mlstone/setup.h"
#include "support/scratch_home.h"

#include <QAbstractItemModelTester>
#include <QTest>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

constexpr int kPatienceMs = 60'000;
const QString kDuel = "val Health = 9 val AIHealth = 6 val Hand = [(1, false, \"pup\", 1, 1)] "
                      "val AIHand = [(1, true, \"zap\", 0, 1)] val Minions = [(\"brute\", 3, 3)]";

} // namespace

class TestModels : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void init() { Preferences::set(settings::kComputerSpeed, 5); }

    void theAisTurnIsSavedWholeAndShownStepByStep() {
        Model model(m_home.library());
        LogModel log(model);
        const QAbstractItemModelTester tester(&log);
        QVERIFY(model.load(kDuel, {}).ok());
        QList<int> stepsKnown;
        int announcements = 0;
        connect(&model.playback(), &Playback::stepped, this, [&] { stepsKnown << model.match().cursor(); });
        connect(&model, &Model::changed, this, [&] { announcements += model.playback().upcoming() ? 1 : 0; });
        model.act(Action::end());
        QTRY_COMPARE_WITH_TIMEOUT(model.phase(), Model::Phase::PlayersTurn, kPatienceMs);
        QCOMPARE(stepsKnown, (QList{1, 3, 3}));
        QCOMPARE(announcements, 1);
        QCOMPARE(log.index(2).data().toString(), "zap is cast on Computer. Computer gains 1 health.");
        model.undo();
        QCOMPARE(log.rowCount(), 1);
    }

    void aTurnsLastEffectsStandAboveTheNextHeading() {
        const DeckList snails{"snails", {{*cardPool().find("Snail"), 20}}};
        State state = dealGame(snails, snails, 1);
        state.numberPieces();
        Model model(m_home.library());
        LogModel log(model);
        model.start(Record(state, {Participant::person(), computerAt(Level::Classic)}));
        model.act(Action::play(0));
        model.act(Action::end());
        QTRY_VERIFY_WITH_TIMEOUT(log.rowCount() > 2, kPatienceMs);
        QVERIFY(log.index(2).data(LogModel::ClosingRole).toString().startsWith("Snail (Player) takes effect."));
        QCOMPARE(log.index(2).data(LogModel::DetailRole).toString(), "");
    }

    void aGameSavedWhileTheAiThinksGoesOn() {
        Model model(m_home.library());
        model.act(Action::end());
        Model resumed(m_home.library());
        QVERIFY(resumed.load(model.saveText(), {}).ok());
        QTRY_COMPARE_WITH_TIMEOUT(resumed.match().state().turn, 2, kPatienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(model.match().record().contentText(), resumed.match().record().contentText(),
                                  kPatienceMs);
    }

    void aBadFileChangesNothing() {
        Model model(m_home.library());
        const QString before = model.saveText();
        QVERIFY(!model.load("val Hand = [", {}).ok());
        QCOMPARE(model.saveText(), before);
    }

    void aHintIsKeptOnlyWhileItIsFollowed() {
        Model model(m_home.library());
        QVERIFY(model.load(kDuel, {}).ok());
        model.requestHint();
        QTRY_VERIFY_WITH_TIMEOUT(model.hint().has_value(), kPatienceMs);
        QCOMPARE(model.hint()->turnsToWin, 2);
        const Turn turn = model.hint()->turn;
        model.act(turn[0]);
        QCOMPARE(model.hint()->turn, Turn(turn.begin() + 1, turn.end()));
        model.act(Action::end());
        QVERIFY(!model.hint());
    }

    void anUndoneTurnStaysAsASideLine() {
        Model model(m_home.library());
        model.act(Action::end());
        QTRY_COMPARE_WITH_TIMEOUT(model.phase(), Model::Phase::PlayersTurn, kPatienceMs);
        QVERIFY(!model.isAssisted());
        model.undo();
        model.act(legalActions(model.shown()).front());
        Model reopened(m_home.library());
        QVERIFY(reopened.load(model.saveText(), {}).ok());
        QVERIFY(reopened.isAssisted() && reopened.match().shape().lineEnds().size() == 2);
    }

    void theEditorSeesNoHiddenCards() {
        Model model(m_home.library());
        model.start(Setup{.withDecks = true}.record());
        const State edited = model.dealToEdit();
        QVERIFY(edited.camps.player.hand == model.shown().camps.player.hand);
        QVERIFY(edited.camps.player.deck != model.shown().camps.player.deck &&
                edited.camps.ai != model.shown().camps.ai);
        QVERIFY(!model.isAssisted());
    }

    void twoComputersWaitForTheTable() {
        Model model(m_home.library());
        int lead = 0;
        connect(&model, &Model::changed, this,
                [&] { lead = std::max(lead, model.match().state().turn - model.shown().turn); });
        model.start(Setup{.players = {computerAt(Level::Classic), computerAt(Level::Greedy)}}.record());
        QTRY_COMPARE_WITH_TIMEOUT(model.shown().turn, 3, kPatienceMs);
        QCOMPARE(lead, 1);
    }

    void anUntouchedDealComesBackEqual() {
        for (const State& state :
             {makeDeal(Deal::Standard), dealGame(*builtInDeck("keep"), *builtInDeck("clockwork"), 1)}) {
            QVERIFY(DealModel(state).deal() == state);
        }
    }

    void theDealModelValidates() {
        DealModel model(makeDeal(Deal::Standard));
        const QAbstractItemModelTester tester(&model);
        QVERIFY(!model.setData(model.index(0, DealModel::Cost), -1));
        QVERIFY(!model.setData(model.index(0, DealModel::Attack), kMaxCardNumber + 1));
        QVERIFY(!model.setData(model.index(0, DealModel::Attack), "many"));
        QVERIFY(model.setData(model.index(0, DealModel::Health), 0));
        QVERIFY(model.problem().contains("C slug is a creature"));
        QVERIFY(model.setData(model.index(0, DealModel::Kind), 1));
        QCOMPARE(model.problem(), "");
        QVERIFY(model.setData(model.index(0, DealModel::Place), DealModel::OnTable));
        QVERIFY(model.problem().contains("cannot stand on the table"));
        model.removeCard(0);
        while (model.rowCount() <= kMaxCardsASide) {
            model.addCard(0);
        }
        QVERIFY(model.problem().contains("200"));
    }

    void aRenamedCardKeepsItsAbilities() {
        DealModel model(makeDeal(Deal::Standard));
        QVERIFY(model.setData(model.index(1, DealModel::Taunt), Qt::Checked, Qt::CheckStateRole));
        QVERIFY(model.setData(model.index(1, DealModel::Name), "long"));
        QVERIFY(model.deal().abilities == (std::map<std::string, Abilities>{{"long", {.taunt = true}}}));
    }
};

QTEST_GUILESS_MAIN(TestModels)
#include "test_mlstone_models.moc"
