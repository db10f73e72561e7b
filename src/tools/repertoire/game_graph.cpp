#include "tools/repertoire/game_graph.h"

#include "engine/connect4/threats.h"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace parlour::connect4::tools {
namespace {

constexpr std::uint64_t kFewestNodes = 1'000;
constexpr std::uint64_t kMostNodes = 1'000'000;

template <typename Node>
Node& nodeAfter(std::unordered_map<std::uint64_t, Node>& nodes, std::string moves) {
    const Position position = positionAfter(moves).value();
    const auto [place, isNew] = nodes.try_emplace(mirrorlessKey(position));
    if (isNew) {
        if (isMirrored(position)) {
            std::ranges::transform(moves, moves.begin(),
                                   [](char digit) { return static_cast<char>('1' + '7' - digit); });
        }
        place->second.position = positionAfter(moves).value();
        place->second.moves = moves;
    }
    return place->second;
}

} // namespace

GameGraph::GameGraph(const std::filesystem::path& journal, Solver& solver) : m_solver(&solver) {
    std::uintmax_t whole = 0;
    std::ifstream file(journal, std::ios::binary);
    // A last line without its end was cut short.
    for (std::string line; std::getline(file, line) && !file.eof(); whole += line.size() + 1) {
        if (!read(line)) {
            throw std::runtime_error(journal.string() + " has a line that is no journal's: " + line);
        }
    }
    if (file.is_open() && whole > 0) {
        file.close();
        std::filesystem::resize_file(journal, whole);
    } else if (file.is_open() && std::filesystem::file_size(journal) > 0) {
        throw std::runtime_error(journal.string() + " is no journal");
    }
    m_journal.open(journal, std::ios::binary | std::ios::app);
    if (!m_journal) {
        throw std::runtime_error("cannot write " + journal.string());
    }
}

bool GameGraph::read(const std::string& line) {
    std::istringstream words(line);
    std::string kind;
    std::string moves;
    std::int64_t number = 0;
    words >> kind >> moves >> number;
    std::erase(moves, '-');
    if (!words || !positionAfter(moves)) {
        return false;
    }
    if (kind == "plan") {
        const auto entry = RepertoireEntry::fromLine(line.substr(kind.size()));
        branchAfter(moves + std::to_string(number)).plan = entry ? entry->move.plan : std::nullopt;
        return entry.has_value();
    }
    if (kind == "wins") {
        branchAfter(moves).wins = number != 0;
    } else if (kind == "difficulty") {
        branchAfter(moves).difficulty = number;
    } else if (kind == "tried") {
        branchAfter(moves).triedFor = number;
    } else if (kind == "effort") {
        turnAfter(moves).effort = number;
        turnAfter(moves).isMeasured = true;
    } else if (kind == "passes") {
        m_passes = static_cast<int>(number);
    } else {
        return false;
    }
    return true;
}

void GameGraph::write(const std::string& line) {
    if (!(m_journal << line << '\n' << std::flush)) {
        throw std::runtime_error("cannot write the journal");
    }
}

RedTurn& GameGraph::turnAfter(const std::string& moves) {
    RedTurn& turn = nodeAfter(m_turns, moves);
    turn.mustBlock = immediateThreats(turn.position, Player::Two) != 0;
    return turn;
}

Branch& GameGraph::branchAfter(const std::string& moves) {
    return nodeAfter(m_branches, moves);
}

const std::vector<Branch*>& GameGraph::branchesOf(RedTurn& turn) {
    if (turn.branches.empty()) {
        std::vector<int> columns = columnsOf(turn.position, safeMoves(turn.position));
        std::ranges::stable_sort(columns, {}, [](int column) { return std::abs(column - 3); });
        for (const int column : columns) {
            Branch* branch = &branchAfter(turn.moves + std::to_string(column + 1));
            if (std::ranges::count(turn.branches, branch) == 0) {
                turn.branches.push_back(branch);
            }
        }
    }
    return turn.branches;
}

const std::vector<RedTurn*>& GameGraph::repliesTo(Branch& branch) {
    if (!branch.replies) {
        std::vector<RedTurn*> replies;
        for (const int column : columnsOf(branch.position, safeMoves(branch.position))) {
            RedTurn* turn = &turnAfter(branch.moves + std::to_string(column + 1));
            if (std::ranges::count(replies, turn) == 0) {
                replies.push_back(turn);
            }
        }
        branch.replies = replies;
    }
    return *branch.replies;
}

bool GameGraph::wins(Branch& branch) {
    if (!branch.wins) {
        branch.wins = branch.plan || !m_solver->scoresAtLeast(branch.position, 0).value();
        write("wins " + branch.moves + (*branch.wins ? " 1" : " 0"));
    }
    return *branch.wins;
}

void GameGraph::measure(Branch& branch, std::uint64_t mostNodes) {
    constexpr std::uint64_t kCheapNodes = 10'000;
    // The solver with the book and the full table is quicker to rule a move out.
    if (branch.difficulty || (2 * branch.triedFor > mostNodes && mostNodes < kMostNodes) || branch.wins == false ||
        (mostNodes > kCheapNodes && !wins(branch))) {
        return;
    }
    Solver fresh({.threads = 1, .memoryMegabytes = mostNodes > kCheapNodes * 5 ? 16U : 1U});
    const auto refuted = fresh.scoresAtLeast(branch.position, 0, {{}, mostNodes});
    if (refuted && *refuted) {
        branch.wins = false;
        write("wins " + branch.moves + " 0");
    } else if (refuted || mostNodes >= kMostNodes) {
        branch.difficulty = refuted ? fresh.nodes() : 2 * kMostNodes;
        write("difficulty " + branch.moves + ' ' + std::to_string(*branch.difficulty));
    } else {
        branch.triedFor = mostNodes;
        write("tried " + branch.moves + ' ' + std::to_string(mostNodes));
    }
}

std::vector<Branch*> GameGraph::easiestOf(RedTurn& turn, double spread) {
    constexpr std::uint64_t kStep = 6;
    std::uint64_t enough = kMostNodes;
    const auto narrow = [&](const Branch* branch) {
        if (branch->difficulty) {
            const auto wanted = static_cast<std::uint64_t>(spread * static_cast<double>(*branch->difficulty + 20));
            enough = std::min(enough, wanted);
        }
    };
    std::ranges::for_each(branchesOf(turn), narrow);
    for (std::uint64_t nodes = kFewestNodes, last = 0; last < enough; last = nodes, nodes *= kStep) {
        for (Branch* branch : turn.branches) {
            measure(*branch, std::clamp(enough, kFewestNodes, nodes));
            narrow(branch);
        }
    }
    turn.isMeasured = true;
    std::vector<Branch*> easiest = turn.branches;
    std::erase_if(easiest, [&](const Branch* branch) {
        return !branch->difficulty || (*branch->difficulty > enough && enough < kMostNodes);
    });
    std::ranges::stable_sort(easiest, {}, &Branch::difficulty);
    return easiest;
}

void GameGraph::keepPlan(Branch& branch, const Plan& plan) {
    branch.plan = plan;
    write("plan " + RepertoireEntry{branch.moves.substr(0, branch.moves.size() - 1), {plan.column, plan}}.toLine());
}

void GameGraph::keepEffort(RedTurn& turn, std::uint64_t effort) {
    turn.effort = effort;
    write("effort -" + turn.moves + ' ' + std::to_string(effort));
}

void GameGraph::keepPasses(int passes) {
    m_passes = passes;
    write("passes - " + std::to_string(passes));
}

std::vector<const Branch*> GameGraph::planned() const {
    std::vector<const Branch*> branches;
    for (const auto& [key, branch] : m_branches) {
        if (branch.plan) {
            branches.push_back(&branch);
        }
    }
    return branches;
}

} // namespace parlour::connect4::tools
