#include "engine/connect4/repertoire/purpose.h"

#include "engine/common/random.h"
#include "engine/connect4/threats.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace parlour::connect4 {
namespace {

/// The board at the end of a game, and Red's last cell.
std::pair<Position, Cell> endOfGame(RepertoireGame game, Random& random) {
    Cell last;
    while (!game.position().isOver()) {
        const Position& now = game.position();
        const Bitboard safe = safeMoves(now);
        const std::vector<int> columns = now.toMove() == Player::One ? game.step().columns
                                         : safe != 0                 ? columnsOf(now, safe)
                                                                     : now.legalMoves();
        if (columns.empty()) {
            break;
        }
        last = now.landingCell(random.pick(columns));
        game.play(last.column);
    }
    return {game.position(), last};
}

std::vector<Bitboard> foursOf(const Position& end) {
    std::vector<Bitboard> fours;
    const Bitboard discs = end.discs(Player::One);
    for (const int step : end.directions()) {
        const Bitboard pairs = discs & (discs >> step);
        for (Bitboard starts = pairs & (pairs >> (2 * step)); starts != 0; starts &= starts - 1) {
            const Bitboard start = starts & ~(starts - 1);
            fours.push_back(start | (start << step) | (start << (2 * step)) | (start << (3 * step)));
        }
    }
    return fours;
}

} // namespace

std::optional<Purpose> purposeOf(const Repertoire& repertoire, const Position& position) {
    constexpr int kGames = 200;
    const std::optional<RepertoireMove> move = repertoire.find(position);
    if (!move) {
        return std::nullopt;
    }
    RepertoireGame begun(repertoire, position);
    begun.play(move->column);
    Random random(1);
    std::map<Bitboard, double> games;
    std::map<Bitboard, std::map<Bitboard, double>> lastCells;
    double total = 0;
    for (int game = 0; game < kGames; ++game) {
        const auto [end, last] = endOfGame(begun, random);
        // A short game only shows that chance defends badly.
        const double weight = std::pow(end.discCount(), 8);
        total += weight;
        for (const Bitboard four : foursOf(end)) {
            games[four] += weight;
            lastCells[four][end.bit(last)] += weight;
        }
    }
    if (games.empty()) {
        return std::nullopt;
    }
    // A four that the move is part of explains it better than one that is somewhat more frequent.
    const Bitboard played = position.bit(position.landingCell(move->column));
    const auto [four, count] = *std::ranges::max_element(
        games, {}, [&](const auto& entry) { return entry.second * ((entry.first & played) != 0 ? 2 : 1); });
    const Bitboard cell =
        std::ranges::max_element(lastCells[four], {}, [](const auto& entry) { return entry.second; })->first;
    return Purpose{position.cellsOf(four), position.cellsOf(cell).front(), (ownRows(position, Player::One) & cell) != 0,
                   count / total};
}

} // namespace parlour::connect4
