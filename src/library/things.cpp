#include "library/things.h"

#include "library/file/ids.h"
#include "library/memos.h"

namespace parlour {
namespace {

const QString kThingColumns =
    QStringLiteral("SELECT things.kind, name, things.person, properties, id, revision, size, changed, deleted");

Thing thingIn(const QVariantList& row) {
    return {row[0].toString(),   row[1].toString(),
            row[2].toInt(),      storedObject(row[3].toString()),
            row[4].toString(),   row[5].toString(),
            row[6].toLongLong(), QDateTime::fromMSecsSinceEpoch(row[7].toLongLong()).toUTC(),
            row[8].toBool()};
}

Stored<QList<Thing>> thingsOf(Database& database, const QString& kind, std::optional<PersonId> owner, bool isDeleted) {
    const Stored<Rows> rows = database.read(
        {kThingColumns + " FROM things WHERE kind = ? AND person = coalesce(?, person) AND deleted = ? ORDER BY rowid",
         {kind, owner ? QVariant(*owner) : QVariant(), isDeleted}});
    if (!rows) {
        return rows.error();
    }
    QList<Thing> things;
    for (const QVariantList& row : *rows) {
        things << thingIn(row);
    }
    return things;
}

Statement addingThing(const Thing& thing) {
    // Its first version is the same wherever the same thing is added.
    return {"INSERT OR IGNORE INTO things VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?6)",
            {thing.id, thing.kind, thing.name, thing.owner, storedText(thing.properties), thing.revision, thing.size,
             thing.changed.toMSecsSinceEpoch(), thing.isDeleted}};
}

/// The versions that a thing has had tell a backup's older copy from one that went another way.
Statement notingVersion(const QString& id) {
    return {"INSERT OR IGNORE INTO versions SELECT id, version FROM things WHERE id = ?", {id}};
}

QList<Statement> keepingOtherBody(const QString& id, const QString& baseRevision, const QString& newRevision) {
    const QString copy = newId();
    return {{"INSERT INTO things SELECT ?1, kind, replace(?5, '%1', name), person, "
             "json_set(json_remove(properties, '$.path'), '$.copyOf', id), revision, size, changed, deleted, ?1 "
             "FROM things WHERE id = ?2 AND revision NOT IN (?3, ?4)",
             {copy, id, baseRevision, newRevision, Things::tr("%1 (other version)")}},
            {"INSERT INTO bodies SELECT ?1, kind, person, body FROM bodies "
             "WHERE EXISTS (SELECT 1 FROM things WHERE id = ?1) AND id = ?2",
             {copy, id}},
            notingVersion(copy)};
}

} // namespace

QString Things::idFrom(const QString& key) {
    return fingerprintOf(key);
}

Stored<QList<Thing>> Things::all(const QString& kind, std::optional<PersonId> owner) const {
    return thingsOf(m_database, kind, owner, false);
}

Stored<QList<Thing>> Things::deleted(const QString& kind, std::optional<PersonId> owner) const {
    return thingsOf(m_database, kind, owner, true);
}

Stored<std::optional<Thing>> Things::find(const QString& id) const {
    const Stored<Rows> rows = m_database.read({kThingColumns + " FROM things WHERE id = ?", {id}});
    if (!rows) {
        return rows.error();
    }
    return rows->isEmpty() ? std::nullopt : std::optional(thingIn(rows->first()));
}

Stored<std::optional<WholeThing>> Things::read(const QString& id) const {
    const Stored<Rows> rows =
        m_database.read({kThingColumns + ", body FROM things JOIN bodies USING (id) WHERE id = ?", {id}});
    if (!rows) {
        return rows.error();
    }
    return rows->isEmpty() ? std::nullopt
                           : std::optional(WholeThing{thingIn(rows->first()), rows->first().last().toString()});
}

Thing Things::add(Thing thing, const QString& body) {
    thing.id = thing.id.isEmpty() ? newId() : thing.id;
    thing.revision = fingerprintOf(body);
    thing.size = body.size();
    thing.changed = m_clock();
    m_database.write({addingThing(thing),
                      {"INSERT OR IGNORE INTO bodies VALUES (?, ?, ?, ?)", {thing.id, thing.kind, thing.owner, body}},
                      notingVersion(thing.id)});
    emit changed(thing.kind);
    const auto stored = find(thing.id);
    return stored ? stored->value_or(thing) : thing;
}

Thing Things::save(const Thing& base, const ThingChange& change, const Merge& merge) {
    Thing saved = base;
    saved.name = change.name.value_or(base.name);
    saved.changed = m_clock();
    QList<Statement> statements;
    if (change.body) {
        QString body = *change.body;
        QString replaced = base.revision;
        if (const auto now = find(base.id); merge && now && *now && (*now)->revision != base.revision) {
            const auto theirs = read(base.id);
            if (const auto merged = theirs && *theirs ? merge((*theirs)->body) : std::nullopt) {
                body = *merged;
                replaced = (*theirs)->thing.revision;
            }
        }
        saved.revision = fingerprintOf(body);
        saved.size = body.size();
        saved.isDeleted = false;
        // The statements compare again, for the change may reach the file much later.
        statements = keepingOtherBody(base.id, replaced, saved.revision);
        statements += {addingThing(saved),
                       {"UPDATE things SET revision = ?, size = ?, deleted = 0 WHERE id = ?",
                        {saved.revision, saved.size, base.id}},
                       {"INSERT OR REPLACE INTO bodies VALUES (?, ?, ?, ?)", {base.id, base.kind, base.owner, body}}};
    }
    statements += {{"UPDATE things SET name = coalesce(?, name), properties = json_patch(properties, ?), changed = ?, "
                    "version = ? WHERE id = ?",
                    {change.name ? QVariant(*change.name) : QVariant(), storedText(change.properties),
                     saved.changed.toMSecsSinceEpoch(), newId(), base.id}},
                   notingVersion(base.id)};
    m_database.write(statements);
    emit changed(base.kind);
    const auto stored = find(base.id);
    Thing result = stored ? stored->value_or(saved) : saved;
    // The caller has not seen a body that someone else saved, so its next save must not pass for that one's successor.
    result.revision = saved.revision;
    return result;
}

void Things::setDeleted(const QString& id, bool isDeleted) {
    m_database.write({{"UPDATE things SET deleted = ? WHERE id = ?", {isDeleted, id}}});
    emit changed({});
}

void Things::erase(const QString& id) {
    m_database.write({{"DELETE FROM things WHERE id = ?", {id}},
                      {"DELETE FROM bodies WHERE id = ?", {id}},
                      {"DELETE FROM versions WHERE id = ?", {id}}});
    emit changed({});
}

} // namespace parlour
