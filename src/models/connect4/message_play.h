#pragma once

#include "formats/connect4/move_message.h"
#include "play/match.h"
#include "records/connect4/record.h"

namespace parlour::connect4 {

/// A game with a friend who is reached only by messages that the person copies and pastes.
class MessagePlay {
    Q_DECLARE_TR_FUNCTIONS(parlour::connect4::MessagePlay)

public:
    /// Such a game is told by its id, which is shorter than any other because every message carries it.
    static bool isSuch(const GameHeader& header);

    /// A new game, in which `person` has Red and starts.
    static Record newGame(Size size, const Participant& person);
    /// The game as the one who gets this message first learns of it.
    static Record gameOf(const MoveMessage& message, const Participant& person);
    static MoveMessage messageOf(const Record& record);
    /// Plays what is new in the friend's message for the game in the match, or says why not.
    static MatchBase::Refusal receive(Match<Rules>& match, const MoveMessage& message);
};

} // namespace parlour::connect4
