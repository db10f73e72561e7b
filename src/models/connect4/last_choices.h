#pragma once

#include "engine/connect4/players.h"
#include "records/common/game_header.h"

namespace parlour {
class Profile;
}

namespace parlour::connect4 {

/// How the person at the computer likes to play: what they chose for their last new game. Opening a file or an example
/// does not change it.
struct LastChoices {
    Position start;
    Seats seats;

    static LastChoices recall(const Profile& profile);
    void remember(const Profile& profile) const;

    int ownSeat() const { return !seats[0].isPerson() && seats[1].isPerson() ? 1 : 0; }
    /// Easy after a game between people.
    Participant opponent() const;
    /// Whoever opens a position wants to play it, against their usual opponent.
    Seats seatsFor(const Profile& profile, const Position& position) const;
    /// The level above this game's, once its person has won three of their last five games at it without help.
    static std::optional<Level> nextLevel(const Profile& profile, const GameHeader& header);
};

} // namespace parlour::connect4
