#pragma once

#include "engine/common/random.h"
#include "engine/connect4/line.h"

#include <string_view>

namespace parlour::connect4 {

/// The position after legal moves, counted from 1.
inline Position after(std::string_view moves, Size size = {}) {
    Position position(size);
    for (const char digit : moves) {
        position = position.played(digit - '1');
    }
    return position;
}

inline Size randomSize(Random& random) {
    return {random.between(Size::kMinSide, Size::kMaxSide), random.between(Size::kMinSide, Size::kMaxSide)};
}

/// Random moves to the end of the game.
inline Line randomGame(const Position& start, Random& random) {
    Line line{start};
    for (Position position = start; !position.isOver(); position = position.played(line.moves.back())) {
        line.moves.push_back(random.pick(position.legalMoves()));
    }
    return line;
}

/// An unfinished position with this many discs, from a game that either player started.
inline Position randomPosition(Size size, int discs, Random& random) {
    while (true) {
        const Line game = randomGame(Position(size, random.below(2) == 0 ? Player::One : Player::Two), random);
        if (std::ssize(game.moves) > discs) {
            return game.positions()[discs];
        }
    }
}

} // namespace parlour::connect4
