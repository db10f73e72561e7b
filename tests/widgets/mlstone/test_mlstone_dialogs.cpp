#include "engine/mlstone/decks.h"
#include "library/library.h"
#include "models/mlstone/decks/deal_model.h"
#include "models/mlstone/setup.h"
#include "records/mlstone/game_reader.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "widgets/common/seat_picker.h"
#include "widgets/mlstone/decks/deal_editor.h"
#include "widgets/mlstone/table_driver.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QToolButton>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

QPushButton* button(const QDialog& dialog, QDialogButtonBox::StandardButton which) {
    return dialog.findChild<QDialogButtonBox*>()->button(which);
}

void clickCell(const QDialog& editor, int row, int column) {
    const auto* view = editor.findChild<QTableView*>();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(view->model()->index(row, column)).center());
}

void typeInCell(const QDialog& editor, int row, int column, const QString& text) {
    auto* view = editor.findChild<QTableView*>();
    view->setCurrentIndex(view->model()->index(row, column));
    QTest::keyClick(view, Qt::Key_F2);
    QTest::keyClicks(view->indexWidget(view->currentIndex()), text + u'\r');
    QCoreApplication::processEvents();
}

} // namespace

class TestDialogs : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void aSeedGivesTheSameRandomDeal() {
        TableDriver driver(m_home->library());
        driver.startFromNewGame("playComputer", [](QWidget& page) {
            page.findChild<QComboBox*>("ownCards")->setCurrentText("Open hands: Random");
            page.findChild<QComboBox*>("opponent")->setCurrentText("Expert");
            page.findChild<QLineEdit*>("dealSeed")->setText("77");
        });
        QVERIFY(driver.state() == makeDeal(Deal::Random, 77));
        QVERIFY(Setup::remembered(driver.model.profile()).players[1] == computerAt(Level::Expert));
        test::use(driver.window, "actionNew");
        QVERIFY(driver.window.findChildren<QLineEdit*>("dealSeed").last()->placeholderText().endsWith(" 77."));
    }

    void startsADeckGame() {
        TableDriver driver(m_home->library());
        driver.startFromNewGame("playComputer", [](QWidget& page) {
            page.findChild<QComboBox*>("ownCards")->setCurrentText("Wolf Pack");
            auto* deck = page.findChild<QComboBox*>("otherDeck");
            QCOMPARE(deck->currentText(), "A random deck");
            deck->setCurrentText("Storm");
            QCOMPARE(deck->accessibleDescription(), "Storm. Spells that clear the table and heal you.");
        });
        QVERIFY(driver.state() ==
                dealGame(*builtInDeck("pack"), *builtInDeck("storm"), driver.model.match().record().details.seed));
        QCOMPARE(driver.table.lines().last().last()->accessibleName(), "Cards in your deck: 16.");
    }

    void aRandomDeckIsAnotherOfItsKind() {
        QSet<QString> met;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            met << Setup{.withDecks = true, .decks = {"hive", Setup::kRandomDeck}, .seed = seed}.record().material(1);
        }
        QVERIFY(met.size() == count(effectDecks()) - 1 && !met.contains("hive") && !met.contains("pack"));
    }

    void twoPlayersNeedNoNames() {
        TableDriver driver(m_home->library());
        driver.window.resume();
        driver.startFromNewGame("playTwo");
        driver.clickThrough(Action::end());
        QCOMPARE(driver.status().headline, "Player 2’s turn");
        QCOMPARE(m_home->library().people().all().size(), 1);
    }

    void playsFromTheSecondSeat() {
        TableDriver driver(m_home->library());
        driver.model.start(Setup{.movesSecond = true}.record());
        QVERIFY(driver.skipAisTurn());
        QCOMPARE(driver.status().headline, "Your turn");
        const Piece* own = driver.table.pieceAt({Side::Ai, kHero});
        QVERIFY(own->face().name == u"Player" && own->y() > driver.table.pieceAt({Side::Player, kHero})->y());
        driver.window.files().openText(
            "val Hand = [] val AIHand = [(1, true, \"zap\", 30, 0)] val AIToMove = true "
            "val ParlourFormat = 2 val Record = [(\"first\", \"computer classic\"), (\"second\", \"person\")]");
        driver.type("play zap on AI");
        QCOMPARE(driver.status().headline, "You win!");
    }

    void twoPeopleChangePlacesBehindACurtain() {
        People& people = m_home->library().people();
        people.rename(kFirstPerson, "Kim");
        const Person lou = people.add("Lou");
        TableDriver driver(m_home->library());
        driver.window.resume();
        driver.startFromNewGame("playTwo", [&](QWidget& page) {
            page.findChild<QComboBox*>("ownCards")->setCurrentText("Hive");
            page.findChild<SeatPicker*>("otherPlayer")->setParticipant(lou.seated());
        });
        for (int person = 0; person < 2; ++person) {
            QVERIFY(!driver.table.isVisible());
            driver.window.findChild<QPushButton*>("curtainButton")->click();
            QVERIFY(driver.take("actionKeepHand"));
        }
        for (const QString& name : QStringList{"Kim", "Lou"}) {
            QVERIFY(!driver.table.isVisible());
            QCOMPARE(driver.window.findChild<QLabel*>("curtainHeadline")->text().contains(name), true);
            driver.window.findChild<QPushButton*>("curtainButton")->click();
            QCOMPARE(driver.status().headline, name + "’s turn");
            QCOMPARE(driver.table.cardAt(other(driver.near()), 0)->face().kind, Face::Kind::Back);
            driver.clickThrough(Action::end());
        }
        test::pressInNextDialog(QMessageBox::Yes);
        test::use(driver.window, "actionGiveUp");
        QCOMPARE(driver.status().headline + driver.status().detail, "Lou wins.Kim gave up.");
        QTRY_COMPARE(driver.window.findChild<QWidget*>("playersButton")->accessibleName(), "Kim  0 : 1  Lou");
        QVERIFY(driver.take("actionPlayAgain"));
        QCOMPARE(driver.model.seatName(0), "Lou");
    }

    void anUnchangedEditorLeavesTheFileUnchanged() {
        TableDriver driver(m_home->library());
        const QTemporaryDir folder;
        driver.model.start(Setup{.withDecks = true}.record());
        driver.window.files().saveTo(folder.filePath("game.sml"));
        test::onNextDialog([](QDialog& editor) { editor.reject(); });
        test::use(driver.window, "actionEditDeal");
        QVERIFY(!driver.window.isWindowModified() && !driver.model.isAssisted());
    }

    void playsAnEditedDeal() {
        TableDriver driver(m_home->library(), "val Hand = [(1, false, \"imp\", 1, 1)] val AIHand = []");
        test::onNextDialog([](QDialog& editor) {
            typeInCell(editor, 0, DealModel::Name, test::kMarkupName);
            typeInCell(editor, 0, DealModel::Health, "0");
            const bool wasRefused = !button(editor, QDialogButtonBox::Ok)->isEnabled() &&
                                    editor.findChild<QLabel*>("problem")->text().contains(test::kMarkupName);
            test::verifyNoMarkupRendered(editor);
            typeInCell(editor, 0, DealModel::Health, "7");
            typeInCell(editor, 0, DealModel::Place, "T");
            clickCell(editor, 0, DealModel::Shield);
            editor.findChild<QTabBar*>()->setCurrentIndex(1);
            editor.findChild<QSpinBox*>("health")->setValue(11);
            button(editor, QDialogButtonBox::Ok)->click();
            QVERIFY(wasRefused);
        });
        test::use(driver.window, "actionEditDeal");
        QCOMPARE(driver.state().camps.ai.health, 11);
        QVERIFY(driver.state().camps.player.creatures ==
                (std::vector{Creature{test::kMarkupName.toStdString(), 1, 7, 7, true, true}}));

        QVERIFY(driver.model.isAssisted());

        const State edited = driver.state();
        driver.window.model().start(Setup().record());
        auto* deals = driver.window.findChild<QMenu*>("myDeals");
        emit qobject_cast<QMenu*>(deals->parent())->aboutToShow();
        QCOMPARE(deals->actions().size(), 1);
        test::onNextDialog([](QDialog& editor) { button(editor, QDialogButtonBox::Ok)->click(); });
        deals->actions().first()->trigger();
        QVERIFY(driver.state() == edited);
    }
};

QTEST_MAIN(TestDialogs)
#include "test_mlstone_dialogs.moc"
