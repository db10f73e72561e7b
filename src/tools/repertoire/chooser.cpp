#include "tools/repertoire/chooser.h"

#include "engine/connect4/threats.h"

#include <cmath>
#include <set>

namespace parlour::connect4::tools {
namespace {

constexpr double kUnlimited = std::numeric_limits<double>::infinity();
constexpr double kFactCost = 0.04; ///< A position costs 1.
constexpr double kTypicalPlan = 1 + (5 * kFactCost);
constexpr double kRounding = 1e-6;

/// What a move of this difficulty costs beyond one plan, as fitted to a first repertoire.
double guessFor(const Branch& branch) {
    return std::pow(static_cast<double>(branch.difficulty.value_or(0)) / 80, 0.66);
}

double ownCost(const RedTurn& turn, Choice choice) {
    if (choice.byPlan) {
        return 1 + (kFactCost * choice.branch->plan.value().factCount());
    }
    return turn.mustBlock ? 0 : 1 + kFactCost;
}

} // namespace

Chooser::Chooser(GameGraph& graph, Solver& solver, std::string start, std::function<void(const Chooser&)> improved)
    : m_graph(&graph), m_hunter(graph, solver), m_start(std::move(start)), m_improved(std::move(improved)),
      m_leastCost(kUnlimited), m_pass(graph.passes()) {}

void Chooser::prefer(const RepertoireEntry& entry) {
    Branch& branch = m_graph->branchAfter(entry.moves + std::to_string(entry.move.column + 1));
    if (const auto& plan = entry.move.plan; plan && (!branch.plan || plan->factCount() < branch.plan->factCount())) {
        Plan turned = plan->start.played(plan->column) == branch.position ? *plan : plan->mirrored();
        turned.column = branch.moves.back() - '1';
        turned.start = positionAfter(branch.moves.substr(0, branch.moves.size() - 1)).value();
        m_graph->keepPlan(branch, turned);
    }
    m_graph->turnAfter(entry.moves).choice = {&branch, entry.move.plan.has_value()};
}

double Chooser::estimate(RedTurn& turn) {
    if (turn.uses > 0) {
        return 0;
    }
    if (turn.estimatedAt == m_estimates) {
        return turn.estimate;
    }
    double least = kUnlimited;
    if (turn.choice.branch != nullptr) {
        least = estimate(turn, turn.choice);
    }
    for (Branch* branch : m_graph->branchesOf(turn)) {
        if (branch->plan) {
            least = std::min(least, ownCost(turn, {branch, true}));
        } else if (branch->difficulty && turn.choice.branch == nullptr) {
            least =
                std::min(least, turn.effort > 0 ? estimate(turn, {branch, false}) : kTypicalPlan + guessFor(*branch));
        }
    }
    turn.estimatedAt = m_estimates;
    return turn.estimate = least == kUnlimited ? kTypicalPlan : least;
}

double Chooser::estimate(const RedTurn& turn, Choice choice) {
    double cost = ownCost(turn, choice);
    if (choice.byPlan) {
        return cost;
    }
    const std::vector<RedTurn*>& replies = m_graph->repliesTo(*choice.branch);
    for (RedTurn* reply : replies) {
        const bool isKnown =
            reply->uses > 0 || reply->isMeasured || reply->choice.branch != nullptr || shortestPlan(*reply);
        cost += isKnown ? estimate(*reply)
                        : kTypicalPlan + (guessFor(*choice.branch) / static_cast<double>(replies.size()));
    }
    return cost;
}

double Chooser::spread() const {
    return 6 * std::pow(1.7, m_pass);
}

std::optional<Choice> Chooser::shortestPlan(RedTurn& turn) {
    std::optional<Choice> best;
    for (Branch* branch : m_graph->branchesOf(turn)) {
        if (branch->plan && (!best || ownCost(turn, {branch, true}) < ownCost(turn, *best))) {
            best = {branch, true};
        }
    }
    return best;
}

std::vector<std::pair<double, Choice>> Chooser::ranked(RedTurn& turn) {
    std::vector<std::pair<double, Choice>> choices;
    if (const std::optional<Choice> plan = shortestPlan(turn)) {
        choices.emplace_back(0, *plan);
    } else {
        m_graph->easiestOf(turn, spread());
    }
    for (Branch* branch : m_graph->branchesOf(turn)) {
        if (branch->difficulty) {
            choices.emplace_back(0, Choice{branch, false});
        }
    }
    // A guess is rough, so for every serious rival it is replaced by the guesses for its replies.
    constexpr double kLargeCost = 20;
    for (std::set<const Branch*> looked;;) {
        ++m_estimates;
        for (auto& [cost, choice] : choices) {
            cost = estimate(turn, choice);
        }
        std::ranges::stable_sort(choices, {}, [](const auto& entry) { return entry.first; });
        const double serious = choices.at(0).first * (choices[0].first > kLargeCost ? 2.2 : 1.3);
        const auto rival = std::ranges::find_if(choices, [&](const auto& entry) {
            return !entry.second.byPlan && entry.first <= serious && looked.insert(entry.second.branch).second;
        });
        if (choices[0].second.byPlan || choices.size() == 1 || rival == choices.end()) {
            return choices;
        }
        for (RedTurn* reply : m_graph->repliesTo(*rival->second.branch)) {
            if (!reply->isMeasured && !shortestPlan(*reply)) {
                m_graph->easiestOf(*reply, 1);
            }
        }
    }
}

bool Chooser::mayHavePlan(Branch& branch) {
    // A plan is also one for each reply, where it would have been easier to find.
    return std::ranges::none_of(m_graph->repliesTo(branch), [this](RedTurn* reply) {
        const bool needsNone = reply->choice.branch != nullptr && m_graph->repliesTo(*reply->choice.branch).empty();
        return reply->effort > 1 && !needsNone && !shortestPlan(*reply);
    });
}

void Chooser::hunt(RedTurn& turn, double gain) {
    constexpr double kFirstEffort = 120'000;
    constexpr double kLeastEffort = 100'000;
    constexpr double kGrowth = 1.6;
    constexpr double kDoubtfulDifficulty = 3'000; ///< Beyond this, a plan is ever less likely to exist.
    constexpr int kFewestDiscs = 4;
    const double effort = kFirstEffort * std::pow(kGrowth, m_pass) * gain;
    if (turn.position.discCount() < kFewestDiscs || effort < kLeastEffort) {
        return;
    }
    std::vector<Branch*> hopeful = m_graph->easiestOf(turn, spread());
    std::erase_if(hopeful, [this](Branch* branch) { return !branch->plan && !mayHavePlan(*branch); });
    if (!hopeful.empty()) {
        const double doubt = static_cast<double>(hopeful.front()->difficulty.value_or(0)) / kDoubtfulDifficulty;
        m_hunter.hunt(turn, hopeful, static_cast<std::uint64_t>(effort / std::pow(1 + doubt, 0.85)));
    }
}

bool Chooser::use(RedTurn& turn, double limit) {
    if (turn.uses == 0) {
        Choice choice = turn.choice;
        if (choice.branch == nullptr) {
            if (!shortestPlan(turn)) {
                // Most of what is tried is given up again, so a first look stays short.
                const double gain = (5 * kTypicalPlan) + guessFor(*m_graph->easiestOf(turn, 1).at(0));
                hunt(turn, gain / std::pow(1.35, m_pass));
            }
            choice = ranked(turn).at(0).second;
        }
        if (!choose(turn, choice, limit)) {
            return false;
        }
    }
    ++turn.uses;
    return true;
}

bool Chooser::choose(RedTurn& turn, Choice choice, double limit) {
    const double own = ownCost(turn, choice);
    const std::vector<RedTurn*> replies = choice.byPlan ? std::vector<RedTurn*>() : m_graph->repliesTo(*choice.branch);
    const auto leastFrom = [&](std::size_t first) {
        const auto isNew = [](const RedTurn* reply) { return reply->uses == 0 && !reply->mustBlock; };
        return own + ((1 + (3 * kFactCost)) *
                      static_cast<double>(std::count_if(replies.begin() + first, replies.end(), isNew)));
    };
    std::size_t used = 0;
    const auto fits = [&] { return m_cost + leastFrom(used) <= limit; };
    while (used < replies.size() && fits() && use(*replies[used], limit - leastFrom(used + 1))) {
        ++used;
    }
    if (used < replies.size() || !fits()) {
        Choices undone;
        std::for_each_n(replies.begin(), used, [&](RedTurn* reply) { release(*reply, undone); });
        return false;
    }
    turn.choice = choice;
    turn.paid = own;
    m_cost += own;
    return true;
}

void Chooser::release(RedTurn& turn, Choices& undone) {
    if (--turn.uses == 0) {
        std::ranges::copy(unchoose(turn), std::back_inserter(undone));
    }
}

Chooser::Choices Chooser::unchoose(RedTurn& turn) {
    Choices undone{{&turn, turn.choice}};
    m_cost -= turn.paid;
    if (!turn.choice.byPlan) {
        for (RedTurn* reply : m_graph->repliesTo(*turn.choice.branch)) {
            release(*reply, undone);
        }
    }
    return undone;
}

void Chooser::restore(const Choices& undone) {
    for (const auto& [turn, choice] : undone) {
        turn->choice = turn->uses == 0 ? choice : turn->choice;
    }
    choose(*undone.front().first, undone.front().second, kUnlimited);
}

double Chooser::sizeOf(RedTurn& turn) {
    const Choices undone = unchoose(turn);
    const double without = m_cost;
    restore(undone);
    return m_cost - without;
}

double Chooser::shareOf(RedTurn& turn) {
    double share = turn.paid;
    if (!turn.choice.byPlan) {
        for (RedTurn* reply : m_graph->repliesTo(*turn.choice.branch)) {
            share += shareOf(*reply) / reply->uses;
        }
    }
    return share;
}

void Chooser::settle(RedTurn& turn, std::set<const RedTurn*>& settled, Choices& plans) {
    if (!settled.insert(&turn).second) {
        return;
    }
    if (!turn.choice.byPlan) {
        for (RedTurn* reply : m_graph->repliesTo(*turn.choice.branch)) {
            settle(*reply, settled, plans);
        }
        return;
    }
    for (Branch* branch : m_graph->branchesOf(turn)) {
        // If every reply is won already, so is the move.
        const auto isUsed = [](const RedTurn* reply) { return reply->uses > 0; };
        if (turn.choice.byPlan && std::ranges::all_of(m_graph->repliesTo(*branch), isUsed)) {
            plans.push_back(unchoose(turn).front());
            choose(turn, {branch, false}, kUnlimited);
        }
    }
}

Chooser::Choices Chooser::settle() {
    std::set<const RedTurn*> settled;
    Choices plans;
    settle(m_graph->turnAfter(m_start), settled, plans);
    return plans;
}

void Chooser::tryInstead(RedTurn& turn, Choice other) {
    // What is new has had less work than what it is to replace, and may shrink yet.
    const double slack = 0.25 + (0.08 * m_pass);
    const double before = m_cost;
    const Choices undone = unchoose(turn);
    if (choose(turn, other, before + (slack * (before - m_cost)))) {
        polishReplies(turn);
        const double with = m_cost;
        const Choices tried = unchoose(turn);
        restore(undone);
        if (with < m_cost - kRounding) {
            unchoose(turn);
            restore(tried);
        }
    } else {
        restore(undone);
    }
    report();
}

void Chooser::polishReplies(RedTurn& turn) {
    if (!turn.choice.byPlan) {
        for (RedTurn* reply : m_graph->repliesTo(*turn.choice.branch)) {
            polish(*reply);
        }
    }
}

void Chooser::polish(RedTurn& turn) {
    if (std::exchange(turn.pass, m_pass) == m_pass) {
        return;
    }
    constexpr double kLikeliestGain = 20;
    polishReplies(turn);
    const std::optional<Choice> known = shortestPlan(turn);
    const double share = shareOf(turn);
    hunt(turn, known ? (ownCost(turn, *known) - 1 - (4 * kFactCost)) / 2 : std::min(share - 1, kLikeliestGain));
    // Replies that are shared go only when all who share them have plans. If that does not happen, settle() goes back.
    if (const std::optional<Choice> plan = shortestPlan(turn); plan && ownCost(turn, *plan) <= share + kRounding) {
        if (ownCost(turn, *plan) != turn.paid) {
            unchoose(turn);
            choose(turn, *plan, kUnlimited);
            report();
        }
        return;
    }

    const double largestToReplace = 30 * std::pow(3, m_pass - 1);
    const double hope = 1.1 + (0.15 * m_pass);
    const Choice first = turn.choice;
    const Choices undone = unchoose(turn);
    const auto others = ranked(turn);
    restore(undone);
    for (const auto& [cost, other] : others) {
        const double toBeat = sizeOf(turn);
        if (!other.byPlan && other.branch != first.branch && toBeat <= largestToReplace && cost < hope * toBeat) {
            tryInstead(turn, other);
        }
    }
}

void Chooser::complete() {
    use(m_graph->turnAfter(m_start), kUnlimited);
    report();
}

void Chooser::shrink() {
    ++m_pass;
    polish(m_graph->turnAfter(m_start));
    settle();
    report();
    m_graph->keepPasses(m_pass);
}

void Chooser::report() {
    const Choices plans = settle();
    if (m_cost < m_leastCost - kRounding) {
        m_leastCost = m_cost;
        m_improved(*this);
    }
    for (const auto& [turn, plan] : plans) {
        unchoose(*turn);
        choose(*turn, plan, kUnlimited);
    }
}

std::vector<RepertoireEntry> Chooser::entries() const {
    std::vector<RepertoireEntry> entries;
    std::set<const RedTurn*> seen;
    const std::function<void(const std::string&)> walk = [&](const std::string& moves) {
        const RedTurn& turn = m_graph->turnAfter(moves);
        if (!seen.insert(&turn).second) {
            return;
        }
        const Position position = positionAfter(moves).value();
        const Branch& branch = *turn.choice.branch;
        RepertoireMove move;
        while (!position.canPlay(move.column) ||
               mirrorlessKey(position.played(move.column)) != mirrorlessKey(branch.position)) {
            ++move.column;
        }
        const Position next = position.played(move.column);
        if (turn.choice.byPlan) {
            Plan plan = next == branch.position ? branch.plan.value() : branch.plan.value().mirrored();
            plan.start = position;
            plan.column = move.column;
            entries.push_back({moves, {move.column, plan}});
            return;
        }
        if (!turn.mustBlock) {
            entries.push_back({moves, move});
        }
        for (const int reply : columnsOf(next, safeMoves(next))) {
            walk(moves + std::to_string(move.column + 1) + std::to_string(reply + 1));
        }
    };
    walk(m_start);
    return entries;
}

} // namespace parlour::connect4::tools
