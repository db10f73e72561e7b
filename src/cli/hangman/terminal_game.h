#pragma once

#include "cli/common/terminal_match.h"
#include "engine/hangman/lexicon.h"
#include "play/match.h"
#include "records/hangman/record.h"

namespace parlour::hangman {

/// One of the three fixed messages. Scripts compare them to the letter, slips and all.
QString resultMessage(const Game& game);

/// Names a character that the alphabet lacks.
QString strangerMessage(char32_t character);

/// Takes guesses from standard input until the game or the input ends. Hints come from `lexicon`.
ExitStatus playOnTerminal(Match<Rules>& match, const Lexicon& lexicon, Console& console);
/// The same with a friend elsewhere. Who set the word watches the guesses.
ExitStatus playFriendOnTerminal(Match<Rules>& match, const MatchRunner& run, Console& console);

} // namespace parlour::hangman
