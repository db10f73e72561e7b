#include "models/connect4/message_play.h"

#include "language/common/literals.h"

#include <QRandomGenerator>

#include <algorithm>

namespace parlour::connect4 {
namespace {

constexpr int kMessageIdLength = 8;

Seats withFriend(const Participant& person, int seat) {
    Seats seats;
    seats.fill({Participant::Kind::Remote});
    seats[seat] = person;
    return seats;
}

} // namespace

bool MessagePlay::isSuch(const GameHeader& header) {
    return header.id.size() == kMessageIdLength && header.has(Participant::Kind::Remote) && header.solePerson();
}

Record MessagePlay::newGame(Size size, const Participant& person) {
    Record record(Position(size), withFriend(person, 0));
    record.header.id = u"%1"_s.arg(QRandomGenerator::global()->generate(), kMessageIdLength, 16, QChar(u'0'));
    return record;
}

Record MessagePlay::gameOf(const MoveMessage& message, const Participant& person) {
    const Player own = message.gaveUp ? opponent(*message.gaveUp) : message.line.end().toMove();
    Record record = recordOf(message.line, withFriend(person, seatOf(own)));
    record.header.id = message.id;
    // Nothing here vouches for the person's own earlier moves.
    record.header.assisted = record.moveCount() > 1;
    if (message.gaveUp) {
        record.header.winner = winnerIn(seatOf(own));
        record.givenUpAt = record.current;
    }
    return record;
}

MoveMessage MessagePlay::messageOf(const Record& record) {
    MoveMessage message{record.header.id, lineTo(record, record.givenUpAt.value_or(record.tree.lineEnd()))};
    if (record.givenUpAt) {
        message.gaveUp = record.header.winner == Winner::First ? Player::Two : Player::One;
    }
    return message;
}

MatchBase::Refusal MessagePlay::receive(Match<Rules>& match, const MoveMessage& message) {
    const int friendSeat = otherSeat(match.header().solePerson().value_or(0));
    const Line known = messageOf(match.record()).line;
    const auto [ours, theirs] = std::ranges::mismatch(known.moves, message.line.moves);
    const auto news = message.line.moves.end() - theirs;
    if (known.start != message.line.start || (ours != known.moves.end() && news > 0)) {
        return tr("That message does not fit this game: its move %1 is another.").arg(ours - known.moves.begin() + 1);
    }
    const bool givesUp = message.gaveUp == playerIn(friendSeat) && !match.header().winner;
    if (news == 0 && !givesUp) {
        return tr("That message has no new move. Paste your friend’s latest one.");
    }
    if (match.header().winner) {
        return tr("That game has ended already.");
    }
    if (news > 1 || (news == 1 && known.end().toMove() != playerIn(friendSeat))) {
        return tr("That message has a move of yours that you have not made.");
    }
    match.goTo(match.tree().lineEnd());
    if (MatchBase::Refusal refusal = news == 1 ? match.playCode(friendSeat, Rules::code(*theirs)) : std::nullopt) {
        return refusal;
    }
    if (givesUp) {
        match.giveUp(friendSeat);
    }
    return std::nullopt;
}

} // namespace parlour::connect4
