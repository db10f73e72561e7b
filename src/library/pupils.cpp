#include "library/pupils.h"

#include "library/file/ids.h"

namespace parlour {
namespace {

/// A backup's people are matched by name, and Mia of 4b must not become the family's Mia.
QString nameAmongPeople(const Pupil& pupil) {
    return QString("(%1) %2").arg(pupil.className, pupil.name);
}

Statement markOf(const Pupil& pupil) {
    return {"INSERT OR REPLACE INTO memos (person, scope, key, value) VALUES (?1, 'pupil', 'class', ?2), "
            "(?1, 'pupil', 'name', ?3)",
            {pupil.id, pupil.className, pupil.name}};
}

} // namespace

Stored<QList<Pupil>> Pupils::all() const {
    const Stored<Rows> rows = m_library.database().read(
        {"SELECT id, called.value, class.value FROM people "
         "JOIN memos called ON called.person = id AND called.scope = 'pupil' AND called.key = 'name' "
         "JOIN memos class ON class.person = id AND class.scope = 'pupil' AND class.key = 'class' ORDER BY came, id"});
    if (!rows) {
        return rows.error();
    }
    QList<Pupil> pupils;
    for (const QVariantList& row : *rows) {
        pupils.append({row[0].toInt(), row[1].toString(), row[2].toString()});
    }
    return pupils;
}

Stored<QList<Pupil>> Pupils::of(const QString& className) const {
    Stored<QList<Pupil>> pupils = all();
    if (pupils) {
        pupils->removeIf([&className](const Pupil& pupil) { return pupil.className != className; });
    }
    return pupils;
}

Stored<QStringList> Pupils::classes() const {
    const Stored<QList<Pupil>> pupils = all();
    if (!pupils) {
        return pupils.error();
    }
    QStringList names;
    for (const Pupil& pupil : *pupils) {
        names << pupil.className;
    }
    names.removeDuplicates();
    return names;
}

void Pupils::add(const QString& className, const QStringList& names) const {
    QList<Statement> change;
    for (const QString& name : names) {
        const Pupil pupil{newPersonId(), name, className};
        change += {{kAddPerson, {pupil.id, nameAmongPeople(pupil)}},
                   {"INSERT INTO identities VALUES (?, ?)", {newId(), pupil.id}},
                   markOf(pupil)};
    }
    m_library.database().write(change);
}

void Pupils::update(const Pupil& pupil) const {
    m_library.database().write(
        {{"UPDATE people SET name = ? WHERE id = ?", {nameAmongPeople(pupil), pupil.id}}, markOf(pupil)});
}

void Pupils::takeBack(PersonId id, const QString& kind, const QString& item, const QString& detail, QDate day) const {
    m_library.database().write(
        {{"DELETE FROM attempts WHERE person = ? AND kind = ? AND item = ? AND detail = ? "
          "AND at BETWEEN ? AND ?",
          {id, kind, item, detail, day.startOfDay().toMSecsSinceEpoch(), day.endOfDay().toMSecsSinceEpoch()}}});
}

} // namespace parlour
