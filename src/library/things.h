#pragma once

#include "library/database.h"
#include "library/people.h"

#include <QJsonObject>

namespace parlour {

/// A word list, a deck, a run or an editor's draft, without its body.
struct Thing {
    QString kind = {}; ///< Such as "hangman/list". It never changes.
    QString name = {};
    PersonId owner = kEveryone;
    /// "path" is a file on this computer, and is left out of backups: the body must be enough without it.
    QJsonObject properties = {};
    QString id = {};

    // Set by the library.
    QString revision = {}; ///< Equal for equal bodies.
    qint64 size = 0;       ///< Of the body, in characters.
    QDateTime changed = {};
    bool isDeleted = false;
};

struct WholeThing {
    Thing thing;
    QString body;
};

/// What is left out stays as the library has it, whoever changed it last.
struct ThingChange {
    std::optional<QString> name = {};
    std::optional<QString> body = {};
    QJsonObject properties = {}; ///< A JSON merge patch: only these keys are set, and a null removes one.
};

/// What people make besides games. Any thread may call it, and a large body belongs on a worker's.
///
/// Writing does not fail: what the disk does not take waits in memory, where it can be read (see Database).
class Things : public QObject {
    Q_OBJECT

public:
    /// Joins the body being saved with the one that someone else has saved meanwhile. Nothing if it cannot.
    using Merge = std::function<std::optional<QString>(const QString& theirs)>;

    Things(Database& database, Clock clock) : m_database(database), m_clock(std::move(clock)) {}

    /// An id that is the same on every computer, for a thing that has a lasting key, such as an old file's name.
    static QString idFrom(const QString& key);

    /// Those of exactly this owner, or of any owner, in the order in which they came. No body is read.
    Stored<QList<Thing>> all(const QString& kind, std::optional<PersonId> owner = {}) const;
    Stored<QList<Thing>> deleted(const QString& kind, std::optional<PersonId> owner = {}) const;
    // These two find deleted things as well.
    Stored<std::optional<Thing>> find(const QString& id) const;
    Stored<std::optional<WholeThing>> read(const QString& id) const;

    /// One without an id gets one. If the id is taken, that thing stays as it is, and is returned.
    Thing add(Thing thing, const QString& body);
    /// Changes `base`, the thing as it was read, and returns it as it is now, for the next save. A deleted thing that
    /// gets a body comes back. If someone else has saved a body since and `merge` gives none, theirs is kept as a
    /// second thing, whose property "copyOf" is this one's id.
    Thing save(const Thing& base, const ThingChange& change, const Merge& merge = {});

    /// A deleted thing is hidden, and can come back until it is erased.
    void setDeleted(const QString& id, bool isDeleted);
    void erase(const QString& id);

signals:
    /// Through this object, on the thread that did it. An empty kind is every kind.
    void changed(const QString& kind);

private:
    Database& m_database;
    Clock m_clock;
};

} // namespace parlour
