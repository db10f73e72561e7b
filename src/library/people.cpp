#include "library/people.h"

#include "library/database.h"
#include "library/file/ids.h"

#include <algorithm>

namespace parlour {
namespace {

QList<Person> peopleIn(const Rows& rows) {
    QList<Person> people;
    for (const QVariantList& row : rows) {
        people.append({row[0].toInt(), row[1].toString()});
    }
    return people;
}

} // namespace

QString Person::label() const {
    return name.isEmpty() ? People::tr("You") : name;
}

People::People(Database& database) : m_database(database) {
    connect(&database, &Database::reloaded, this, &People::changed, Qt::QueuedConnection);
}

QList<Person> People::all() const {
    const Stored<Rows> rows =
        m_database.read({"SELECT id, name FROM people WHERE NOT EXISTS "
                         "(SELECT 1 FROM memos WHERE person = id AND scope = 'pupil') ORDER BY came, id"});
    const QMutexLocker locker(&m_mutex);
    if (rows) {
        m_lastSeen = peopleIn(*rows);
    }
    return m_lastSeen.isEmpty() ? QList<Person>{{kUnknownPerson}} : m_lastSeen;
}

Person People::current() const {
    const QList<Person> people = all();
    const Stored<Rows> last = m_database.read({kPersonChosenLast});
    const QMutexLocker locker(&m_mutex);
    for (const PersonId id : {m_current.value_or(kEveryone), last ? last->value(0).value(0).toInt() : kEveryone}) {
        if (const auto found = std::ranges::find(people, id, &Person::id); found != people.end()) {
            m_current = id;
            return *found;
        }
    }
    return people.first();
}

void People::setCurrent(PersonId id) {
    {
        const QMutexLocker locker(&m_mutex);
        m_current = id;
    }
    m_database.write({{"UPDATE people SET seen = (SELECT max(seen) + 1 FROM people) WHERE id = ?", {id}}},
                     Database::Worth::Incidental);
    emit changed();
}

std::optional<Person> People::find(const Participant& participant) const {
    if (!participant.isPerson()) {
        return std::nullopt;
    }
    const Stored<Rows> rows = m_database.read(
        {"SELECT id, people.name FROM names JOIN people ON id = person WHERE names.name = ?", {participant.name}});
    QList<Person> found = rows ? peopleIn(*rows) : all();
    found.removeIf([&](const Person& person) { return !rows && person.name != participant.name; });
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QString People::objectionTo(const QString& name, std::optional<PersonId> id) const {
    const QString wanted = tidiedName(name);
    if (wanted.isEmpty()) {
        return tr("Type a name.");
    }
    const bool isTaken = std::ranges::any_of(all(), [&](const Person& person) {
        return person.id != id && person.name.compare(wanted, Qt::CaseInsensitive) == 0;
    });
    if (m_database.isUnreadable()) {
        return tr("The library cannot be read just now, so nobody can be added or renamed.");
    }
    return isTaken ? tr("Someone here is called “%1” already.").arg(wanted) : QString();
}

Person People::add(const QString& name) {
    Person person{newPersonId(), tidiedName(name)};
    m_database.write({{kAddPerson, {person.id, person.name}},
                      {"INSERT INTO identities VALUES (?, ?)", {newId(), person.id}},
                      {"INSERT OR REPLACE INTO names VALUES (?, ?)", {person.name, person.id}}});
    emit changed();
    return person;
}

void People::rename(PersonId id, const QString& name) {
    const QString tidy = tidiedName(name);
    m_database.write({{"UPDATE people SET name = ? WHERE id = ?", {tidy, id}},
                      {"INSERT OR REPLACE INTO names VALUES (?, ?)", {tidy, id}}});
    emit changed();
}

void People::remove(PersonId id) {
    if (const QList<Person> people = all(); people.size() == 1 && people.first().id == id) {
        return;
    }
    QList<Statement> change{
        {"UPDATE results SET opponent = trim('person ' || (SELECT name FROM people WHERE people.id = opponent)) "
         "WHERE opponent = ?",
         {id}},
        {"UPDATE games SET first_person = NULL WHERE first_person = ?", {id}},
        {"UPDATE games SET second_person = NULL WHERE second_person = ?", {id}},
        {"DELETE FROM bodies WHERE id IN (SELECT id FROM things WHERE person = ?)", {id}},
        {"DELETE FROM versions WHERE id IN (SELECT id FROM things WHERE person = ?)", {id}},
        {"DELETE FROM people WHERE id = ?", {id}}};
    for (const char* table : {"names", "results", "tallies", "attempts", "memos", "waiting", "things", "identities"}) {
        change.append({QString("DELETE FROM %1 WHERE person = ?").arg(table), {id}});
    }
    m_database.write(change);
    emit changed();
}

} // namespace parlour
