#pragma once

#include <QDateTime>
#include <QString>

#include <array>
#include <functional>
#include <optional>

namespace parlour {

using Clock = std::function<QDateTime()>;

inline constexpr int kLongestName = 40;
/// A name as it is kept: one line, and not too long.
QString tidiedName(const QString& name);

/// Who sits in a seat.
struct Participant {
    enum class Kind { Person, Computer, Remote, Program };

    Kind kind = Kind::Person;
    /// For the computer, its level: a key that never changes. A person who was never asked has no name.
    QString name = {};

    static Participant person(const QString& name = {}) { return {Kind::Person, name}; }
    static Participant computer(const QString& level) { return {Kind::Computer, level}; }
    bool isPerson() const { return kind == Kind::Person; }
    bool isComputer() const { return kind == Kind::Computer; }
    /// Here or elsewhere.
    bool isHuman() const { return isPerson() || kind == Kind::Remote; }

    /// "person Kim" or "computer easy", as files have it.
    QString code() const;
    static std::optional<Participant> fromCode(const QString& code);

    bool operator==(const Participant&) const = default;
};

/// Seat 0 is Red, the guesser, or MLStone's Player.
using Seats = std::array<Participant, 2>;

constexpr int otherSeat(int seat) {
    return 1 - seat;
}

enum class Winner { First, Second, Nobody };

constexpr Winner winnerIn(int seat) {
    return seat == 0 ? Winner::First : Winner::Second;
}

/// What is known of a game besides its moves.
struct GameHeader {
    QString id = {}; ///< Empty until a match starts it.
    QDateTime started = {};
    QDateTime played = {}; ///< When it last got a move, a note or a result.
    Seats seats = {};
    std::optional<Winner> winner = {}; ///< How it first ended. Playing on from an earlier move does not change this.
    bool assisted = false;             ///< Help was used before that end.

    /// The seat of the only person at this computer.
    std::optional<int> solePerson() const;
    bool isBetweenPeople() const { return seats[0].isHuman() && seats[1].isHuman(); }
    bool has(Participant::Kind kind) const { return seats[0].kind == kind || seats[1].kind == kind; }
    /// The seats of the next game, in which two people change places.
    Seats nextSeats() const { return isBetweenPeople() ? Seats{seats[1], seats[0]} : seats; }

    bool operator==(const GameHeader&) const = default;
};

} // namespace parlour
