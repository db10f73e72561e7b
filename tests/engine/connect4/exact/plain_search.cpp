#include "engine/connect4/exact/plain_search.h"

#include <algorithm>
#include <optional>

namespace parlour::connect4::test {
namespace {

int scoreOfWinAt(const Position& position, int discs) {
    return std::max(0, (position.size().area() + 1 - discs) / 2);
}

/// A disc that makes no four, and leaves none to be made at once by the player to move.
std::optional<Position> withQuietDisc(Random& random, const Position& position, int column) {
    const Player first = random.below(2) == 0 ? Player::One : Player::Two;
    for (const Player player : {first, opponent(first)}) {
        const Position next = position.withDisc(column, player);
        if (!next.hasFour(player) && (next.threats(next.toMove()) & next.landingCells()) == 0) {
            return next;
        }
    }
    return std::nullopt;
}

} // namespace

bool plainlyScoresAtLeast(const Position& position, int bound) {
    const int discs = position.discCount();
    if (position.isOver()) {
        return (position.winner() ? -scoreOfWinAt(position, discs - 1) : 0) >= bound;
    }
    if ((position.threats(position.toMove()) & position.landingCells()) != 0) {
        return scoreOfWinAt(position, discs) >= bound;
    }
    if (scoreOfWinAt(position, discs + 2) < bound) {
        return false;
    }
    for (int column = 0; column < position.width(); ++column) {
        if (position.canPlay(column) && !plainlyScoresAtLeast(position.played(column), 1 - bound)) {
            return true;
        }
    }
    return false;
}

int plainScore(const Position& position) {
    int score = scoreOfWinAt(position, position.discCount());
    while (!plainlyScoresAtLeast(position, score)) {
        --score;
    }
    return score;
}

Position randomPosition(Random& random, Size size, int emptyCells) {
    const Position empty(size, random.below(2) == 0 ? Player::One : Player::Two);
    Position position = empty;
    int column = 0;
    for (int failures = 0; position.discCount() < size.area() - emptyCells;) {
        column = random.below(2) == 0 ? column : random.below(size.width);
        if (const auto next = position.canPlay(column) ? withQuietDisc(random, position, column) : std::nullopt) {
            position = *next;
            failures = 0;
        } else if (++failures == 60) {
            position = empty;
            failures = 0;
        }
    }
    return position;
}

Size randomSize(Random& random) {
    if (random.below(3) == 0) {
        return {};
    }
    return {random.between(Size::kMinSide, Size::kMaxSide), random.between(Size::kMinSide, Size::kMaxSide)};
}

Position afterMoves(std::string_view moves, Size size) {
    Position position(size);
    for (const char move : moves) {
        position = position.played(move - '1');
    }
    return position;
}

std::string picture(const Position& position) {
    std::string text = "\n";
    for (int row = position.height() - 1; row >= 0; --row) {
        for (int column = 0; column < position.width(); ++column) {
            const auto disc = position.at({column, row});
            text += std::to_string(disc ? playerNumber(*disc) : 0);
        }
        text += '\n';
    }
    return text + std::to_string(playerNumber(position.toMove()));
}

} // namespace parlour::connect4::test
