#pragma once

#include "records/common/game_header.h"

#include <QMutex>
#include <QObject>

namespace parlour {

class Database;

using PersonId = int;
/// Has no name until a second person comes.
inline constexpr PersonId kFirstPerson = 1;
/// Owns what is not one person's.
inline constexpr PersonId kEveryone = 0;

struct Person {
    PersonId id = kFirstPerson;
    QString name = {};

    Participant seated() const { return Participant::person(name); }
    /// The name, or "You".
    QString label() const;
};

/// Those who share this computer. A game names them, and is still theirs after they change their name.
class People : public QObject {
    Q_OBJECT

public:
    explicit People(Database& database);

    /// In the order in which they came, and never none: while the library cannot be read, those last seen in it.
    QList<Person> all() const;
    /// Who is at the computer. Each running copy has its own, and starts with the one chosen last.
    Person current() const;
    void setCurrent(PersonId id);
    /// Nothing for the computer, for someone elsewhere, and for a name that only a file knows.
    std::optional<Person> find(const Participant& participant) const;

    /// Why a person cannot have this name, as a sentence; empty if they can. `id` is nothing for a new person.
    QString objectionTo(const QString& name, std::optional<PersonId> id) const;
    Person add(const QString& name);
    void rename(PersonId id, const QString& name);
    /// Forgets the person and all that was counted for them. Their games stay, as nobody's. The last person stays too.
    void remove(PersonId id);

signals:
    void changed();

private:
    Database& m_database;
    mutable QMutex m_mutex;
    mutable QList<Person> m_lastSeen;
    mutable std::optional<PersonId> m_current;
};

} // namespace parlour
