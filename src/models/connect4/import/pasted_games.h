#pragma once

#include "library/profile.h"
#include "records/connect4/record.h"

namespace parlour::connect4 {

/// Games that were played elsewhere, and came as bare moves.
class PastedGames {
    Q_DECLARE_TR_FUNCTIONS(PastedGames)

public:
    /// The person has `side`, against somebody unknown. Without a side, the game is nobody's.
    static Seats seats(const Profile& profile, std::optional<Player> side);
    /// Puts it into My Games, without counting its result.
    static GameHeader keep(Profile& profile, const Line& line, std::optional<Player> side);
};

} // namespace parlour::connect4
