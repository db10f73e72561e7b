#pragma once

#include "library/database.h"
#include "library/people.h"
#include "records/common/game_record.h"

#include <QJsonObject>

namespace parlour {

/// Reads the file of a game of this kind, or of any if `game` is empty. Null if `text` is none.
using RecordReader = std::function<std::unique_ptr<RecordBase>(const QString& game, const QString& text)>;

/// A game as lists show it. People have the names that they have today.
struct GameSummary {
    QString game;
    GameHeader header;
    int moves = 0;
    bool gaveUp = false;
    QString caption;
    bool isPlayed = false; ///< Or written on, and not only looked at.
};

/// Which games to list. What is left empty does not narrow the list.
struct GameFilter {
    /// Won and Lost are as `person` sees them, or else anyone here.
    enum class Ending { Any, Open, Won, Lost, Tied };
    /// Whether it was played or written on here, or only opened or pasted.
    enum class Use { Any, Played, LookedAt };

    QString game = {};
    std::optional<PersonId> person = {};
    Ending ending = Ending::Any;
    /// Every word of it must be in a name, the caption or a note, or be among `levelNames`.
    QString search = {};
    /// Levels by their keys, in the words that the person sees.
    QList<std::pair<QString, QString>> levelNames = {};
    Use use = Use::Any;
};

/// The game that a window held last, and what else that window needs to go on.
struct WaitingGame {
    QString id;
    PersonId person = kFirstPerson;
    QJsonObject state = {};
};

/// How a game comes to be stored.
struct Keeping {
    /// The text that this one grew from. If the library holds yet another, that stays as a game of its own.
    QString replaces = {};
    bool isPlayed = true; ///< Once played, always played.
    std::optional<WaitingGame> waiting = {};
};

/// Every game, as its file's text and a row to find it by.
class GameStore {
public:
    GameStore(Database& database, const People& people, Clock clock)
        : m_database(database), m_people(people), m_clock(std::move(clock)) {}

    /// The change that stores a game; a Keeper writes it.
    QList<Statement> keeping(const RecordBase& record, const QString& text, const Keeping& how) const;
    /// The game no longer waits in a window. Without a move or a note, nothing of it is left.
    void putAway(const QString& id);

    /// Those that have a move or a note, newest first. A negative `count` is no limit.
    QList<GameSummary> list(const GameFilter& filter, int count = -1, int skipped = 0) const;
    std::optional<GameSummary> find(const QString& id) const;
    /// The game's file, which is empty for an unknown id.
    Stored<QString> read(const QString& id) const;
    /// The same, only for showing.
    QString text(const QString& id) const;
    /// Newest first.
    QList<WaitingGame> waiting(const QString& game, PersonId person) const;

    /// A deleted game is hidden, and can come back until it is purged.
    void setDeleted(const QStringList& ids, bool deleted);
    void purge(const QStringList& ids);

    /// After a repair: makes the rows that list games again from their texts.
    void relist(const RecordReader& readRecord);

private:
    Database& m_database;
    const People& m_people;
    Clock m_clock;
};

} // namespace parlour
