#include "library/results.h"

#include <algorithm>

namespace parlour {
namespace {

GameEnd endFor(int seat, Winner winner) {
    if (winner == Winner::Nobody) {
        return GameEnd::Tied;
    }
    return winner == winnerIn(seat) ? GameEnd::Won : GameEnd::Lost;
}

/// A person here by their id, and any other by their name.
QVariant opponentKey(const Participant& opponent, const People& people) {
    if (const auto person = people.find(opponent)) {
        return person->id;
    }
    return opponent.isHuman() ? QVariant(opponent.code()) : QVariant();
}

Score scoreOf(const Rows& outcomes) {
    Score score;
    for (const QVariantList& row : outcomes) {
        score.add(static_cast<GameEnd>(row[0].toInt()));
    }
    return score;
}

} // namespace

void Score::add(GameEnd end) {
    won += end == GameEnd::Won ? 1 : 0;
    tied += end == GameEnd::Tied ? 1 : 0;
    lost += end == GameEnd::Lost ? 1 : 0;
    streak = end == GameEnd::Won ? streak + 1 : 0;
    bestStreak = std::max(bestStreak, streak);
}

QList<Statement> Results::counting(const RecordBase& record, const People& people) {
    const GameHeader& header = record.header;
    QList<Statement> change;
    for (const int seat : {0, 1}) {
        const std::optional<Person> person = people.find(header.seats[seat]);
        const Participant& opponent = header.seats[otherSeat(seat)];
        const QVariant key = opponentKey(opponent, people);
        // Nobody wins against themselves.
        if (person && key != QVariant(person->id)) {
            change.append(
                {"INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
                 {header.id, seat, person->id, record.game(), header.played.toMSecsSinceEpoch(),
                  opponent.isComputer() ? opponent.name : Participant{opponent.kind}.code(), record.material(seat), key,
                  static_cast<int>(endFor(seat, *header.winner)), header.assisted}});
        }
    }
    return change;
}

Standings Results::statistics(PersonId person, const QString& game) const {
    Standings all;
    // What the first release counted has neither games nor dates, and comes before everything else.
    for (const QVariantList& row :
         m_database.rowsToShow({"SELECT assisted, level, won, tied, lost, streak, best_streak "
                                "FROM tallies WHERE person = ? AND game = ?",
                                {person, game}})) {
        all.byLevel[row[0].toBool() ? 1 : 0][row[1].toString()] = {row[2].toInt(), row[3].toInt(), row[4].toInt(),
                                                                   row[5].toInt(), row[6].toInt()};
    }
    constexpr qint64 kQuarterHour = 15 * 60 * 1000;
    qint64 quarter = -1;
    Score* day = nullptr;
    for (const QVariantList& row : m_database.rowsToShow(
             {"SELECT outcome, assisted, CASE typeof(opponent) WHEN 'text' THEN opponent WHEN 'integer' THEN "
              "trim('person ' || (SELECT name FROM people WHERE people.id = opponent)) ELSE level END, material, ended "
              "FROM results "
              "WHERE person = ? AND game = ? AND NOT deleted ORDER BY ended, rowid",
              {person, game}})) {
        const auto end = static_cast<GameEnd>(row[0].toInt());
        const int help = row[1].toBool() ? 1 : 0;
        all.byLevel[help][row[2].toString()].add(end);
        all.byMaterial[help][row[3].toString()].add(end);
        // Finding a local date is slow, and no day starts within a quarter of an hour.
        if (const qint64 now = row[4].toLongLong() / kQuarterHour; now != quarter || day == nullptr) {
            quarter = now;
            day = &all.byDay[QDateTime::fromMSecsSinceEpoch(quarter * kQuarterHour).date()];
        }
        day->add(end);
    }
    return all;
}

Score Results::latest(PersonId person, const QString& game, int count, const QString& level) const {
    Rows rows =
        m_database.rowsToShow({"SELECT outcome FROM results WHERE person = ? AND game = ? AND NOT deleted AND "
                               "(? = '' OR (level = ? AND NOT assisted)) ORDER BY ended DESC, rowid DESC LIMIT ?",
                               {person, game, level, level, count}});
    std::ranges::reverse(rows);
    return scoreOf(rows);
}

Score Results::between(const Seats& seats, const QString& game, const People& people) const {
    for (const int seat : {0, 1}) {
        if (const auto person = people.find(seats[seat])) {
            const Score own = scoreOf(
                m_database.rowsToShow({"SELECT outcome FROM results WHERE person = ? AND game = ? AND opponent = ? AND "
                                       "NOT deleted",
                                       {person->id, game, opponentKey(seats[otherSeat(seat)], people)}}));
            return seat == 0 ? Score{own.won, own.tied, own.lost} : Score{own.lost, own.tied, own.won};
        }
    }
    return {};
}

void Results::forget(PersonId person, const QString& game) {
    m_database.write({{"DELETE FROM results WHERE person = ? AND game = ?", {person, game}},
                      {"DELETE FROM tallies WHERE person = ? AND game = ?", {person, game}}});
}

} // namespace parlour
