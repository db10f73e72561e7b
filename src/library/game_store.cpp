#include "library/game_store.h"

#include "library/file/ids.h"
#include "library/file/repair.h"
#include "library/memos.h"

namespace parlour {
namespace {

const QString kSummaries = QStringLiteral(
    "SELECT id, game, started, played, moves, first, (SELECT name FROM people WHERE people.id = first_person), second, "
    "(SELECT name FROM people WHERE people.id = second_person), winner, gave_up, assisted, caption, made "
    "FROM games WHERE NOT deleted");

GameSummary summaryOf(const QVariantList& row) {
    // Nobody knows who played a pasted game, so it takes no names from the person whose list it is in.
    const bool isNameless = row[5] == Participant().code() && row[7] == Participant().code();
    const auto seat = [&](int column) {
        return isNameless || row[column + 1].isNull()
                   ? Participant::fromCode(row[column].toString()).value_or(Participant())
                   : Participant::person(row[column + 1].toString());
    };
    const auto date = [&row](int column) { return QDateTime::fromMSecsSinceEpoch(row[column].toLongLong()).toUTC(); };
    const auto winner =
        row[9].isNull() ? std::nullopt : std::optional(static_cast<Winner>(std::clamp(row[9].toInt(), 0, 2)));
    return {row[1].toString(),  {row[0].toString(), date(2), date(3), {seat(5), seat(7)}, winner, row[11].toBool()},
            row[4].toInt(),     row[10].toBool(),
            row[12].toString(), row[13].toBool()};
}

/// SQLite folds the case of ASCII only.
QString searchable(const QString& text) {
    return text.normalized(QString::NormalizationForm_C).toCaseFolded();
}

QString wordsOf(const RecordBase& record, const QString& caption) {
    QStringList words{record.header.id, record.header.seats[0].name, record.header.seats[1].name, caption};
    for (const NodeId node : record.shape().inOrder()) {
        if (const std::string& note = record.shape().note(node); !note.empty()) {
            words << QString::fromStdString(note);
        }
    }
    return searchable(words.join(u'\n'));
}

void narrow(Statement& query, const QString& condition, const QVariantList& values = {}) {
    query.sql += " AND (" + condition + u')';
    query.values += values;
}

void narrowToEnding(Statement& query, const GameFilter& filter) {
    using Ending = GameFilter::Ending;
    if (filter.ending == Ending::Open || filter.ending == Ending::Tied) {
        narrow(query, filter.ending == Ending::Open ? "winner IS NULL" : "winner = 2");
    } else if (filter.ending != Ending::Any) {
        const int first = filter.ending == Ending::Won ? 0 : 1;
        const QVariant person = filter.person ? QVariant(*filter.person) : QVariant();
        narrow(query,
               "(winner = ? AND first_person = coalesce(?, first_person)) OR "
               "(winner = ? AND second_person = coalesce(?, second_person))",
               {first, person, 1 - first, person});
    }
}

void narrowToWord(Statement& query, const QString& word, const GameFilter& filter, const Rows& people) {
    Statement any{"instr(words, ?) > 0", {word}};
    for (const QVariantList& person : people) {
        if (searchable(person[1].toString()).contains(word)) {
            any.sql += " OR ? IN (first_person, second_person)";
            any.values << person[0];
        }
    }
    for (const auto& [key, name] : filter.levelNames) {
        if (searchable(name).contains(word)) {
            any.sql += " OR ? IN (first, second)";
            any.values << Participant::computer(key).code();
        }
    }
    narrow(query, any.sql, any.values);
}

Statement textOfGame(const QString& id) {
    return {"SELECT text FROM texts WHERE id = ?", {id}};
}

/// A lock can expire or be impossible to write, and a backup may be merged while its game is open.
QList<Statement> keepingOtherVersion(const QString& id, const QString& replaces, const QString& text) {
    const QString copy = newId().left(16);
    return {{"INSERT INTO texts SELECT ?1, replace(text, id, ?1) FROM texts WHERE id = ?2 AND text NOT IN (?3, ?4)",
             {copy, id, replaces, text}},
            {"INSERT INTO games SELECT ?1, game, started, played, moves, first, first_person, second, second_person, "
             "winner, gave_up, assisted, caption, replace(words, id, ?1), deleted, made FROM games "
             "WHERE id = ?2 AND EXISTS (SELECT 1 FROM texts WHERE id = ?1)",
             {copy, id}}};
}

} // namespace

QList<Statement> GameStore::keeping(const RecordBase& record, const QString& text, const Keeping& how) const {
    const GameHeader& header = record.header;
    const std::optional<WaitingGame>& waiting = how.waiting;
    const auto personIn = [&](int seat) {
        if (waiting && header.seats == Seats{}) {
            return QVariant(waiting->person);
        }
        const std::optional<Person> person = m_people.find(header.seats[seat]);
        return person ? QVariant(person->id) : QVariant();
    };
    const QString caption = record.caption();
    // A game that was given up is one to list, whatever has been cut from it.
    const int moves = std::max(record.moveCount(), record.givenUpAt ? 1 : 0);
    QList<Statement> change = keepingOtherVersion(header.id, how.replaces, text);
    change.append(
        {"INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, "
         "? OR (?5 > 0 AND (? OR EXISTS (SELECT 1 FROM games WHERE id = ?1 AND made))))",
         {header.id, record.game(), header.started.toMSecsSinceEpoch(), header.played.toMSecsSinceEpoch(), moves,
          header.seats[0].code(), personIn(0), header.seats[1].code(), personIn(1),
          header.winner ? QVariant(static_cast<int>(*header.winner)) : QVariant(), record.givenUpAt.has_value(),
          header.assisted, caption, wordsOf(record, caption), record.hasNotes(), how.isPlayed}});
    change.append({"INSERT OR REPLACE INTO texts VALUES (?, ?)", {header.id, text}});
    if (waiting) {
        change.append(
            {"INSERT OR REPLACE INTO waiting VALUES (?, ?, ?, ?, ?)",
             {header.id, record.game(), waiting->person, m_clock().toMSecsSinceEpoch(), storedText(waiting->state)}});
    }
    return change;
}

void GameStore::putAway(const QString& id) {
    m_database.write(
        {{"DELETE FROM waiting WHERE id = ?", {id}},
         {"DELETE FROM texts WHERE id = (SELECT id FROM games WHERE id = ? AND moves = 0 AND NOT made)", {id}},
         {"DELETE FROM games WHERE id = ? AND moves = 0 AND NOT made", {id}}},
        Database::Worth::Incidental);
}

QList<GameSummary> GameStore::list(const GameFilter& filter, int count, int skipped) const {
    Statement query{kSummaries + " AND (moves > 0 OR made)"};
    if (!filter.game.isEmpty()) {
        narrow(query, "game = ?", {filter.game});
    }
    if (filter.person) {
        narrow(query, "? IN (first_person, second_person)", {*filter.person});
    }
    if (filter.use != GameFilter::Use::Any) {
        narrow(query, "made = ?", {filter.use == GameFilter::Use::Played});
    }
    narrowToEnding(query, filter);
    constexpr int kMostWords = 10;
    const QStringList words = searchable(filter.search).simplified().split(u' ', Qt::SkipEmptyParts).mid(0, kMostWords);
    const Rows people = words.isEmpty() ? Rows() : m_database.rowsToShow({"SELECT id, name FROM people"});
    for (const QString& word : words) {
        narrowToWord(query, word, filter, people);
    }
    query.sql += " ORDER BY played DESC, rowid DESC LIMIT ? OFFSET ?";
    query.values += {count, skipped};
    QList<GameSummary> games;
    for (const QVariantList& row : m_database.rowsToShow(query)) {
        games << summaryOf(row);
    }
    return games;
}

std::optional<GameSummary> GameStore::find(const QString& id) const {
    const Rows rows = m_database.rowsToShow({kSummaries + " AND id = ?", {id}});
    return rows.isEmpty() ? std::nullopt : std::optional(summaryOf(rows.first()));
}

Stored<QString> GameStore::read(const QString& id) const {
    const Stored<Rows> rows = m_database.read(textOfGame(id));
    return rows ? Stored<QString>(rows->value(0).value(0).toString()) : rows.error();
}

QString GameStore::text(const QString& id) const {
    return m_database.rowsToShow(textOfGame(id)).value(0).value(0).toString();
}

QList<WaitingGame> GameStore::waiting(const QString& game, PersonId person) const {
    QList<WaitingGame> games;
    for (const QVariantList& row : m_database.rowsToShow(
             {"SELECT id, state FROM waiting WHERE game = ? AND person = ? AND "
              "(SELECT NOT deleted FROM games WHERE games.id = waiting.id) ORDER BY since DESC, rowid DESC",
              {game, person}})) {
        games.append({row[0].toString(), person, storedObject(row[1].toString())});
    }
    return games;
}

void GameStore::setDeleted(const QStringList& ids, bool deleted) {
    QList<Statement> change;
    for (const QString& id : ids) {
        change.append({"UPDATE games SET deleted = ? WHERE id = ?", {deleted, id}});
        change.append({"UPDATE results SET deleted = ? WHERE id = ?", {deleted, id}});
    }
    m_database.write(change);
}

void GameStore::purge(const QStringList& ids) {
    QList<Statement> change;
    for (const QString& id : ids) {
        // One that was played on meanwhile is no longer deleted.
        for (const char* table : {"texts", "waiting", "results", "games"}) {
            change.append(
                {QString("DELETE FROM %1 WHERE id = (SELECT id FROM games WHERE id = ? AND deleted)").arg(table),
                 {id}});
        }
    }
    m_database.write(change);
}

void GameStore::relist(const RecordReader& readRecord) {
    QList<Statement> change;
    for (const QVariantList& row : m_database.rowsToShow(
             {"SELECT key, text FROM memos LEFT JOIN texts ON id = key WHERE person = 0 AND scope = ?",
              {kUnlistedGames}})) {
        const QString text = row[1].toString();
        if (const auto record = readRecord({}, text); record && record->header.id == row[0]) {
            change += keeping(*record, text, {text});
        }
        change.append({"DELETE FROM memos WHERE person = 0 AND scope = ? AND key = ?", {kUnlistedGames, row[0]}});
    }
    if (!change.isEmpty()) {
        m_database.write(change, Database::Worth::Incidental);
    }
}

} // namespace parlour
