// Makes the Connect Four opening books. See docs/internals/solver.md.

#include "engine/connect4/exact/cache.h"
#include "engine/connect4/exact/probe.h"
#include "engine/connect4/exact/score_range.h"
#include "tools/arguments.h"
#include "tools/book_plan.h"

#include <atomic>
#include <future>
#include <iostream>
#include <set>
#include <string>

namespace {

using namespace parlour::connect4;
using namespace parlour::connect4::tools;

constexpr const char* kUsage = "Usage: parlour-make-book popular 7x6 JOURNAL THREADS MEGABYTES DISCS ENTRIES\n"
                               "       parlour-make-book costly WxH JOURNAL THREADS MEGABYTES DISCS NODES\n"
                               "       parlour-make-book write WxH JOURNAL BOOK\n"
                               "Both kinds of book hold every position of up to DISCS discs. A run can be stopped at\n"
                               "any time, and goes on from what JOURNAL holds.\n";
/// Popular positions are chosen this many at a time, each time in the light of all the scores so far.
constexpr std::size_t kRoundSize = 10000;

class Generator {
public:
    Generator(Size board, const std::string& journal, std::size_t threads, std::size_t megabytes)
        : m_board(board), m_journal(journal, board), m_table(megabytes << 20U), m_threads(threads) {
        if (megabytes == 0 || threads == 0 || m_table.data() == nullptr) {
            throw std::runtime_error("cannot work with that many threads and megabytes");
        }
    }

    void addAllUpTo(int mostDiscs) {
        solveAll(positionsWith(m_board, mostDiscs));
        for (int discs = mostDiscs - 1; discs >= 0; --discs) {
            deriveAll(positionsWith(m_board, discs));
        }
    }

    void addPopular(std::size_t entries) {
        for (auto records = m_journal.records(); records.size() < entries; records = m_journal.records()) {
            solveAll(mostWantedPositions(records, std::min(kRoundSize, entries - records.size())));
        }
    }

    /// Adds the children of every position that took more than `nodes`, and so on with theirs.
    void addChildrenOfCostly(std::uint64_t nodes) {
        for (std::set<BoardBook::Key> wanted;; wanted.clear()) {
            const auto records = m_journal.records();
            for (const auto& [key, record] : records) {
                if (record.nodes > nodes) {
                    const Keys children = missingChildren(BoardBook::positionOf(m_board, key), records);
                    wanted.insert(children.begin(), children.end());
                }
            }
            if (wanted.empty()) {
                return;
            }
            solveAll({wanted.begin(), wanted.end()});
        }
    }

private:
    /// Each thread takes positions of its own; they help one another through the table.
    void solveAll(const Keys& keys) {
        std::cerr << "solving " << keys.size() << " positions\n";
        std::atomic<std::size_t> next = 0;
        std::vector<std::future<void>> workers(m_threads);
        for (auto& worker : workers) {
            worker = std::async(std::launch::async, [&] {
                const exact::TableMemory cache(exact::kCacheBytes);
                for (std::size_t i = next++; i < keys.size(); i = next++) {
                    if (!m_journal.find(keys[i])) {
                        m_journal.add(keys[i], solve(BoardBook::positionOf(m_board, keys[i]), cache));
                    }
                }
            });
        }
        for (auto& worker : workers) {
            worker.get();
        }
    }

    [[nodiscard]] BookJournal::Record solve(const Position& position, const exact::TableMemory& cache) const {
        exact::ScoreRange range(position);
        std::uint64_t nodes = 0;
        while (!range.isExact()) {
            const exact::ProbeResult result =
                exact::probe(position, range.nextBound(), {.table = &m_table, .cache = &cache});
            range.narrow(result.value.value());
            nodes += result.nodes;
        }
        return {range.lowest(), nodes};
    }

    void deriveAll(const Keys& keys) {
        const auto records = m_journal.records();
        for (const BoardBook::Key key : keys) {
            if (!records.contains(key)) {
                m_journal.add(key, {scoreFromChildren(BoardBook::positionOf(m_board, key), records).value(), 0});
            }
        }
    }

    Size m_board;
    BookJournal m_journal;
    exact::TableMemory m_table;
    std::size_t m_threads;
};

/// Refuses to write a book in which a position disagrees with its children.
void writeBook(Size board, const std::string& journal, const std::string& path) {
    if (!std::filesystem::exists(journal)) {
        throw std::runtime_error("there is no " + journal);
    }
    const auto records = BookJournal(journal, board).records();
    BoardBook::Scores scores;
    for (const auto& [key, record] : records) {
        if (scoreFromChildren(BoardBook::positionOf(board, key), records).value_or(record.score) != record.score) {
            throw std::runtime_error("position " + std::to_string(key) + " disagrees with its children");
        }
        scores.emplace(key, record.score);
    }
    const std::vector<std::uint8_t> bytes = BoardBook::encode(board, scores);
    std::ofstream file(path, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    if (!file.flush()) {
        throw std::runtime_error("cannot write " + path);
    }
    std::cerr << scores.size() << " entries, " << bytes.size() << " bytes\n";
}

bool run(const std::vector<std::string>& arguments) {
    if (arguments.size() < 2) {
        return false;
    }
    const Size board = sizeArgument(arguments[1]);
    if (!BoardBook::canHold(board)) {
        throw std::runtime_error("that board is too large for a book");
    }
    if (arguments.size() == 4 && arguments[0] == "write") {
        writeBook(board, arguments[2], arguments[3]);
        return true;
    }
    const bool popular = arguments[0] == "popular" && board == Size{};
    if (arguments.size() != 7 || (!popular && arguments[0] != "costly")) {
        return false;
    }
    Generator generator(board, arguments[2], std::stoul(arguments[3]), std::stoul(arguments[4]));
    generator.addAllUpTo(std::stoi(arguments[5]));
    if (popular) {
        generator.addPopular(std::stoul(arguments[6]));
    } else {
        generator.addChildrenOfCostly(std::stoull(arguments[6]));
    }
    return true;
}

} // namespace

int main(int argc, char** argv) {
    try {
        if (!run({argv + 1, argv + argc})) {
            std::cerr << kUsage;
            return 2;
        }
    } catch (const std::exception& error) {
        std::cerr << "parlour-make-book: " << error.what() << '\n';
        return 1;
    }
    return 0;
}
