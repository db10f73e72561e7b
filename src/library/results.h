#pragma once

#include "library/database.h"
#include "library/people.h"
#include "records/common/game_record.h"

#include <QMap>

namespace parlour {

/// How a game ended for one person.
enum class GameEnd { Won, Tied, Lost };

struct Score {
    int won = 0;
    int tied = 0;
    int lost = 0;
    int streak = 0; ///< Of wins, up to the latest game.
    int bestStreak = 0;

    int played() const { return won + tied + lost; }
    void add(GameEnd end);
    bool operator==(const Score&) const = default;
};

/// One person's results in one game.
struct Standings {
    /// Without help, and with it.
    using Scores = std::array<QMap<QString, Score>, 2>;

    /// By the computer's level, by a person's code such as "remote Kim", or by "program".
    Scores byLevel;
    /// By list, deck or board.
    Scores byMaterial;
    QMap<QDate, Score> byDay;
};

/// The result of each game that ended on this computer, counted once.
class Results {
public:
    explicit Results(Database& database) : m_database(database) {}

    /// The change that counts a game that has just ended; a Keeper writes it.
    static QList<Statement> counting(const RecordBase& record, const People& people);

    Standings statistics(PersonId person, const QString& game) const;
    /// Of the last `count` games; only of those without help against `level`, if that is given.
    Score latest(PersonId person, const QString& game, int count, const QString& level = {}) const;
    /// All the games between the two people in these seats, as seat 0 sees them.
    Score between(const Seats& seats, const QString& game, const People& people) const;
    /// The games themselves stay.
    void forget(PersonId person, const QString& game);

private:
    Database& m_database;
};

} // namespace parlour
