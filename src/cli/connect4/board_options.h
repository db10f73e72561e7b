#pragma once

#include "cli/common/command_line.h"
#include "formats/connect4/saved_game.h"

namespace parlour::connect4 {

/// `--symbols` and `--layout`.
void addBoardOptions(CommandLine& options);
std::optional<QString> boardUsageError(const CommandLine& options);

/// Reads the command's FILE. Prints the notices, or else the problem and the options with which the file can be read.
std::optional<SavedGame> readBoardFile(const CommandLine& options, Size size, Console& console);

} // namespace parlour::connect4
