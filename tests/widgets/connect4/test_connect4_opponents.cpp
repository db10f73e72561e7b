#include "models/connect4/programs/program_shelf.h"
#include "programs/scripted_solver.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "widgets/common/notice_bar.h"
#include "widgets/connect4/programs/program_panel.h"
#include "widgets/connect4/table.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QSpinBox>

using namespace parlour;
using namespace parlour::connect4;

namespace {

#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, kPatienceMs)

void paste(Table& table, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    table.use("actionPaste");
}

QString copyMove(Table& table) {
    table.pressInBanner("actionCopyMyMove");
    return QGuiApplication::clipboard()->text();
}

QString notices(const Table& table) {
    return table.window.noticeBar().messages().join(u' ');
}

void answerWithName(const QString& name) {
    test::onNextDialog([name](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("name")->setText(name);
        if (auto* address = dialog.findChild<QComboBox*>("address")) {
            address->setCurrentIndex(address->findData("127.0.0.1"));
            QCOMPARE(address->currentData(), "127.0.0.1");
        }
        dialog.accept();
    });
}

} // namespace

class TestConnect4Opponents : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

private slots:
    void init() {
        m_home.emplace();
        useQuickSettings();
    }

    void invitesAFriendAndPlaysOnAfterARestart() {
        Table host;
        host.window.resume();
        answerWithName(test::kMarkupName);
        host.use("actionInvite");
        host.pressInBanner("actionCopyInvitation");
        auto guest = std::make_unique<Table>();
        guest->window.resume();
        answerWithName("Ann");
        guest->use("actionPaste");
        AWAIT(guest->model.game().header().has(Participant::Kind::Remote));
        test::verifyNoMarkupRendered(guest->window);

        host.drop("4");
        AWAIT(guest->moves() == "4");
        QVERIFY(!guest->model.canHint() && !host.model.canUndo());
        guest->drop("1");
        AWAIT(guest->moves() == "41");
        guest->pressInBanner("actionAskTakeBack");
        AWAIT(host.text("statusDetail").contains("Ann asks"));
        host.pressInBanner("actionAllow");
        AWAIT(guest->moves() == "4");

        guest.reset();
        guest = std::make_unique<Table>();
        guest->window.resume();
        for (const QString& moves : QStringList{"434", "43434", "4343434"}) {
            guest->drop("3");
            AWAIT(host.model.awaitsMove());
            host.drop("4");
            AWAIT(guest->moves() == moves);
        }
        QCOMPARE(host.headline(), "You win!");
        guest->pressInBanner("actionPlayFriend");
        AWAIT(host.text("statusDetail").contains("rematch"));
        host.pressInBanner("actionPlayFriend");
        AWAIT(guest->moves().isEmpty() && guest->model.awaitsMove());

        test::pressInNextDialog(QMessageBox::Yes);
        host.pressInBanner("actionLeave");
        AWAIT(guest->text("statusDetail").contains("has left"));
    }

    void playsByMessage() {
        Table red;
        Table yellow;
        red.chooseFromMore("playByMessage");
        red.drop("4");
        const QString first = copyMove(red);
        paste(red, first);
        QVERIFY(notices(red).contains("no new move"));
        paste(yellow, "Your turn! " + first + " :)");
        QVERIFY(yellow.settles());
        QCOMPARE(yellow.moves(), "4");
        yellow.drop("3");
        const QString reply = copyMove(yellow);
        paste(red, reply + "44");
        QVERIFY(notices(red).contains("a move of yours"));
        paste(red, first.chopped(1) + "53");
        QVERIFY(notices(red).contains("does not fit"));
        paste(red, "> " + first + "\n" + reply);
        red.drop("4");
        paste(red, "4343");
        QCOMPARE(red.moves(), "4343");
        QCOMPARE(red.model.game().header().id, yellow.model.game().header().id);

        yellow.model.game().giveUp(1);
        paste(red, copyMove(yellow));
        QCOMPARE(red.headline(), "You win!");
    }

    void aReplyFindsItsGameInTheLibrary() {
        Table table;
        table.window.resume();
        table.chooseFromMore("playByMessage");
        table.drop("4");
        const QString sent = copyMove(table);
        table.model.startGame(Position(), {});
        paste(table, sent + u'5');
        QCOMPARE(table.moves(), "45");
        QVERIFY(table.model.awaitsMove() && !table.model.game().header().assisted);
    }

    void addsASolverTriesItAndPlaysIt() {
        Table table;
        table.use("actionOwnSolver");
        AWAIT(table.window.findChild<ProgramPanel*>() != nullptr);
        auto& panel = *table.window.findChild<ProgramPanel*>();
        const auto press = [&](const char* name) { panel.findChild<QPushButton*>(name)->click(); };
        test::onNextDialog([](QDialog& editor) {
            editor.findChild<QLineEdit*>("name")->setText("Lefty");
            editor.findChild<QLineEdit*>("command")->setText(test::solverThat({"say=1"}));
            emit editor.findChild<QDialogButtonBox*>()->accepted();
        });
        press("add");
        QCOMPARE(ProgramShelf(test::library()).find("Lefty"), Program{test::solverThat({"say=1"})});
        const auto* scroller = table.window.findChild<QWidget*>("panel")->findChild<QScrollArea*>();
        QTRY_VERIFY(panel.isVisible() && scroller->widget()->height() <= scroller->viewport()->height());

        QFile file(m_home->path("positions.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("121212\n272737\nnonsense\n") > 0 && file.flush());
        test::chooseFileInNextDialog(file.fileName());
        press("gradeFile");
        AWAIT(table.text("summary").contains("2 of 2"));
        QCOMPARE(table.text("opening"), "1 of 2 (50%)");
        QVERIFY(table.text("trouble").contains("Line 3"));
        auto* wrong = panel.findChild<QListWidget*>("wrongAnswers");
        QCOMPARE(wrong->count(), 1);
        QTest::mouseClick(wrong->viewport(), Qt::LeftButton, {}, wrong->visualItemRect(wrong->item(0)).center());
        QCOMPARE(table.moves(), "2727371");
        QVERIFY(table.model.reviewer().isOn());

        QVERIFY(panel.isVisible() && table.board.visibleRegion() == table.board.rect());
        AWAIT(panel.findChild<QPushButton*>("anotherTrial")->isVisible());
        press("anotherTrial");
        ProgramShelf(test::library())
            .put("Lefty", {test::solverThat({"complain=Traceback", "complain=KeyError PATH", "exit=1"})});
        press("match");
        AWAIT(panel.findChild<QPushButton*>("anotherTrial")->isVisible());
        QVERIFY(table.text("summary").contains("0 won, 0 tied, 3 lost") && table.text("summary").contains("Forfeited"));
        QVERIFY(table.text("trouble").startsWith("Stopped") && table.text("trouble").contains("status 1. KeyError"));
        QVERIFY(wrong->item(0)->text().contains("KeyError"));
        const ProgramPanel later(table.window, nullptr);
        const auto* past = later.findChild<QListWidget*>("pastTrials");
        QVERIFY(past->count() == 2 && past->item(0)->text().contains("Medium: 0 won, 0 tied, 3 lost"));
        QVERIFY(past->item(1)->text().contains("1 of 2") && past->item(1)->text().contains("ms a move"));

        press("anotherTrial");
        press("watch");
        QVERIFY(!panel.isVisible() && table.model.game().header().seats[0] == ProgramShelf::seated("Lefty"));
        table.use("actionNew");
        table.window.findChild<QComboBox*>("opponent")->setCurrentText("Solver: Lefty");
        table.click("playComputer");
        table.drop("4");
        AWAIT(notices(table).contains("exit status 1"));
        ProgramShelf(test::library()).put("Lefty", {test::solverThat({"say=1"})});
        table.pressInBanner("actionPlayFromHere");
        AWAIT(table.moves() == "41");
        QVERIFY(!notices(table).contains("exit status 1"));
    }

    void aFileCannotNameACommand() {
        Table table;
        const QString mark = m_home->path("m");
        paste(table, recordOf(Line{}, {ProgramShelf::seated("touch " + mark), {}}).text());
        AWAIT(notices(table).contains("no player"));
        QVERIFY(!QFile::exists(mark));
    }
};

QTEST_MAIN(TestConnect4Opponents)
#include "test_connect4_opponents.moc"
