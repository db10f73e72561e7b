#pragma once

#include "engine/common/random.h"
#include "engine/hangman/game.h"
#include "engine/hangman/lexicon.h"

namespace parlour::hangman {

/// The riddle that a devious host switches to before answering `letter`. It agrees with every earlier answer, and
/// leaves as many others open as it can.
std::u32string dodge(const Game& game, char32_t letter, const Lexicon& lexicon, Random& random);

/// A riddle to start from: the more entries look like it, the likelier it is. The lexicon is not empty.
std::u32string deviousOpening(const Lexicon& lexicon, const Alphabet& alphabet, Random& random);

} // namespace parlour::hangman
