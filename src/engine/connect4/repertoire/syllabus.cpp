#include "engine/connect4/repertoire/syllabus.h"

#include "engine/connect4/line.h"
#include "engine/connect4/threats.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace parlour::connect4 {
namespace {

Position endOf(const Moves& moves) {
    return std::accumulate(moves.begin(), moves.end(), Position(), std::mem_fn(&Position::played));
}

/// How readily people and programs play these moves as Yellow: the nearer the centre, the more.
double likelihoodOf(const Moves& moves) {
    constexpr std::array kLiking{1.0, 2.0, 4.0, 8.0, 4.0, 2.0, 1.0};
    double likelihood = 1;
    for (std::size_t ply = 1; ply < moves.size(); ply += 2) {
        likelihood *= kLiking.at(moves[ply]) / std::reduce(kLiking.begin(), kLiking.end());
    }
    return likelihood;
}

} // namespace

Moves mirroredMoves(Moves moves) {
    std::ranges::transform(moves, moves.begin(), [](int column) { return Size{}.width - 1 - column; });
    return moves;
}

Syllabus::Syllabus(const Repertoire& repertoire) : m_repertoire(&repertoire) {
    gather(Position());
    for (const Moves& first : branchesOf({})) {
        const std::vector<Moves> seconds = branchesOf(first);
        std::ranges::copy(seconds.empty() ? std::vector<Moves>{first} : seconds, std::back_inserter(m_defences));
    }
    putInOrder(m_defences);
    for (const Moves& branch : m_defences) {
        addChapters(branch);
    }
}

void Syllabus::addChapters(const Moves& branch) {
    if (entriesFrom(endOf(branch)).size() <= kLargestChapter) {
        m_chapters.push_back(branch);
        return;
    }
    for (const Moves& part : branchesOf(branch)) {
        addChapters(part);
    }
}

const Syllabus::Entries& Syllabus::gather(const Position& position) {
    const auto [place, isNew] = m_entriesFrom.try_emplace(mirrorlessKey(position));
    Entries& entries = place->second;
    const std::optional<RepertoireMove> move = isNew ? m_repertoire->moveIn(position) : std::nullopt;
    if (!move) {
        return entries;
    }
    if (const std::optional<std::size_t> index = m_repertoire->indexOf(position)) {
        entries.push_back(*index);
    }
    const Position opened = position.played(move->column);
    for (const int reply : move->plan ? std::vector<int>() : columnsOf(opened, safeMoves(opened))) {
        std::ranges::copy(gather(opened.played(reply)), std::back_inserter(entries));
    }
    std::ranges::sort(entries);
    entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
    return entries;
}

const Syllabus::Entries& Syllabus::entriesFrom(const Position& position) const {
    static const Entries kNone;
    const auto place = m_entriesFrom.find(mirrorlessKey(position));
    return place != m_entriesFrom.end() ? place->second : kNone;
}

Syllabus::Entries Syllabus::entriesOf(const Moves& branch) const {
    Entries entries = entriesFrom(endOf(branch));
    Position position;
    for (const int column : branch) {
        if (const std::optional<std::size_t> index = m_repertoire->indexOf(position)) {
            entries.push_back(*index);
        }
        position = position.played(column);
    }
    return entries;
}

bool Syllabus::isBranch(const Moves& moves) const {
    RepertoireGame game(*m_repertoire);
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        if (game.plan() || !tryMove(game.position(), moves[ply]) || (ply % 2 == 0 && !game.step().allows(moves[ply]))) {
            return false;
        }
        game.play(moves[ply]);
    }
    return m_repertoire->indexOf(game.position()).has_value();
}

void Syllabus::addBranches(const Moves& moves, std::vector<Moves>& branches) const {
    const Position position = endOf(moves);
    const std::optional<RepertoireMove> move = m_repertoire->moveIn(position);
    if (!move || move->plan) {
        return;
    }
    const Position opened = position.played(move->column);
    for (const int reply : columnsOf(opened, safeMoves(opened))) {
        Moves next = moves;
        next.insert(next.end(), {move->column, reply});
        if (m_repertoire->indexOf(opened.played(reply))) {
            branches.push_back(next);
        } else {
            addBranches(next, branches);
        }
    }
}

void Syllabus::putInOrder(std::vector<Moves>& branches) const {
    std::ranges::stable_sort(branches, std::greater(), [this](const Moves& branch) {
        return likelihoodOf(branch) * std::sqrt(static_cast<double>(entriesFrom(endOf(branch)).size()));
    });
    std::set<std::uint64_t> seen;
    std::erase_if(branches, [&](const Moves& branch) { return !seen.insert(mirrorlessKey(endOf(branch))).second; });
}

std::vector<Moves> Syllabus::branchesOf(const Moves& branch) const {
    std::vector<Moves> branches;
    addBranches(branch, branches);
    putInOrder(branches);
    return branches;
}

std::optional<Syllabus::Walk> Syllabus::walkIn(const Moves& branch,
                                               const std::function<bool(std::size_t)>& wanted) const {
    Moves line = branch;
    for (bool goesOn = true; goesOn;) {
        const std::vector<Moves> branches = branchesOf(line);
        const auto next = std::ranges::find_if(
            branches, [&](const Moves& moves) { return std::ranges::any_of(entriesFrom(endOf(moves)), wanted); });
        goesOn = next != branches.end();
        line = goesOn ? *next : line;
    }
    std::optional<Walk> walk;
    for (std::size_t length = 0; length <= line.size(); length += 2) {
        const Moves part(line.begin(), line.begin() + static_cast<std::ptrdiff_t>(length));
        if (const std::optional<std::size_t> index = m_repertoire->indexOf(endOf(part)); index && wanted(*index)) {
            walk = Walk{part, walk ? walk->given : length};
        }
    }
    return walk;
}

int Syllabus::defence(const Position& position, const std::function<double(std::size_t)>& need, Random& random) const {
    constexpr double kLeastWeight = 0.1;
    const Bitboard safe = safeMoves(position);
    const Bitboard blocks = immediateThreats(position, Player::One);
    const std::vector<int> replies = columnsOf(position, safe != 0 ? safe : blocks);
    int chosen = position.legalMoves().front();
    double total = 0;
    for (const int reply : replies) {
        const Entries& entries = entriesFrom(position.played(reply));
        const double weight = std::transform_reduce(entries.begin(), entries.end(), kLeastWeight, std::plus(), need);
        total += weight;
        chosen = random.unit() * total < weight ? reply : chosen;
    }
    return chosen;
}

const Syllabus& builtInSyllabus() {
    static const Syllabus syllabus(builtInRepertoire());
    return syllabus;
}

} // namespace parlour::connect4
