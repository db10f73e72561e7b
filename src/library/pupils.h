#pragma once

#include "library/library.h"

namespace parlour {

struct Pupil {
    PersonId id = kEveryone;
    QString name = {};
    QString className = {};
};

/// The people of a teacher's classes. They have attempts like anyone, but are not among People::all().
class Pupils {
public:
    explicit Pupils(Library& library) : m_library(library) {}

    /// In the order in which they were added.
    Stored<QList<Pupil>> all() const;
    Stored<QList<Pupil>> of(const QString& className) const;
    /// A class is there as long as it has a pupil.
    Stored<QStringList> classes() const;

    void add(const QString& className, const QStringList& names) const;
    /// Changes their name and class.
    void update(const Pupil& pupil) const;
    /// With all that was counted for them.
    void remove(PersonId id) const { m_library.people().remove(id); }

    /// Takes back a day's attempts that were entered by mistake.
    void takeBack(PersonId id, const QString& kind, const QString& item, const QString& detail, QDate day) const;

private:
    Library& m_library;
};

} // namespace parlour
