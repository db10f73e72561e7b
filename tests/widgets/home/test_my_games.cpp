#include "language/common/literals.h"
#include "library/keeper.h"
#include "models/home/periods.h"
#include "support/counting_game.h"
#include "support/samples.h"
#include "support/scratch_home.h"
#include "support/widgets/window_driver.h"
#include "widgets/home/my_games_dialog.h"
#include "widgets/home/statistics_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QListView>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

using namespace parlour;

namespace {

QList<GameCover> covers() {
    return {{"counting",
             "Counting",
             {},
             "txt",
             {{"weak", "Feeble"}, {"strong", "Able"}},
             "Start",
             [](Library& /*library*/, const QString& key) { return "From " + key; }}};
}

/// The computer adds 1, so "11111" wins and "222" loses.
void play(const QString& level, const QString& moves, bool helped = false) {
    Library& library = test::library();
    test::CountingGame game;
    Keeper keeper(game.match(), library);
    game.restart({library.people().current().seated(), Participant::computer(level)});
    if (helped) {
        game.requestHint();
    }
    for (const QChar move : moves) {
        game.step(move.digitValue());
    }
    keeper.keep();
}

QStringList rowsIn(const QDialog& dialog) {
    const QAbstractItemModel& model = *dialog.findChild<QListView*>("list")->model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        rows << model.index(row, 0).data().toString().section(u". "_s, 0, 1);
    }
    return rows;
}

QStringList tableIn(const QDialog& dialog, int group) {
    const QTreeWidgetItem& rows = *dialog.findChild<QTreeWidget*>()->topLevelItem(group);
    QStringList lines;
    for (int row = 0; row < rows.childCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < rows.child(row)->columnCount(); ++column) {
            cells << rows.child(row)->text(column);
        }
        lines << cells.join(u' ');
    }
    return lines;
}

} // namespace

class TestMyGames : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;

private slots:
    void init() {
        m_home.emplace();
        play("strong", "222");
        play("weak", "11111");
        m_home->passDays(2);
        play("weak", "11111", true);
        play("weak", "1");
    }

    void gamesAreListedNewestFirstAndFound() {
        MyGamesDialog dialog(covers(), {}, test::library(), nullptr);
        test::show(dialog);
        QCOMPARE(rowsIn(dialog), (QStringList{"You vs Computer (Feeble). Not finished", "You vs Computer (Feeble). Won",
                                              "You vs Computer (Feeble). Won", "You vs Computer (Able). Lost"}));
        QVERIFY(!dialog.findChild<QComboBox*>("person")->isVisible());
        dialog.findChild<QComboBox*>("ending")->setCurrentText("Won");
        QCOMPARE(rowsIn(dialog).size(), 2);
        QTest::keyClicks(dialog.findChild<QWidget*>("search"), "aBLE");
        QTRY_VERIFY(dialog.findChild<QWidget*>("emptyText")->isVisible());
        dialog.findChild<QComboBox*>("ending")->setCurrentIndex(0);
        test::click(dialog.findChild<QWidget*>("openButton"));
        QCOMPARE(dialog.chosen().header.seats[1].name, "strong");
    }

    void whatWasOnlyLookedAtHasAFilterOfItsOwn() {
        test::CountingGame game;
        Keeper keeper(game.match(), m_home->library());
        QVERIFY(game.load("0 1 2", {}).ok());
        keeper.keep();
        MyGamesDialog dialog(covers(), {}, m_home->library(), nullptr);
        QCOMPARE(rowsIn(dialog).size(), 4);
        dialog.findChild<QComboBox*>("ending")->setCurrentText("Only looked at");
        QCOMPARE(rowsIn(dialog).size(), 1);
    }

    void aLongListComesInPages() {
        for (int game = 0; game < 110; ++game) {
            play("weak", "1");
        }
        MyGamesDialog dialog(covers(), {}, test::library(), nullptr);
        test::show(dialog);
        QCOMPARE(rowsIn(dialog).size(), 100);
        dialog.findChild<QListView*>("list")->scrollToBottom();
        QTRY_COMPARE(rowsIn(dialog).size(), 114);
    }

    void deletingCanBeUndoneUntilTheDialogCloses() {
        const QString newest = test::library().games().list({}).first().header.id;
        {
            MyGamesDialog dialog(covers(), {}, test::library(), nullptr);
            test::show(dialog);
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Delete);
            dialog.findChild<QListView*>("list")->selectAll();
            test::click(dialog.findChild<QWidget*>("deleteButton"));
            QCOMPARE(rowsIn(dialog).size(), 0);
            test::click(dialog.findChild<QWidget*>("undoButton"));
            QCOMPARE(rowsIn(dialog).size(), 3);
        }
        QCOMPARE(test::library().games().text(newest), "");
        QCOMPARE(test::library().games().list({}).size(), 3);
    }

    void exportsAreWholeAndWriteOverNothing() {
        MyGamesDialog dialog(covers(), {}, test::library(), nullptr);
        test::show(dialog);
        test::chooseFileInNextDialog(m_home->path("one"));
        test::click(dialog.findChild<QWidget*>("exportButton"));
        QCOMPARE(test::Counting::read(test::readBytes(m_home->path("one.txt")))->value.header,
                 test::library().games().list({}).first().header);
        QVERIFY(QDir().mkpath(m_home->path("all")));
        dialog.findChild<QListView*>("list")->selectAll();
        for (int time = 0; time < 2; ++time) {
            test::chooseFileInNextDialog(m_home->path("all"));
            test::click(dialog.findChild<QWidget*>("exportButton"));
        }
        QCOMPARE(QDir(m_home->path("all")).entryList({"counting-*.txt"}).size(), 8);
    }

    void statisticsGoByPersonLevelAndMaterial() {
        People& people = test::library().people();
        people.setCurrent(people.add(test::kMarkupName).id);
        play("strong", "11111");
        StatisticsDialog dialog(covers(), "counting", test::library(), nullptr);
        test::show(dialog);
        QCOMPARE(tableIn(dialog, 0), QStringList{"Able 1 1 0 0 1 1"});
        QCOMPARE(dialog.findChild<QTreeWidget*>()->topLevelItem(0)->child(0)->data(2, Qt::AccessibleTextRole),
                 "Won: 1");
        QCOMPARE(dialog.findChild<QTreeWidget*>()->currentIndex().data(Qt::AccessibleTextRole), "Able, Without help");
        test::verifyNoMarkupRendered(dialog);
        dialog.findChild<QComboBox*>("person")->setCurrentIndex(0);
        QCOMPARE(tableIn(dialog, 0), (QStringList{"Feeble 1 1 0 0 1 1", "Able 1 0 0 1 0 0"}));
        QCOMPARE(tableIn(dialog, 1), QStringList{"Feeble 1 1 0 0 1 1"});
        QCOMPARE(dialog.findChild<QWidget*>("chart")->accessibleDescription().count("won 1"), 2);
        dialog.findChild<QComboBox*>("grouping")->setCurrentIndex(1);
        QCOMPARE(tableIn(dialog, 0), QStringList{"From 0 2 1 0 1 1 1"});

        test::pressInNextDialog(QMessageBox::Reset);
        test::click(dialog.findChild<QDialogButtonBox*>("buttons")->button(QDialogButtonBox::Reset));
        QVERIFY(dialog.findChild<QTreeWidget*>()->isHidden());
        QCOMPARE(test::library().games().list({}).size(), 5);
        QCOMPARE(test::library().results().latest(people.current().id, "counting", 10).won, 1);
    }

    void statisticsDrawTheTrendsThatHaveTwoPoints() {
        QList<GameCover> withTrends = covers();
        withTrends.first().trends = [](Library& library, int /*person*/) {
            return QList<Trend>{{"Aim", {{library.now(), 40}, {library.now(), 70}}, "%1%"},
                                {"Rating", {{library.now(), 900}}}};
        };
        StatisticsDialog dialog(withTrends, withTrends.first().id, test::library(), nullptr);
        test::show(dialog);
        const auto* chart = dialog.findChild<QWidget*>("trends");
        const QString words = chart->accessibleDescription();
        QVERIFY(chart->isVisible() && words.startsWith("Aim: 40%") && words.endsWith("70% now."));
        QTRY_VERIFY(!dialog.findChild<QWidget*>("message")->isVisible());
    }

    void theChartWidensFromDaysToMonths() {
        const QDate today(2027, 3, 10);
        const auto since = [&](int days) {
            return Periods::of({{today.addDays(-days), {1}}, {today, {0, 0, 2}}}, today);
        };
        QCOMPARE(since(1).scores.size(), Periods::kFewest);
        QCOMPARE(since(23).scores.first().won, 1);
        QCOMPARE(since(24).unit, Periods::Unit::Weeks);
        QCOMPARE(since(160).scores.first().won, 1);
        QCOMPARE(since(161).scores.lastKey(), QDate(2027, 3, 1));
        QCOMPARE(since(5000).scores.size(), Periods::kMost);
        QCOMPARE(since(5000).scores.last().lost, 2);
    }
};

QTEST_MAIN(TestMyGames)
#include "test_my_games.moc"
