#include "models/connect4/import/pasted_games.h"

#include "library/keeper.h"
#include "play/match.h"

namespace parlour::connect4 {

Seats PastedGames::seats(const Profile& profile, std::optional<Player> side) {
    Seats seats;
    if (side) {
        seats.fill(Participant::person(tr("Opponent")));
        seats[seatOf(*side)] = profile.person().seated();
    }
    return seats;
}

GameHeader PastedGames::keep(Profile& profile, const Line& line, std::optional<Player> side) {
    // The id comes from the moves alone, so that a game that is pasted twice is one game.
    Record record = recordOf(line, {});
    record.header.assisted = true;
    Match<Rules> match(record, [](const Participant&) { return nullptr; });
    Keeper keeper(match, profile);
    if (side) {
        match.rename(seats(profile, side));
    }
    keeper.keep();
    return match.header();
}

} // namespace parlour::connect4
