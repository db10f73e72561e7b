#include "formats/connect4/book_resource.h"
#include "models/connect4/course/course_activity.h"
#include "models/connect4/learning/mistake_book.h"
#include "models/connect4/learning/today.h"
#include "support/scratch_home.h"
#include "widgets/connect4/course/course_map.h"
#include "widgets/connect4/table.h"

#include <map>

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
        table.use("courseAction");
        QCOMPARE(table.headline(), "Play column 4");
        QVERIFY(table.detail().contains("No other column wins"));
        const Moves chapter = smallChapter();
        auto* map = table.window.findChild<CourseMap*>();
        map->select(chapter);
        table.click("learnBranch");
        Pupil pupil;
        for (int line = 0; line < 200 && !offers(table, "actionTakeExam") && !QTest::currentTestFailed(); ++line) {
            if (!table.model.awaitsMove()) {
                table.pressInBanner(table.model.prompt().offers.at(0).name);
            }
            pupil.playOn(table);
        }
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
        QCOMPARE(table.detail(), "Your move 2 left the repertoire, which plays column 4. Move 2 gave the win away.");
        table.pressInBanner("actionLearnThat");
        QCOMPARE(table.text("courseHeading"), "Beat Perfect: d2");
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
