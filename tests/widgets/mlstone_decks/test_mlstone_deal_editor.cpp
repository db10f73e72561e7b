#include "engine/mlstone/deals.h"
#include "engine/mlstone/decks.h"
#include "language/common/literals.h"
#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/mlstone/decks/deal_editor.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTest>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

constexpr int kGamesPatienceMs = 120'000;

void press(const DealEditor& editor, const char* name) {
    test::click(editor.findChild<QWidget*>(name));
}

State effectGame() {
    return dealGame(*builtInDeck("hive"), *builtInDeck("crypt"), 3);
}

} // namespace

class TestDealEditor : public QObject {
    Q_OBJECT

    test::ScratchHome m_home;

private slots:
    void closesUnchangedWithoutAQuestion() {
        DealEditor editor(m_home.library(), {effectGame()}, {}, nullptr);
        test::show(editor);
        editor.findChild<QTabBar*>()->setCurrentIndex(1);
        QVERIFY(!editor.kept().thing && editor.deal() == effectGame());
        editor.reject();
        QVERIFY(!editor.isVisible());
    }

    void undoesOnTheSideThatWasEdited() {
        DealEditor editor(m_home.library(), {effectGame()}, {}, nullptr);
        test::show(editor);
        press(editor, "remove");
        const State edited = editor.deal();
        QVERIFY(edited != effectGame());
        editor.findChild<QTabBar*>()->setCurrentIndex(1);
        press(editor, "undo");
        QVERIFY(editor.deal() == effectGame());
        QCOMPARE(editor.findChild<QTabBar*>()->currentIndex(), 0);
        press(editor, "redo");
        QVERIFY(editor.deal() == edited);
    }

    void numbersFitWithALargeFont() {
        const auto restore = qScopeGuard([usual = QApplication::font()] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(QApplication::font().family(), 20));
        DealEditor editor(m_home.library(), {effectGame()}, {}, nullptr);
        test::show(editor);
        const auto* field = editor.findChild<QWidget*>("health")->findChild<QLineEdit*>();
        QVERIFY(field->width() > field->fontMetrics().horizontalAdvance("300"));
    }

    void everyChangeIsKeptAndADeletedDealComesBack() {
        const DealShelf shelf(m_home.library());
        DealEditor editor(m_home.library(), {makeDeal(Deal::Standard)}, {}, nullptr);
        test::show(editor);
        press(editor, "copy");
        const QString id = editor.kept().thing.value_or(Thing{}).id;
        QVERIFY(editor.deal() != makeDeal(Deal::Standard) && shelf.open(id)->deal == editor.deal());
        test::chooseFileInNextDialog(m_home.path("game.sml"));
        editor.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)->click();
        QVERIFY(QFile::exists(m_home.path("game.sml")));
        press(editor, "deleteDeal");
        QVERIFY(!editor.isVisible() && shelf.deleted()->size() == 1);
        QVERIFY(shelf.open(id)->deal == editor.deal() && shelf.deleted()->isEmpty());
    }

    void aRenamedCardKeepsItsEffectsAndTokens() {
        const CardDesign& queen = *cardPool().find("Queen Bee");
        DeckList queens{"queens"};
        queens.add(queen, cardPool().tokens, 10);
        const DeckList plain{"plain", {{{queen.card}, 10}}};
        DealModel model(dealGame(queens, plain, 1));
        QVERIFY(model.deal() == dealGame(queens, plain, 1));
        QVERIFY(model.setData(model.index(0, DealModel::Name), "Empress"));
        const State state = model.deal();
        QVERIFY(state.traitsOf(Side::Player, "Empress") == queen.traits);
        QVERIFY(state.traitsOf(Side::Player, "Queen Bee") == queen.traits);
        QVERIFY(state.traitsOf(Side::Ai, "Queen Bee") == Traits{});
        QVERIFY(state.loreOf(Side::Player).tokens == queens.lore().tokens);
    }

    void theScoreDoesNotDependOnWhichCardsStartInHand() {
        const Card doom{1, true, "doom", 30, 0};
        const Card dud{1, true, "dud", 0, 0};
        std::vector<Tally> tallies;
        for (const bool holdsDoom : {true, false}) {
            State state;
            state.camps.player.hand = {holdsDoom ? doom : dud};
            state.camps.player.deck = std::vector{holdsDoom ? dud : doom};
            state.camps.ai.hand = {doom};
            BalanceTest balance;
            balance.start(state);
            QTRY_VERIFY_WITH_TIMEOUT(!balance.isRunning(), kGamesPatienceMs);
            tallies.push_back(balance.total());
        }
        QVERIFY(tallies[0] == tallies[1]);
        QVERIFY(tallies[0].wins >= 10 && tallies[0].losses >= 10);
    }

    void testsTheBalance() {
        State lopsided;
        lopsided.camps.player.hand = {{1, true, "doom", 30, 0}};
        DealEditor editor(m_home.library(), {lopsided}, {}, nullptr);
        test::show(editor);
        press(editor, "balance");
        QTRY_COMPARE_WITH_TIMEOUT(editor.findChild<QLabel*>("result")->text(),
                                  u"In the expert’s one game against itself, whoever moves first wins."_s,
                                  kGamesPatienceMs);

        lopsided.camps.player.deck = lopsided.camps.player.hand;
        DealEditor shuffling(m_home.library(), {lopsided}, {}, nullptr);
        test::show(shuffling);
        press(shuffling, "balance");
        QTRY_VERIFY_WITH_TIMEOUT(shuffling.findChild<QLabel*>("result")->text().startsWith(
                                     "Whoever moves first scores 100% ± 9: won 40, tied 0, lost 0."),
                                 kGamesPatienceMs);
    }

    void cancelsTheBalanceTest() {
        DealEditor editor(m_home.library(), {makeDeal(Deal::Standard)}, {}, nullptr);
        test::show(editor);
        auto* balance = editor.findChild<QPushButton*>("balance");
        balance->click();
        QVERIFY(editor.findChild<QWidget*>("progress")->isVisible());
        balance->click();
        QVERIFY(!editor.findChild<QWidget*>("progress")->isVisible());
    }

    void theMarginIsWilsons() {
        const BalanceScore score = BalanceScore::of({75, 10, 15});
        QCOMPARE(qRound(score.low * 1000), 711);
        QCOMPARE(qRound(score.high * 1000), 867);
        QCOMPARE(score.text(), u"80% ± 9"_s);
    }
};

QTEST_MAIN(TestDealEditor)
#include "test_mlstone_deal_editor.moc"
