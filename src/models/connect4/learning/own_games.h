#pragma once

#include "library/profile.h"
#include "models/connect4/marks.h"

#include <QCoreApplication>

#include <map>
#include <tuple>

namespace parlour::connect4 {

/// A finished game in which the person at the computer played one side.
struct OwnGame {
    QString id;
    QString caption;
    Player side = Player::One;
    GameEnd end = GameEnd::Tied;
    int moves = 0;
};

/// Nothing if the person has neither seat, or both.
std::optional<Player> ownSide(const Profile& profile, const Seats& seats);

/// Those among the person's latest games, newest first.
QList<OwnGame> ownGames(const Profile& profile, int latest);

/// How the person's games went after each column of an opening position, when they had the side to move.
class OwnOpenings {
    Q_DECLARE_TR_FUNCTIONS(OwnOpenings)

public:
    /// Writes it at the top of each column that they have played. `game` is the one that is shown.
    void mark(Marks& marks, const Profile& profile, const Position& position, const GameHeader& game);

private:
    void read(const Profile& profile);
    static QString textOf(const Score& score);

    std::optional<std::tuple<QString, bool, PersonId>> m_occasion;
    std::map<std::pair<Bitboard, int>, Score> m_scores; ///< By position and column.
};

} // namespace parlour::connect4
