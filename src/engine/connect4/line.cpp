#include "engine/connect4/line.h"

namespace parlour::connect4 {

Result<Position, MoveError> tryMove(const Position& position, int column) {
    if (position.isOver()) {
        return MoveError::GameOver;
    }
    if (column < 0 || column >= position.width()) {
        return MoveError::NoSuchColumn;
    }
    if (!position.canPlay(column)) {
        return MoveError::ColumnFull;
    }
    return position.played(column);
}

std::vector<Position> Line::positions() const {
    std::vector<Position> all{start};
    for (const int column : moves) {
        all.push_back(all.back().played(column));
    }
    return all;
}

} // namespace parlour::connect4
