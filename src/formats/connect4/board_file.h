#pragma once

#include "formats/common/parsed.h"
#include "formats/common/text_file.h"
#include "formats/connect4/grid_style.h"
#include "formats/connect4/saved_game.h"

namespace parlour::connect4 {

constexpr qint64 kMaxBoardBytes = kMebibyte;

/// Reads a board in any of its forms. `size` is the board on which a move string is played, unless it names one.
ReadResult<SavedGame> readBoard(const QString& text, Size size = {}, const GridStyle& style = {});

/// The grid and the turn line.
QString writeBoard(const Position& position);

/// The move string, with a comment that gives the size unless it is 7x6. A move string starts from the empty board
/// with Red, so any other line is written as a game.
QString writeMoves(const Line& line);

/// The grid and the turn line, then comments with the history and the players.
QString writeGame(const SavedGame& game);

} // namespace parlour::connect4
