#include "engine/connect4/plans/sparring.h"
#include "formats/connect4/book_resource.h"
#include "models/connect4/course/course_activity.h"
#include "models/connect4/course/course_words.h"
#include "models/connect4/learning/lessons.h"
#include "models/connect4/learning/mistake_book.h"
#include "models/connect4/learning/today.h"
#include "support/scratch_home.h"
#include "widgets/connect4/learning/course_map.h"
#include "widgets/connect4/table.h"

#include <QAccessible>

#include <map>
#include <set>

using namespace parlour;
using namespace parlour::connect4;

namespace {

/// Knows nothing but the rules of a plan, and what the board has shown.
class Pupil {
public:
    /// Plays until the line or the game is over.
    void playOn(Table& table) {
        m_plan.reset();
        while (table.settles() && table.model.awaitsMove()) {
            const std::optional<int> column = choose(table.model.shownLine(), table.marks());
            QVERIFY2(column, qPrintable("never shown: " + writeMoveString(table.model.shownLine().moves)));
            table.model.play(column.value_or(0));
        }
    }

private:
    std::optional<int> choose(const Line& line, const Marks& marks) {
        const Position now = line.end();
        if (marks.column && !m_plan) {
            Plan plan{now, *marks.column, true, {}, marks.order};
            for (const auto& [first, second] : marks.pairs) {
                plan.pairs.push_back({first, second});
            }
            const RepertoireMove move{plan.column, plan.pairs.empty() ? std::nullopt : std::optional(plan)};
            m_memory.insert_or_assign(mirrorImage(now).key(), move.mirrored());
            m_memory.insert_or_assign(now.key(), move);
        }
        if (const auto known = m_memory.find(now.key()); known != m_memory.end() && !m_plan) {
            m_plan = known->second.plan;
            return known->second.column;
        }
        const PlanStep step = nextStep(m_plan.value_or(Plan{}), now, line.moves.empty() ? 0 : line.moves.back());
        return m_plan || step.rule != PlanStep::Rule::Any ? std::optional(step.columns.front()) : std::nullopt;
    }

    std::map<Bitboard, RepertoireMove> m_memory;
    std::optional<Plan> m_plan;
};

/// The smallest chapter that branches.
Moves smallChapter() {
    return *std::ranges::min_element(builtInSyllabus().chapters(), {}, [](const Moves& chapter) {
        const std::size_t size = builtInSyllabus().entriesFrom(Line{Position(), chapter}.end()).size();
        return size > 2 ? size : SIZE_MAX;
    });
}

CourseProgress::Tally tallyOf(Table& table, const Moves& branch = {}) {
    return CourseProgress(table.model.profile()).tallyOf(branch);
}

bool offers(const Table& table, const QString& action) {
    return std::ranges::count(table.model.prompt().offers, action, &Offer::name) > 0;
}

/// The branch in which Yellow plays these cells, or none.
Moves branchNamed(const QString& name) {
    for (std::vector<Moves> next = builtInSyllabus().defences();;) {
        const auto branch = std::ranges::find_if(
            next, [&](const Moves& moves) { return name.startsWith(CourseWords::defence(moves)); });
        if (branch == next.end() || CourseWords::defence(*branch) == name) {
            return branch == next.end() ? Moves() : *branch;
        }
        next = builtInSyllabus().branchesOf(*branch);
    }
}

/// Yellow's g1 threatens f2.
void reachThePlanAfterG1(Table& table) {
    const Moves chapter = branchNamed("d2, d4, d6, e1, b1, e3, g1");
    QVERIFY(!chapter.empty() && table.model.beginWay(CourseActivity::kCourse, CourseActivity::stateFor(chapter)));
    while (table.settles() && table.headline() != "A plan wins from here") {
        QVERIFY(table.marks().column);
        table.model.play(table.marks().column.value_or(0));
    }
}

struct Sparring {
    std::set<Moves> games;
    int rulesAsked = 0;

    void play(const Plan& plan, int (*yellow)(const Plan&, const Position&, Random&), Random& random) {
        Moves moves;
        for (Position now = plan.start.played(plan.column); !now.isOver();) {
            moves.push_back(yellow(plan, now, random));
            now = now.played(moves.back());
            const PlanStep step = nextStep(plan, now, moves.back());
            const bool isLink = step.rule == PlanStep::Rule::Answer && !step.allows(moves.back());
            rulesAsked += isLink || step.rule == PlanStep::Rule::Order ? 1 : 0;
            now = now.played(step.columns.front());
        }
        games.insert(moves);
    }
};

} // namespace

class TestConnect4BeatPerfect : public QObject {
    Q_OBJECT

    std::optional<test::ScratchHome> m_home;
    Solver m_solver{{.threads = 1, .memoryMegabytes = 16, .book = builtInBook()}};

    /// Shows the first line of a branch, and begins to ask for it.
    static void beShown(Table& table, Pupil& pupil, const Moves& branch) {
        QVERIFY(table.model.beginWay(CourseActivity::kCourse, CourseActivity::stateFor(branch)));
        pupil.playOn(table);
        table.pressInBanner("actionFromMemory");
    }

private slots:
    void init() {
        m_home.emplace();
        useQuickSettings();
    }

    void whoeverWorksThroughAChapterBeatsPerfectInIt() {
        Table table;
        table.chooseWay("course");
        QCOMPARE(table.headline(), "Play column 4");
        QVERIFY(table.detail().contains("No other column wins"));
        const Moves chapter = smallChapter();
        auto* map = table.window.findChild<CourseMap*>();
        map->select(chapter);
        table.click("learnBranch");
        QVERIFY(table.board.isAncestorOf(table.window.focusWidget()));
        Pupil pupil;
        QStringList headlines;
        for (int line = 0; line < 200 && !offers(table, "actionTakeExam") && !QTest::currentTestFailed(); ++line) {
            if (!table.model.awaitsMove()) {
                table.pressInBanner(table.model.prompt().offers.at(0).name);
            }
            pupil.playOn(table);
            headlines << table.headline();
        }
        QVERIFY(headlines.contains("Four in a line!"));
        const int total = tallyOf(table, chapter).total;
        QCOMPARE(map->currentItem()->text(1), QStringLiteral("%1/%1").arg(total));
        QCOMPARE(tallyOf(table).known, total);
        for (const char* action : {"actionTakeExam", "actionExamAgain", "actionExamAgain"}) {
            table.pressInBanner(action);
            QVERIFY(!table.model.canHint() && !table.model.canUndo());
            pupil.playOn(table);
            QCOMPARE(table.headline(), "You have beaten Perfect!");
            QVERIFY(std::equal(chapter.begin(), chapter.end(), table.model.shownLine().moves.begin()));
        }
        QVERIFY(CourseProgress(table.model.profile()).hasPassed(chapter));
        QCOMPARE(table.model.profile()
                     .library()
                     .results()
                     .latest(table.model.profile().id(), Rules::kGame, 9, levelKey(Level::Perfect))
                     .won,
                 3);
        table.chooseWay("course");
        QVERIFY(map->selected() != chapter);
    }

    void anotherWinningMoveCostsNothingButALosingOneComesBack() {
        Table table;
        Pupil pupil;
        beShown(table, pupil, {3, 0});
        QVERIFY(!table.marks().column && table.marks().pairs.empty());
        table.drop(0);
        QVERIFY(table.settles());
        QCOMPARE(table.headline(), "That gives the win away");
        QCOMPARE(tallyOf(table).due, 1);
        QCOMPARE(MistakeBook(table.model.profile()).entries().size(), 1);
        table.drop(3);
        QVERIFY(table.settles());

        const Position now = table.model.position();
        const std::vector<int> columns = now.legalMoves();
        table.drop(*std::ranges::find_if(columns, [&](int column) {
            return !builtInRepertoire().allows(now, column) && !*m_solver.scoresAtLeast(now.played(column), 0);
        }));
        QVERIFY(table.settles());
        QCOMPARE(table.headline(), "That wins too");
        table.pressInBanner("actionShowAnswer");
        QVERIFY(builtInRepertoire().allows(now, table.marks().column.value_or(-1)));
        pupil.playOn(table);
        QCOMPARE(tallyOf(table).due, 1);
        QCOMPARE(MistakeBook(table.model.profile()).entries().size(), 1);
        table.pressInBanner("actionNextLine");
        QVERIFY(table.model.shownLine().moves.empty() && !table.marks().column);
    }

    void whatIsKnownComesBackAndHomeSaysSo() {
        const auto onHome = [] {
            const QList<PracticeItem> items = today(Profile(test::library()));
            const auto item = std::ranges::find(items, "course", &PracticeItem::name);
            return item != items.end() ? *item : PracticeItem{};
        };
        QVERIFY(onHome().kind.isEmpty());
        int known = 0;
        {
            Table table;
            Pupil pupil;
            beShown(table, pupil, smallChapter());
            QCOMPARE(tallyOf(table).known, 0);
            pupil.playOn(table);
            known = tallyOf(table).known;
        }
        QVERIFY(known >= 3 && onHome().seen == known && onHome().words == "Next Line");
        m_home->passDays(10);
        QCOMPARE(onHome().due, known);
        Table table;
        QVERIFY(table.model.beginWay(onHome().kind, onHome().state));
        QCOMPARE(table.headline(), "Your move, from memory");
    }

    void aLostExamSaysWhereItWasLost() {
        Table table;
        QVERIFY(table.model.beginWay(CourseActivity::kExam, {{"branch", ""}, {"moves", "44444444"}}));
        QVERIFY(table.model.shownLine().moves.empty());
        QVERIFY(table.model.beginWay(CourseActivity::kExam, CourseActivity::stateFor({3, 3})));
        table.drop(3);
        while (table.settles() && table.model.awaitsMove()) {
            QCOMPARE(table.headline(), "Exam: beat Perfect");
            table.drop(table.model.position().legalMoves().front());
        }
        QVERIFY(
            table.detail().startsWith("Your move 2 left the course, which plays column 4. Move 2 gave the win away."));
        table.pressInBanner("actionLearnThat");
        QCOMPARE(table.text("courseLegend"), "Yellow’s defence: d2");
    }

    void aFinishedExamIsKeptBesideTheGameThatWaits() {
        Table table("12");
        QVERIFY(table.model.beginWay(CourseActivity::kExam, CourseActivity::stateFor({3, 3})));
        while (table.settles() && table.model.awaitsMove()) {
            table.drop(table.model.position().legalMoves().front());
        }
        const Line exam = table.model.shownLine();
        table.model.restoreResumeState(table.model.resumeState());
        const GameStore& games = test::library().games();
        const QList<GameSummary> lost =
            games.list({.person = table.model.profile().id(), .ending = GameFilter::Ending::Lost});
        QCOMPARE(lost.size(), 1);
        QVERIFY(lost[0].isPlayed && !lost[0].header.assisted && lost[0].header.seats[1] == computerAt(Level::Perfect));
        table.click("leaveCourse");
        QCOMPARE(table.moves(), "12");
        QVERIFY(table.model.load(games.text(lost[0].header.id), {}));
        QVERIFY(table.model.wholeLine().moves == exam.moves);
        QCOMPARE(table.model.game().header().id, lost[0].header.id);
    }

    void theLessonOnPlansLeadsBackToTheSamePlace() {
        Table table;
        reachThePlanAfterG1(table);
        QVERIFY(table.detail().contains("block at f2"));
        const QString words = table.text("coursePlan");
        // Which cells are linked changes as the repertoire shrinks.
        static const QRegularExpression kLink(R"(When Yellow takes one of [a-g]\d and [a-g]\d, take the other\.)");
        QVERIFY2(words.contains(kLink), qPrintable(words));
        const QJsonObject place = table.model.resumeState();
        table.pressInBanner("actionReadPlans");
        table.click("leaveLessons");
        QCOMPARE(table.model.resumeState(), place);
        table.pressInBanner("actionReadPlans");
        table.model.restoreResumeState(table.model.resumeState());
        table.press(Qt::Key_Escape);
        QCOMPARE(table.model.resumeState(), place);
        table.pressInBanner("actionReadPlans");
        while (table.settles() && !offers(table, "actionBackToCourse") && !QTest::currentTestFailed()) {
            const Line line = table.model.shownLine();
            table.model.awaitsMove()
                ? table.drop(nextStep(Lessons::plan(), line.end(), line.moves.back()).columns.front())
                : table.pressInBanner("actionNextStep");
        }
        QCOMPARE(table.headline(), "Lesson finished");
        table.pressInBanner("actionBackToCourse");
        QCOMPARE(table.model.resumeState(), place);
        table.click("leaveCourse");
        table.chooseWay("course");
        QCOMPARE(table.model.resumeState(), place);
    }

    void theMapDoesNotDrawAScreenReaderFromTheBoard() {
        static int claims = 0;
        Table table;
        QAccessible::setActive(true);
        const auto usual = QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
            claims +=
                event->type() == QAccessible::Focus && qobject_cast<CourseMap*>(event->object()) != nullptr ? 1 : 0;
        });
        table.chooseWay("course");
        const int unasked = claims;
        auto* map = table.window.findChild<CourseMap*>();
        map->setFocus();
        QAccessible::installUpdateHandler(usual);
        QCOMPARE(unasked, 0);
        QVERIFY(claims > 0);
    }

    void theMapKeepsTheChapterInView() {
        Table table;
        table.window.resize(800, 900);
        reachThePlanAfterG1(table);
        table.window.resize(800, 600);
        const auto* map = table.window.findChild<CourseMap*>();
        QTRY_VERIFY(table.window.height() == 600 &&
                    map->viewport()->rect().contains(map->visualItemRect(map->currentItem()).center()));
        QVERIFY(map->columnWidth(0) >= static_cast<const QAbstractItemView*>(map)->sizeHintForColumn(0));
    }

    void yellowVariesAgainstAPlanAndStillAsksForItsRules() {
        constexpr int kGames = 40;
        const Moves chapter = branchNamed("d2, d4, d6, e1, b1, e3, c2");
        const std::optional<Plan> plan =
            builtInRepertoire().find(Line{Position(), chapter}.end()).value_or(RepertoireMove{}).plan;
        QVERIFY(plan);
        Random random(1);
        Sparring varied;
        Sparring hardest;
        for (int game = 0; plan && game < kGames; ++game) {
            varied.play(*plan, &CourseActivity::variedReply, random);
            hardest.play(*plan, &hardestReply, random);
        }
        QVERIFY(std::ssize(varied.games) >= kGames * 9 / 10);
        QVERIFY(varied.rulesAsked >= hardest.rulesAsked * 3 / 4);
    }

    void bothGoOnWhereTheyWereLeft() {
        for (const char* kind : {CourseActivity::kCourse, CourseActivity::kExam}) {
            Table table;
            QVERIFY(table.model.beginWay(kind, CourseActivity::stateFor({3, 2})));
            table.drop(3);
            QVERIFY(table.settles());
            Table later;
            later.model.restoreResumeState(table.model.resumeState());
            QVERIFY(later.model.shownLine().moves == Moves({3, 2}) && later.detail() == table.detail());
        }
        Table table;
        QVERIFY(table.model.beginWay(CourseActivity::kCourse, {{"branch", "19"}, {"line", "11"}, {"moves", "1"}}));
        QCOMPARE(table.headline(), "Play column 4");
    }
};

QTEST_MAIN(TestConnect4BeatPerfect)
#include "test_connect4_beat_perfect.moc"
