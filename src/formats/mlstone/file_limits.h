#pragma once

#include "engine/mlstone/deck_list.h"
#include "formats/common/text_file.h"

namespace parlour::mlstone {

inline constexpr qint64 kMaxFileBytes = kMebibyte;
/// The version of a plain game.sml.
inline constexpr int kFormatVersion = 1;
/// The version of one with heroes, and the latest that is read.
inline constexpr int kHeroesVersion = 3;

/// Why a state could not be saved and loaded, as a sentence. No action brings a state nearer to these limits,
/// so whatever play reaches from a state within them is within them too.
std::optional<QString> whyBeyondLimits(const State& state);

/// Whether a game between this deck and any other for which the same holds is within the limit on names.
bool namesFitAnyGame(const DeckList& deck);

/// How many actions from this start a file may hold: replaying them keeps a state for each in memory.
int maxSavedActions(const State& start);

} // namespace parlour::mlstone
