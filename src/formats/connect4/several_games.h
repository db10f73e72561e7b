#pragma once

#include "engine/connect4/line.h"
#include "formats/common/parsed.h"

namespace parlour::connect4 {

/// The games of a text that readBoard() refuses for having several: one a line, or one a paragraph. The notices name
/// what was skipped. Nothing for any other text, and for more games than a person would go through.
std::optional<Parsed<std::vector<Line>>> readSeveralGames(const QString& text, Size size);

} // namespace parlour::connect4
