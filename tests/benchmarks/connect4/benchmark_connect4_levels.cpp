#include "engine/connect4/coach/computer_player.h"
#include "formats/connect4/book_resource.h"
#include "formats/connect4/saved_game.h"

#include <QCommandLineParser>
#include <QTextStream>

#include <algorithm>
#include <ctime>

using namespace parlour;
using namespace parlour::connect4;

namespace {

constexpr double kTarget = 65;

struct Players {
    Level one;
    Level two;
};

struct Tally {
    int won = 0;
    int tied = 0;
    int lost = 0;
    int givenAway = 0; ///< Moves of Perfect that made its result worse.
};

bool givesAway(const Position& position, int column, Solver& solver) {
    const int result = std::clamp(solver.score(position).value(), -1, 1);
    return result >= 0 && solver.scoresAtLeast(position.played(column), 1 - result).value();
}

/// Player 1 is the stronger level, and starts every other game.
void play(const Players& players, int seed, Solver& solver, Tally& tally) {
    Random random(seed);
    Position position(Size{}, seed % 2 == 0 ? Player::One : Player::Two);
    while (!position.isOver()) {
        const Level level = position.toMove() == Player::One ? players.one : players.two;
        const int column = chooseMove(position, level, solver, random).value().column;
        tally.givenAway += level == Level::Perfect && givesAway(position, column, solver) ? 1 : 0;
        position = position.played(column);
    }
    if (const std::optional<Player> winner = position.winner()) {
        ++(winner == Player::One ? tally.won : tally.lost);
    } else {
        ++tally.tied;
    }
}

bool match(const Players& players, int games, Solver& solver) {
    const std::clock_t start = std::clock();
    Tally tally;
    for (int seed = 0; seed < games; ++seed) {
        play(players, seed, solver, tally);
    }
    const double percent = 100 * (tally.won + (tally.tied / 2.0)) / games;
    QTextStream out(stdout);
    out << levelKey(players.one) << " against " << levelKey(players.two) << ": won " << tally.won << ", tied "
        << tally.tied << ", lost " << tally.lost << ", score " << percent << "%";
    if (players.one == Level::Perfect) {
        out << ", results given away " << tally.givenAway;
    }
    out << " (" << (std::clock() - start) / CLOCKS_PER_SEC << " s of CPU)\n";
    return percent >= kTarget && tally.givenAway == 0;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Plays each Connect Four level against the one below, on the standard board. "
                                     "Fails if one scores under 65%, or if Perfect gives away a win or a tie.");
    parser.addHelpOption();
    parser.addOption({"games", "Games for each pair (default 200).", "N", "200"});
    parser.addPositionalArgument("LEVEL", "easy, medium, hard, expert or perfect (default: all).", "[LEVEL...]");
    parser.process(application);

    const int games = parser.value("games").toInt();
    QStringList unknown = parser.positionalArguments();
    std::vector<Players> pairs;
    for (std::size_t index = 1; index < kLevels.size(); ++index) {
        if (parser.positionalArguments().isEmpty() || unknown.removeAll(levelKey(kLevels.at(index))) > 0) {
            pairs.push_back({kLevels.at(index), kLevels.at(index - 1)});
        }
    }
    if (games <= 0 || !unknown.isEmpty()) {
        parser.showHelp(2);
    }
    Solver solver({.threads = 1, .book = builtInBook()});
    bool passed = true;
    for (const Players& players : pairs) {
        passed = match(players, games, solver) && passed;
    }
    return passed ? 0 : 1;
}
