#pragma once

#include "engine/connect4/line.h"
#include "formats/common/parsed.h"
#include "formats/connect4/grid_style.h"

namespace parlour::connect4 {

struct FoundBoard {
    Line line{};
    /// It was drawn as rows, so the line has no moves, and the file's comments may tell its history.
    bool isGrid = false;
};

/// Finds the board or the moves in a text of any form that is read, and passes over its comments. `size` is the board
/// for forms that do not give one. The result is `imported` unless the text has the rows and the turn as we write them.
/// With a stated `style` the text is read as a grid.
ReadResult<FoundBoard> readAnyForm(const QString& text, Size size, const GridStyle& style = {});

} // namespace parlour::connect4
