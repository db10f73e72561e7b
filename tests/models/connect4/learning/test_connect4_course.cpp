#include "engine/connect4/coach/best_play.h"
#include "engine/connect4/games.h"
#include "engine/connect4/threats.h"
#include "formats/connect4/book_resource.h"
#include "language/common/literals.h"
#include "models/connect4/learning/lessons.h"
#include "models/connect4/wording.h"

#include <QRegularExpression>
#include <QTest>

#include <algorithm>
#include <set>

using namespace parlour;
using namespace parlour::connect4;

namespace {

/// What the texts of one step say or take for granted.
struct Claims {
    const char* answers;      ///< Exactly the columns that the solver accepts.
    const char* results;      ///< Of each column: Win, Tie, Loss, or full.
    const char* threats;      ///< All of them: whose, where, and immediate (!), odd, even or useless.
    const char* threatsAfter; ///< After the first of the answers.
    bool isForced = false;    ///< Every reply is a block.
    bool isZugzwang = false;  ///< After the answer nothing can be forced: it wins because the opponent must move.
};

/// In the order of the course.
constexpr std::array kClaims{
    Claims{"5", "LLLLWLL", "Re3!", "Rg5o"},
    Claims{"4", "LLLWLLL", "Yd3!", "Rd4!"},
    Claims{"4", "LLLWLLT", "Rd1! Yg4!", "Re1! Yg4!"},
    Claims{"123567", "TTTLTTT", "Yd4e", "Yd4e"},
    Claims{"12456", "WWLWWWL", "Rc2e Rg2e", "Rc2e Rg2e"},
    Claims{"36", "LLWWWWL", "", "Rb1! Rf1!", true},
    Claims{"36", "LLWLLWL", "", ""},
    Claims{"6", "TLLTWWL", "", "Re2! Rg1!", true},
    Claims{"4", "LLWWLLL", "", "Rc3! Re4!", true},
    Claims{"7", "LLTTLTW", "", "Rf1! Rf2e", true},
    Claims{"5", "LWLLWLL", "Yd2e", "Rd1! Rd2e Yd2u", true},
    Claims{"7", "LLTLTLW", "", "Rf1!", true},
    Claims{"6", "LWLLLWL", "", "Rf4!", true},
    Claims{"1", "WL-----", "Rb4e Rb5o Yb2e", "Rb4e Rb5o Yb2e", false, true},
    Claims{"7", "-L---LW", "Rb3o Rf2e Yf2e", "Rb3o Rf2e Yf2e", false, true},
    Claims{"457", "---WWTW", "Rf3o", "Rf3o"},
    Claims{"2", "LWLLLLL", "", "Rd3o"},
    Claims{"1237", "WWW--TW", "Yf4e", "Yf4e"},
    Claims{"5", "LLLLWLL", "", "Yd4e"},
    Claims{"2", "LWLLLLL", "Yc4e", "Rc3o Yc4u"},
    Claims{"5", "TT--WT-", "Rf4e Yf5u", "Rf4e Rf5o Yf5u"},
    Claims{"1267", "WWT--WW", "", "Yc4e"},
    Claims{"134567", "WLWWWWW", "Rb5o", "Rb5o"},
    Claims{"1234567", "WWWWWWW", "Rb5o", "Rb5o"},
    Claims{"123457", "WWWWW-W", "Rb5o", "Rb5o"},
    Claims{"7", "LLLLLLW", "Rb5o Yg5!", "Rb5o"},
    Claims{"1234567", "WWWWWWW", "Rb5o", "Rb5o"},
    Claims{"4", "LLTWTLL", "", ""},
    Claims{"4", "LLLWLLL", "", ""},
    Claims{"3", "LTWTLLL", "", ""},
};

QString threatsIn(const Position& position) {
    QStringList names;
    for (const Threat& threat : threatsOf(position)) {
        names << (threat.owner == Player::One ? u'R' : u'Y') + Wording::cell(threat.cell) +
                     u"!oeu"_s[static_cast<int>(threat.kind)];
    }
    return names.join(u' ');
}

std::vector<LessonStep> allSteps() {
    std::vector<LessonStep> steps;
    for (const Lesson& lesson : Lessons::lessons()) {
        steps.insert(steps.end(), lesson.steps.begin(), lesson.steps.end());
    }
    return steps;
}

/// The player who has just moved wins by answering on top, whatever the other does.
bool onTopWins(const Position& position, std::set<Bitboard>& seen) {
    if (position.isOver()) {
        return position.winner() == opponent(position.toMove());
    }
    return !seen.insert(position.key()).second || std::ranges::all_of(position.legalMoves(), [&](int column) {
        const Position next = position.played(column);
        return !next.isOver() && next.canPlay(column) && onTopWins(next.played(column), seen);
    });
}

/// The plan's owner has just moved, and wins by it whatever the other does.
bool planWins(const Plan& plan, const Position& position, std::set<Bitboard>& seen) {
    if (position.isOver()) {
        return position.winner() == plan.owner();
    }
    return !seen.insert(position.key()).second || std::ranges::all_of(position.legalMoves(), [&](int reply) {
        const Position next = position.played(reply);
        return !next.isOver() && std::ranges::all_of(nextStep(plan, next, reply).columns, [&](int column) {
            return planWins(plan, next.played(column), seen);
        });
    });
}

} // namespace

class TestConnect4Course : public QObject {
    Q_OBJECT

    Solver m_solver{{.threads = 1, .memoryMegabytes = 32, .book = builtInBook()}};
    Random m_random{1};

    QString resultsIn(const Position& position) {
        QString results(position.width(), u'-');
        for (const int column : position.legalMoves()) {
            results[column] = u"WTL"_s[1 + std::clamp(m_solver.score(position.played(column)).value(), -1, 1)];
        }
        return results;
    }

    QString answersTo(const LessonStep& step) {
        const Position position = step.line().end();
        QString answers;
        for (const int column : position.legalMoves()) {
            if (ruleOn(position, column, step.demand, m_solver, m_random)->isRight) {
                answers += QString::number(column + 1);
            }
        }
        return answers;
    }

private slots:
    void everyStepIsAsItsTextsSay_data() {
        QTest::addColumn<int>("index");
        QCOMPARE(allSteps().size(), kClaims.size());
        for (int index = 0; index < std::ssize(kClaims); ++index) {
            QTest::addRow("%d: %s", index, qPrintable(allSteps()[index].moves)) << index;
        }
    }

    void everyStepIsAsItsTextsSay() {
        QFETCH(int, index);
        const LessonStep step = allSteps()[index];
        const Claims& claims = kClaims.at(index);
        const Position position = step.line().end();
        const int answer = claims.answers[0] - '1';
        const Position answered = position.played(answer);
        QCOMPARE(resultsIn(position), claims.results);
        QCOMPARE(answersTo(step), claims.answers);
        QCOMPARE(threatsIn(position), claims.threats);
        QCOMPARE(threatsIn(answered), claims.threatsAfter);
        if (step.demand.kind == Demand::Kind::WinInTime) {
            QVERIFY(Worth::ofScore(position, m_solver.score(position).value()) == Worth::win(step.demand.moves));
        }
        QVERIFY(!claims.isForced || std::ssize(forcingLine(position, answer)) == (2 * step.demand.moves) - 1);
        QVERIFY(!claims.isZugzwang || forcingLine(answered.withTurn(position.toMove())).empty());

        // No text names a cell about which nothing has been proved.
        QString known = QString(claims.threats) + claims.threatsAfter;
        for (const char digit : std::string_view(claims.answers)) {
            known += Wording::cell(position.landingCell(digit - '1'));
        }
        static const QRegularExpression cellName(R"(\b[a-g][1-6]\b)");
        for (const QRegularExpressionMatch& cell : cellName.globalMatch(step.question + u' ' + step.answer)) {
            QVERIFY2(known.contains(cell.captured()), qPrintable(cell.captured()));
        }
    }

    void answeringOnTopWinsAgainstEveryReply() {
        const std::vector<LessonStep> steps = allSteps();
        const auto step = std::ranges::find(steps, LessonStep::Aid::OnTop, &LessonStep::aid);
        QVERIFY(step != steps.end());
        std::set<Bitboard> seen;
        QVERIFY(onTopWins(step->line().end().played(step->line().moves.back()), seen));
    }

    void theTaughtPlanWinsAndEachStepCallsOnItsOwnMark() {
        const Plan& plan = Lessons::plan();
        std::set<Bitboard> seen;
        QVERIFY(planWins(plan, plan.start.played(plan.column), seen));
        std::vector<std::pair<PlanStep::Rule, int>> called;
        for (const LessonStep& step : allSteps()) {
            if (step.aid == LessonStep::Aid::Plan) {
                const PlanStep next = nextStep(plan, step.line().end(), step.line().moves.back());
                called.emplace_back(next.rule, next.columns.front() + 1);
            }
        }
        using enum PlanStep::Rule;
        QVERIFY((called == decltype(called){{Answer, 1}, {Answer, 5}, {Order, 7}, {Block, 7}, {Answer, 2}}));
    }

    void theStarterGetsTheOddRowsOfTheLastColumn() {
        const Position lastColumn = after("734456634335656654473355476777111111");
        QVERIFY(lastColumn.legalMoves() == std::vector{1} && lastColumn.columnHeight(1) == 0);
        QCOMPARE(lastColumn.toMove(), Player::One);
        QVERIFY(lastColumn.cellsOf(ownRows(Position(), Player::One) & lastColumn.columnCells(1)) ==
                std::vector<Cell>({{1, 0}, {1, 2}, {1, 4}}));
    }

    void mostFoursPassThroughTheCentre() {
        const Position board;
        std::array<int, 7> fours{};
        for (const Cell cell : board.cellsOf(board.allCells())) {
            for (const int step : board.directions()) {
                Bitboard four = board.bit(cell);
                four |= four << step;
                four |= four << (2 * step);
                for (const int column : (four & ~board.allCells()) == 0 ? columnsOf(board, four) : std::vector<int>{}) {
                    ++fours.at(column);
                }
            }
        }
        QCOMPARE(std::ranges::count_if(fours, [&](int count) { return count >= fours[3]; }), 1);
    }
};

QTEST_GUILESS_MAIN(TestConnect4Course)
#include "test_connect4_course.moc"
