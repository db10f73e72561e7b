#pragma once

#include "library/library.h"

namespace parlour {

/// One person's view of the library. Each window has its own, for the person whom it names.
class Profile : public QObject {
    Q_OBJECT

public:
    /// Begins as the person who is at the computer.
    explicit Profile(Library& library);

    Library& library() const { return m_library; }
    PersonId id() const { return m_id; }
    Person person() const;
    void become(PersonId id);
    /// Becomes the person who has one of these seats, unless the present one has. Strangers and
    /// seats without a name change nothing.
    void follow(const Seats& seats);

    QDateTime now() const { return m_library.now(); }
    Memos memos(const QString& scope) const { return m_library.memos(scope, m_id); }
    void addAttempt(const QString& kind, const Attempt& attempt) const {
        m_library.attempts().add(m_id, kind, attempt);
    }
    QList<Attempt> attempts(const QString& kind) const { return m_library.attempts().all(m_id, kind); }
    Stored<QList<Attempt>> readAttempts(const QString& kind) const { return m_library.attempts().read(m_id, kind); }
    /// This person's own. Everyone's are in library().things().
    Stored<QList<Thing>> things(const QString& kind) const { return m_library.things().all(kind, m_id); }
    Streak streak(const QString& kind) const { return m_library.attempts().streak(m_id, kind); }

signals:
    /// It is another person's now.
    void changed();

private:
    Library& m_library;
    PersonId m_id;
};

} // namespace parlour
