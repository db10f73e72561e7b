// Makes the Connect Four opening book. See docs/solver.md.

#include "engine/connect4/exact/probe.h"
#include "engine/connect4/exact/score_range.h"
#include "tools/book_plan.h"

#include <atomic>
#include <future>
#include <iostream>
#include <string>

namespace {

using namespace parlour::connect4;
using namespace parlour::connect4::tools;

constexpr const char* kUsage = "Usage: parlour-make-book solve JOURNAL ENTRIES THREADS MEGABYTES\n"
                               "       parlour-make-book write JOURNAL BOOK\n"
                               "solve can be stopped at any time, and goes on from what JOURNAL holds.\n";
/// The book has every position of up to this many discs.
constexpr int kCompleteDiscs = 8;
/// Further positions are chosen this many at a time, each time in the light of all the scores so far.
constexpr std::size_t kRoundSize = 10000;

class Generator {
public:
    Generator(const std::string& journal, std::size_t threads, std::size_t megabytes)
        : m_journal(journal), m_table(megabytes << 20U), m_threads(threads) {
        if (megabytes == 0 || threads == 0 || m_table.data() == nullptr) {
            throw std::runtime_error("cannot work with that many threads and megabytes");
        }
    }

    void run(std::size_t entries) {
        solveAll(positionsWith(kCompleteDiscs));
        for (int discs = kCompleteDiscs - 1; discs >= 0; --discs) {
            deriveAll(positionsWith(discs));
        }
        for (auto records = m_journal.records(); records.size() < entries; records = m_journal.records()) {
            solveAll(mostWantedPositions(records, std::min(kRoundSize, entries - records.size())));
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
                for (std::size_t i = next++; i < keys.size(); i = next++) {
                    if (!m_journal.find(keys[i])) {
                        m_journal.add(keys[i], solve(OpeningBook::positionOf(keys[i])));
                    }
                }
            });
        }
        for (auto& worker : workers) {
            worker.get();
        }
    }

    [[nodiscard]] BookJournal::Record solve(const Position& position) const {
        exact::ScoreRange range(position);
        std::uint64_t nodes = 0;
        while (!range.isExact()) {
            const exact::ProbeResult result = exact::probe(position, range.nextBound(), {.table = &m_table});
            range.narrow(result.value.value());
            nodes += result.nodes;
        }
        return {range.lowest(), nodes};
    }

    void deriveAll(const Keys& keys) {
        const auto records = m_journal.records();
        for (const OpeningBook::Key key : keys) {
            if (!records.contains(key)) {
                m_journal.add(key, {scoreFromChildren(OpeningBook::positionOf(key), records).value(), 0});
            }
        }
    }

    BookJournal m_journal;
    exact::TableMemory m_table;
    std::size_t m_threads;
};

/// Refuses to write a book in which a position disagrees with its children.
void writeBook(const std::string& journal, const std::string& path) {
    if (!std::filesystem::exists(journal)) {
        throw std::runtime_error("there is no " + journal);
    }
    const auto records = BookJournal(journal).records();
    OpeningBook::Scores scores;
    for (const auto& [key, record] : records) {
        if (scoreFromChildren(OpeningBook::positionOf(key), records).value_or(record.score) != record.score) {
            throw std::runtime_error("position " + std::to_string(key) + " disagrees with its children");
        }
        scores.emplace(key, record.score);
    }
    const std::vector<std::uint8_t> bytes = OpeningBook::encode(scores);
    std::ofstream file(path, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    if (!file.flush()) {
        throw std::runtime_error("cannot write " + path);
    }
    std::cerr << scores.size() << " entries, " << bytes.size() << " bytes\n";
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    try {
        if (arguments.size() == 5 && arguments[0] == "solve") {
            Generator(arguments[1], std::stoul(arguments[3]), std::stoul(arguments[4])).run(std::stoul(arguments[2]));
        } else if (arguments.size() == 3 && arguments[0] == "write") {
            writeBook(arguments[1], arguments[2]);
        } else {
            std::cerr << kUsage;
            return 2;
        }
    } catch (const std::exception& error) {
        std::cerr << "parlour-make-book: " << error.what() << '\n';
        return 1;
    }
    return 0;
}
