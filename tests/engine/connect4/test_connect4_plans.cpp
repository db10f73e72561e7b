#include "engine/connect4/coach/best_play.h"
#include "engine/connect4/coach/computer_player.h"
#include "engine/connect4/coach/explanation.h"
#include "engine/connect4/games.h"
#include "engine/connect4/plans/planner.h"
#include "engine/connect4/plans/sparring.h"

#include <QTest>

#include <algorithm>
#include <map>
#include <set>

using namespace parlour;
using namespace parlour::connect4;

namespace {

/// Plays a plan against every reply, by the public rules alone.
class PlanCheck {
public:
    explicit PlanCheck(const Plan& plan) : m_plan(&plan) {}

    bool holds() { return holdsAfter(m_plan->start.played(m_plan->column)); }

private:
    bool endsWell(const Position& end) const { return end.winner() ? end.winner() == m_plan->owner() : !m_plan->wins; }

    bool holdsAfter(const Position& position) {
        if (position.isOver()) {
            return endsWell(position);
        }
        return !m_seen.insert(position.key()).second || std::ranges::all_of(position.legalMoves(), [&](int reply) {
            const Position next = position.played(reply);
            return next.isOver() ? endsWell(next)
                                 : std::ranges::all_of(nextStep(*m_plan, next, reply).columns,
                                                       [&](int column) { return holdsAfter(next.played(column)); });
        });
    }

    const Plan* m_plan;
    std::set<Bitboard> m_seen;
};

bool makesFour(const Position& position, Player player, int column) {
    return position.canPlay(column) && position.withDisc(column, player).hasFour(player);
}

bool hasFourToMake(const Position& position, Player player) {
    return std::ranges::any_of(position.legalMoves(), [&](int column) { return makesFour(position, player, column); });
}

/// The line ends in its first mover's four, and the defender never has a four to make or a move but the block.
bool isForced(Position position, const std::vector<int>& line) {
    const Player attacker = position.toMove();
    for (const int column : line) {
        if (position.isOver() || (position.toMove() != attacker && (!makesFour(position, attacker, column) ||
                                                                    hasFourToMake(position, opponent(attacker))))) {
            return false;
        }
        position = position.played(column);
    }
    return position.winner() == attacker;
}

/// On the standard board, in a game that player 1 started.
bool waitsOnOwnRow(const Threat& threat, const Position& position) {
    const bool isOdd = (threat.cell.row + 1) % 2 == 1;
    return threat.cell.row > position.columnHeight(threat.cell.column) &&
           threat.kind == (isOdd ? Threat::Kind::Odd : Threat::Kind::Even) && isOdd == (threat.owner == Player::One);
}

bool threatens(const Position& position, Player player, Cell cell) {
    return (position.threats(player) & position.bit(cell)) != 0;
}

bool isSpoilt(const Threat& threat, const Position& position, int column) {
    const Position next = position.played(column);
    const bool isUseless = std::ranges::any_of(threatsOf(next), [&](const Threat& left) {
        return left.cell == threat.cell && left.owner == threat.owner && left.kind == Threat::Kind::Useless;
    });
    return threat.owner == next.toMove() && waitsOnOwnRow(threat, next) &&
           threatens(position.withDisc(column, threat.owner), threat.owner, threat.cell) &&
           (isUseless || !threatens(next, threat.owner, threat.cell));
}

} // namespace

class TestConnect4Plans : public QObject {
    Q_OBJECT

    Solver m_solver{{.threads = 1, .memoryMegabytes = 32}};

    int scoreOf(const Position& position, int column) { return -m_solver.score(position.played(column)).value(); }

    bool isBestPlay(Position position, const std::vector<int>& line) {
        for (const int column : line) {
            if (scoreOf(position, column) != m_solver.score(position).value()) {
                return false;
            }
            position = position.played(column);
        }
        return true;
    }

    /// Checks an explanation by playing the moves that it speaks of.
    bool isTrue(const Explanation& why, const Position& position, int column) {
        const Player mover = position.toMove();
        const Position next = position.played(column);
        switch (why.kind) {
        case Explanation::Kind::WinsNow:
            return next.winner() == mover && why.cells.size() >= 3;
        case Explanation::Kind::BlocksFour:
            return makesFour(position, opponent(mover), column) && why.cells.size() >= 3;
        case Explanation::Kind::TwoThreats:
            return why.cells.size() >= 2 && std::ranges::all_of(next.legalMoves(), [&](int reply) {
                       return hasFourToMake(next.played(reply), mover);
                   });
        case Explanation::Kind::Forces:
            return why.line.front() == column && isForced(position, why.line);
        case Explanation::Kind::StopsForcing:
            return isForced(position.withTurn(opponent(mover)), why.line) && forcingLine(next).empty();
        case Explanation::Kind::MakesThreat:
            return threatens(next, mover, why.threat->cell) && !threatens(position, mover, why.threat->cell) &&
                   why.threat->owner == mover && waitsOnOwnRow(*why.threat, next);
        case Explanation::Kind::SpoilsThreat:
            return isSpoilt(*why.threat, position, column);
        case Explanation::Kind::FollowsPlan:
            return why.plan->column == column && why.plan->wins == (scoreOf(position, column) > 0) &&
                   (position.emptyCount() > 20 || PlanCheck(*why.plan).holds());
        case Explanation::Kind::LeadsTo:
            return why.aim->owner == (scoreOf(position, column) < 0 ? opponent(mover) : mover) &&
                   why.aim->four.size() == (scoreOf(position, column) == 0 ? 0U : 4U) &&
                   std::ranges::none_of(why.aim->four,
                                        [&](Cell cell) { return next.at(cell) == opponent(why.aim->owner); });
        case Explanation::Kind::AvoidsWorse:
            return why.line.size() >= 2 && why.line.front() == why.alternative->column &&
                   scoreOf(position, why.line.front()) < scoreOf(position, column) &&
                   Worth::ofScore(position, scoreOf(position, why.line.front())) == why.alternative->worth &&
                   isBestPlay(position.played(why.line.front()), {why.line.begin() + 1, why.line.end()});
        case Explanation::Kind::None:
            break;
        }
        return why.cells.empty();
    }

    Analysis solved(const Position& position) {
        Analysis analysis{position};
        for (const int column : position.legalMoves()) {
            analysis.moves.push_back({column, Worth::ofScore(position, scoreOf(position, column))});
        }
        for (Position next = position; position.discCount() < 16 && !next.isOver();
             next = next.played(analysis.bestLine.back())) {
            analysis.bestLine.push_back(next == position ? analysis.best().column : m_solver.bestMove(next)->column);
        }
        return analysis;
    }

private slots:
    void stepsComeInTheirOrder() {
        const Plan plan{after("44"), 0, true, {{{1, 0}, {6, 0}}, {{2, 1}, {4, 2}}}, {{5, 1}, {3, 2}}};
        const auto step = [&](const char* moves) {
            const PlanStep next = nextStep(plan, after(moves), std::string_view(moves).back() - '1');
            return std::pair(next.rule, next.columns);
        };
        using Rule = PlanStep::Rule;
        QVERIFY(step("44") == std::pair(Rule::Begin, std::vector{0}));
        QVERIFY(step("44121212") == std::pair(Rule::Win, std::vector{0}));
        QVERIFY(step("44121272") == std::pair(Rule::Block, std::vector{1}));
        QVERIFY(step("4412") == std::pair(Rule::Answer, std::vector{6}));
        QVERIFY(step("4416") == std::pair(Rule::Order, std::vector{5}));
        QVERIFY(step("4433") == std::pair(Rule::Order, std::vector{3}));
        QVERIFY(step("4414").first == Rule::Any);
        QCOMPARE(plan.ruleCount(), 4);
    }

    void plansHoldAndClaimTheTrueResult() {
        Random random(1);
        int open = 0;
        int found = 0;
        for (int round = 0; round < 90; ++round) {
            const Size size = round % 3 == 0 ? Size{} : Size{random.between(4, 9), random.between(4, 6)};
            const Position position = randomPosition(size, std::max(size.area() - random.between(1, 16), 0), random);
            const int score = m_solver.score(position).value();
            const std::optional<Plan> plan = findPlan(position, m_solver).value();
            open += score >= 0 ? 1 : 0;
            found += plan ? 1 : 0;
            QVERIFY(!plan || (score >= 0 && plan->wins == (score > 0) && PlanCheck(*plan).holds()));
        }
        QVERIFY(open > 50 && found >= open - 2);
    }

    void aPlanIsShortRepeatableAndNeedsItsRules() {
        const Position position = after("3444433364637766664521317");
        const Plan plan = findPlan(position, m_solver).value().value();
        QVERIFY(!plan.wins && plan.ruleCount() <= 3 && PlanCheck(plan).holds());
        QVERIFY(plan == findPlan(position, m_solver).value());
        QVERIFY(!PlanCheck(Plan{position, plan.column, false}).holds());
    }

    void aPlanThatNeedsRoomIsFound() {
        const std::optional<Plan> plan = searchPlan(after("3553334231"), {4, 1}, true);
        QVERIFY(plan && PlanCheck(*plan).holds());
    }

    void followingAPlanBeatsPerfectAndTheHardestReplies() {
        const Plan plan = findPlan(after("633336474644"), m_solver).value().value();
        Random random(2);
        for (int game = 0; game < 6; ++game) {
            Position position = plan.start.played(plan.column);
            while (!position.isOver()) {
                const int reply = game % 2 == 0 ? hardestReply(plan, position, random)
                                                : chooseMove(position, Level::Perfect, m_solver, random).value().column;
                position = position.played(reply);
                position = position.played(random.pick(nextStep(plan, position, reply).columns));
            }
            QVERIFY(position.winner() == plan.owner());
        }
    }

    void theOutlineNamesColumnsRowsAndTheFour() {
        // Player 2 has c2 and d2, plays a2, and is given b2 by answering on top.
        Plan plan{after("4313747"), 0, true};
        for (const int column : {1, 4}) {
            for (const int row : {0, 2, 4}) {
                plan.pairs.push_back({{column, row}, {column, row + 1}});
            }
        }
        plan.pairs.push_back({{5, 2}, {5, 3}});
        plan.pairs.push_back({{5, 0}, {6, 0}});
        const PlanOutline outline = outlineOf(plan);
        QVERIFY(outline.onTop == std::vector({1, 4}) && outline.partly == std::vector{5});
        QVERIFY(outline.never == std::vector({0, 2, 3, 6}) && outline.apart.size() == 1);
        QVERIFY(outline.takesEvenRows == true);
        QVERIFY(outline.four == std::vector<Cell>({{0, 1}, {1, 1}, {2, 1}, {3, 1}}) && outline.fourIsOnTop);
    }

    void aSearchCanBeCancelled() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!searchPlan(after("633336474644"), {3}, true, source.get_token()));
        QCOMPARE(findPlan(after("633336474644"), m_solver, {source.get_token()}).error(), SolveError::Cancelled);
    }

    void threatsAreOddEvenOrUseless() {
        // Rows 1 to 3 of columns b to d: mixed, player 2's, player 1's.
        Position built;
        for (const int column : {1, 2, 3}) {
            built = built.withDisc(column, column == 2 ? Player::Two : Player::One)
                        .withDisc(column, Player::Two)
                        .withDisc(column, Player::One);
        }
        built = built.withDisc(4, Player::Two);
        QVERIFY(threatsOf(built) == std::vector<Threat>({{{0, 2}, Player::One, Threat::Kind::Useless, true},
                                                         {{4, 2}, Player::One, Threat::Kind::Useless, true},
                                                         {{0, 1}, Player::Two, Threat::Kind::Even, true},
                                                         {{4, 1}, Player::Two, Threat::Kind::Immediate, true}}));
    }

    void nineHintsInTenSayWhatTheMoveDoesAndAllAreTrue() {
        Random random(3);
        std::map<Explanation::Kind, int> counts;
        int hints = 0;
        for (int game = 0; game < qMax(4, qEnvironmentVariableIntValue("PARLOUR_HINT_GAMES")); ++game) {
            const std::array levels{kLevels.at(random.between(1, 3)), kLevels.at(random.between(1, 3))};
            for (Position position; !position.isOver();) {
                if (position.discCount() >= 8) {
                    const Analysis analysis = solved(position);
                    const Explanation why = explain(analysis, m_solver);
                    const int best = std::clamp(scoreOf(position, analysis.best().column), -1, 1);
                    const auto asGood = std::ranges::count_if(
                        position.legalMoves(), [&](int column) { return scoreOf(position, column) >= best; });
                    QVERIFY2(isTrue(why, position, why.move.column), qPrintable(QString::number(hints)));
                    QCOMPARE(std::clamp(scoreOf(position, why.move.column), -1, 1), best);
                    QVERIFY(!why.isOnlyMove || (best >= 0 && asGood == 1));
                    ++counts[why.kind];
                    ++hints;
                }
                position = position.played(
                    chooseMove(position, levels.at(position.discCount() % 2), m_solver, random).value().column);
            }
        }
        for (const auto& [kind, count] : counts) {
            qInfo("Kind %d: %d of %d hints", static_cast<int>(kind), count, hints);
        }
        QVERIFY(counts.size() >= 7);
        QVERIFY(10 * counts[Explanation::Kind::None] <= hints);
    }
};

QTEST_APPLESS_MAIN(TestConnect4Plans)
#include "test_connect4_plans.moc"
