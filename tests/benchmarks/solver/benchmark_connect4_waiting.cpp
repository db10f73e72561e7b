// How long a person waits for the exact solver: for every column's score from a cold start, and after cancelling.
// See docs/internals/solver.md.

#include "engine/common/random.h"
#include "engine/connect4/exact/opening_book.h"
#include "engine/connect4/exact/solver.h"
#include "formats/connect4/book_resource.h"
#include "formats/connect4/move_string.h"

#include <QCommandLineParser>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <future>
#include <map>
#include <thread>

using namespace parlour;
using namespace parlour::connect4;

namespace {

using Clock = std::chrono::steady_clock;
using Waits = std::vector<std::pair<double, std::string>>; ///< Seconds, and the moves that led there.
using ColumnScores = std::map<int, int>;

/// The book answers at once with fewer discs than the first, and the search is quick with more than the second.
constexpr int kFewestDiscs = 8;
constexpr int kMostDiscs = 15;

struct Style {
    const char* name;
    std::array<int, 7> columnAppeal;
    double care; ///< The share of moves chosen among those within a point of the best.
};

constexpr std::array kStyles{
    Style{"careful, central", {1, 2, 4, 8, 4, 2, 1}, 0.85}, Style{"careful, anywhere", {1, 1, 1, 1, 1, 1, 1}, 0.85},
    Style{"careless, central", {1, 2, 4, 8, 4, 2, 1}, 0.0}, Style{"random", {1, 1, 1, 1, 1, 1, 1}, 0.0}};

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

ColumnScores analyseFromCold(const Position& position) {
    Solver solver({.book = builtInBook()});
    ColumnScores scores;
    for (const int column : position.legalMoves()) {
        scores[column] = -solver.score(position.played(column)).value();
    }
    return scores;
}

int chooseColumn(Random& random, const Style& style, const ColumnScores& scores) {
    const int best = std::ranges::max_element(scores, {}, &ColumnScores::value_type::second)->second;
    const bool careful = random.unit() < style.care;
    std::vector<int> lots;
    for (const auto& [column, score] : scores) {
        if (!careful || score >= best - 1) {
            lots.insert(lots.end(), style.columnAppeal.at(column), column);
        }
    }
    return random.pick(lots);
}

void report(const std::string& name, Waits waits) {
    if (!waits.empty()) {
        std::ranges::sort(waits);
        std::printf("%-18s %4zu positions: median %.3f s, 95%% within %.3f s, longest %.3f s (%s)\n", name.c_str(),
                    waits.size(), waits[waits.size() / 2].first, waits[waits.size() * 95 / 100].first,
                    waits.back().first, waits.back().second.c_str());
    }
}

void timeOpenings(Random& random, const Style& style, int games) {
    Waits waits;
    for (int game = 0; game < games; ++game) {
        std::string moves;
        for (Position position; position.discCount() <= kMostDiscs && !position.isOver();) {
            const auto start = Clock::now();
            const ColumnScores scores = analyseFromCold(position);
            if (position.discCount() >= kFewestDiscs) {
                waits.emplace_back(secondsSince(start), moves);
            }
            const int column = chooseColumn(random, style, scores);
            moves += std::to_string(column + 1);
            position = position.played(column);
        }
    }
    report(style.name, waits);
}

/// One exact score for each position of random games, from the first that the book may lack.
void timeBoard(Random& random, Size size, int games) {
    constexpr int kDiscsTimed = 4;
    Waits waits;
    for (int game = 0; game < games; ++game) {
        std::string moves;
        Position position(size);
        for (int timed = 0; timed < kDiscsTimed && !position.isOver();) {
            if (!builtInBook()->find(position)) {
                const auto start = Clock::now();
                if (Solver({.book = builtInBook()}).score(position).ok()) {
                    waits.emplace_back(secondsSince(start), moves);
                }
                ++timed;
            }
            const int column = random.pick(position.legalMoves());
            moves += std::to_string(column + 1);
            position = position.played(column);
        }
    }
    report(std::to_string(size.width) + 'x' + std::to_string(size.height), waits);
}

void timeCancelling(Random& random, int tries) {
    double longest = 0;
    for (int i = 0; i < tries; ++i) {
        Solver solver;
        std::stop_source source;
        const Position position(i % 2 == 0 ? Size{7, 6} : Size{9, 9});
        auto search = std::async(std::launch::async, [&] { return solver.score(position, {source.get_token()}).ok(); });
        std::this_thread::sleep_for(std::chrono::milliseconds(random.between(1, 200)));
        const auto start = Clock::now();
        source.request_stop();
        search.wait();
        longest = std::max(longest, secondsSince(start));
    }
    std::printf("cancelling, %d tries: longest %.1f ms\n", tries, longest * 1000);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"games", "Games in each style, and tries at cancelling.", "N", "30"},
                       {"size", "Instead, time single scores just beyond the book of this board.", "WxH"},
                       {"seed", "Chooses the games.", "N", "1"}});
    parser.process(application);
    Random random(parser.value("seed").toULongLong());
    if (parser.isSet("size")) {
        const std::optional<Size> size = readSize(parser.value("size"));
        if (!size) {
            parser.showHelp(2);
        }
        timeBoard(random, *size, parser.value("games").toInt());
        return 0;
    }
    for (const Style& style : kStyles) {
        timeOpenings(random, style, parser.value("games").toInt());
    }
    timeCancelling(random, parser.value("games").toInt());
    return 0;
}
