#pragma once

#include "cli/common/console.h"
#include "play/match_base.h"

namespace parlour {

/// Plays a match on the terminal, and keeps it in the library after every move. Print what happens from the match's
/// signals. `takeTurn` asks the person for one command and obeys it; it gives false when they leave.
/// A seat that fails is BadInput, and its cause, if it gives one, is printed.
ExitStatus playMatchOnTerminal(MatchBase& match, Console& console, const std::function<bool()>& takeTurn);

/// That, or what takes its place in a game with a friend elsewhere.
using MatchRunner = std::function<ExitStatus(MatchBase&, Console&, const std::function<bool()>& takeTurn)>;

/// Prints the library's notices and troubles, now and for as long as `listener` lives.
void tellOfLibrary(Console& console, const QObject& listener);

/// Whoever was last at this computer.
Participant personAtTerminal(const Console& console);

} // namespace parlour
