#include "library/backup/merger.h"

#include "library/backup/backup_file.h"
#include "library/file/ids.h"
#include "library/file/tables.h"

#include <algorithm>

namespace parlour {
namespace {

// Places in a row of `things`, `games` and `results`.
enum ThingPlace {
    kThingId,
    kThingKind,
    kThingName,
    kOwner,
    kProperties,
    kRevision,
    kSize,
    kChanged,
    kDeleted,
    kVersion
};
enum GamePlace { kGameId, kGameKind, kFirstSeat = 6, kSecondSeat = 8, kWords = 13, kMade = 15 };
constexpr int kOpponent = 7;

} // namespace

Stored<Restored> Merger::merge() {
    m_ours.script("BEGIN; CREATE TEMP TABLE waiting_before AS "
                  "SELECT waiting.game, person, since, made FROM waiting JOIN games USING (id)");
    matchPeople();
    // Originals come before the second versions that may repeat them.
    forTheirs({"SELECT things.*, body FROM things JOIN bodies USING (id) ORDER BY things.rowid"},
              [this](QVariantList row) {
                  const QString body = row.takeLast().toString();
                  mergeThing(row, body);
              });
    m_restored.attempts = addRows("attempts", 1);
    addRows("memos", 0, QString("NOT ") + kIsLocalMemo);
    forTheirs({"SELECT games.*, text FROM games JOIN texts USING (id) WHERE NOT deleted ORDER BY games.rowid"},
              [this](QVariantList row) {
                  const QString text = row.takeLast().toString();
                  mergeGame(row, text);
              });
    mergeCounts();
    writeBatch();
    const QList<Person> family = m_library.people().all();
    m_restored.names.removeIf(
        [&](const QString& name) { return std::ranges::count(family, name, &Person::name) == 0; });
    if (m_becomesCurrent) {
        m_library.people().setCurrent(*m_becomesCurrent);
    }
    emit m_library.database().reloaded();
    return m_problem ? Stored<Restored>(*m_problem) : m_restored;
}

/// A person is known by an identity, or else by their name. Two of theirs never become one here by name.
void Merger::matchPeople() {
    forTheirs(
        {"SELECT identities.id, person FROM identities JOIN people ON people.id = person"}, [this](const auto& row) {
            if (const QVariant id = ourValue({"SELECT person FROM identities WHERE id = ?", {row[0]}}); id.isValid()) {
                m_people.insert(row[1].toLongLong(), id.toInt());
            }
        });
    const bool isUnused = !ourValue({"SELECT 1 FROM people WHERE name != '' UNION ALL SELECT 1 FROM games WHERE made "
                                     "UNION ALL SELECT 1 FROM attempts UNION ALL SELECT 1 FROM tallies UNION ALL "
                                     "SELECT 1 FROM things WHERE person != 0 LIMIT 1"})
                               .isValid();
    forTheirs({"SELECT id, name FROM people ORDER BY came, id"}, [&](const QVariantList& row) {
        if (!m_people.contains(row[0].toLongLong())) {
            m_people.insert(row[0].toLongLong(),
                            welcome(tidiedName(row[1].toString()), isUnused && m_people.size() == 1));
        }
    });
    addRows("identities", 1, "person != 0");
    addRows("names", 1, "person != 0");
    if (isUnused) {
        forTheirs({kPersonChosenLast}, [this](const auto& row) { m_becomesCurrent = personFor(row[0]).toInt(); });
    }
    writeBatch();
}

PersonId Merger::welcome(const QString& name, bool takesEmptyPlace) {
    const Rows people = m_ours.rows({"SELECT id, name FROM people"}).value_or(Rows());
    const auto called = [&people](const QString& wanted) {
        return std::ranges::find_if(people, [&](const QVariantList& row) {
            return row[1].toString().compare(wanted, Qt::CaseInsensitive) == 0;
        });
    };
    if (const auto namesake = called(name); namesake != people.end() && m_people.key(namesake->at(0).toInt(), 0) == 0) {
        return namesake->at(0).toInt();
    }
    // Someone without a name could be any of those here, and a wrong guess could not be undone.
    const QString stem = name.isEmpty() ? tr("Guest") : name;
    QString free = stem;
    for (int number = 2; called(free) != people.end(); ++number) {
        free = stem.left(kLongestName - 6) + u' ' + QString::number(number);
    }
    const PersonId id = takesEmptyPlace ? people.value(0).value(0).toInt() : newPersonId();
    apply(takesEmptyPlace ? Statement{"UPDATE people SET name = ?2 WHERE id = ?1", {id, free}}
                          : Statement{kAddPerson, {id, free}});
    apply({"INSERT OR REPLACE INTO names VALUES (?, ?)", {free, id}});
    ++m_restored.people;
    m_restored.names << free;
    return id;
}

QVariant Merger::personFor(const QVariant& theirs) const {
    const auto found = theirs.isValid() ? m_people.find(theirs.toLongLong()) : m_people.end();
    return found != m_people.end() ? QVariant(*found) : QVariant();
}

int Merger::addRows(const QString& table, int personColumn, const QString& condition) {
    int added = 0;
    const Table& shape = tableNamed(table);
    forTheirs({QString("SELECT * FROM %1 WHERE %2 ORDER BY rowid").arg(table, condition)}, [&](QVariantList row) {
        row[personColumn] = personFor(row[personColumn]);
        if (table == u"results" && row[kOpponent].typeId() == QMetaType::LongLong) {
            row[kOpponent] = personFor(row[kOpponent]);
        }
        added += row[personColumn].isValid() && apply(shape.adding(row)) ? 1 : 0;
    });
    return added;
}

void Merger::mergeThing(QVariantList thing, const QString& body) {
    const QVariant theirId = thing[kThingId];
    const QVariant owner = personFor(thing[kOwner]);
    thing[kOwner] = owner.isValid() ? owner : m_library.people().current().id;
    thing[kRevision] = fingerprintOf(body);
    thing[kSize] = body.size();
    QJsonObject properties = storedObject(thing[kProperties].toString());
    const QString original = properties.value("copyOf").toString();
    if (ourValue({"SELECT 1 FROM versions WHERE id = ? AND version = ?", {original, thing[kVersion]}}).isValid()) {
        // It is their copy of what we have as the original.
        return;
    }
    bool isNew =
        apply({"UPDATE things SET deleted = 0 WHERE id = ? AND deleted AND NOT ?", {theirId, thing[kDeleted]}});
    const QString secondName = Things::tr("%1 (other version)").arg(thing[kThingName].toString());
    const int changesBefore = m_restored.things;
    while (!advanceThing(thing, body, theirId)) {
        // The same id each time, so that a later backup of theirs brings the same second version up to date.
        thing[kThingId] = fingerprintOf(thing[kThingId].toString() + " other");
        thing[kThingName] = secondName;
        properties["copyOf"] = theirId.toString();
        thing[kProperties] = storedText(properties);
    }
    m_restored.secondVersions += m_restored.things > changesBefore && thing[kThingId] != theirId ? 1 : 0;
    isNew = isNew || m_restored.things > changesBefore;
    m_restored.things = changesBefore + (isNew ? 1 : 0);
    if (isNew && !thing[kDeleted].toBool()) {
        m_restored.thingNames[thing[kThingKind].toString()] << thing[kThingName].toString();
    }
}

/// False if the thing with that id here has gone another way. The versions tell, whatever the clocks said.
bool Merger::advanceThing(const QVariantList& thing, const QString& body, const QVariant& theirId) {
    const QVariant& id = thing[kThingId];
    const QVariant ourVersion = ourValue({"SELECT version FROM things WHERE id = ?", {id}});
    if (!ourVersion.isValid()) {
        apply(tableNamed("things").adding(thing));
    } else if (ourValue({"SELECT 1 FROM versions WHERE id = ? AND version = ?", {id, thing[kVersion]}}).isValid()) {
        return true;
    } else if (m_theirs.rows({"SELECT 1 FROM versions WHERE id = ? AND version = ?", {theirId, ourVersion}}) !=
               Rows()) {
        apply({"UPDATE things SET name = ?, properties = json_patch(?, json_object('path', json_extract(properties, "
               "'$.path'))), revision = ?, size = ?, changed = ?, version = ?, deleted = deleted AND ? "
               "WHERE id = ? AND version = ?",
               {thing[kThingName], thing[kProperties], thing[kRevision], thing[kSize], thing[kChanged], thing[kVersion],
                thing[kDeleted], id, ourVersion}});
    } else {
        return ourValue({"SELECT revision FROM things WHERE id = ?", {id}}) == thing[kRevision];
    }
    // Only if nobody has saved it since the copy was made.
    apply({"INSERT OR REPLACE INTO bodies SELECT id, kind, person, ? FROM things WHERE id = ? AND version = ?",
           {body, id, thing[kVersion]}});
    Rows versions = m_theirs.rows({"SELECT version FROM versions WHERE id = ?", {theirId}}).value_or(Rows());
    for (const QVariantList& version : versions << QVariantList{thing[kVersion]}) {
        apply({"INSERT OR IGNORE INTO versions SELECT id, ? FROM things WHERE id = ? AND version = ?",
               {version[0], id, thing[kVersion]}});
    }
    ++m_restored.things;
    return true;
}

void Merger::mergeGame(QVariantList game, const QString& text) {
    game[kFirstSeat] = personFor(game[kFirstSeat]);
    game[kSecondSeat] = personFor(game[kSecondSeat]);
    const QString id = game[kGameId].toString();
    const QVariant ourText = ourValue({"SELECT text FROM texts JOIN games USING (id) WHERE id = ?", {id}});
    QString added = text;
    if (ourText.isValid()) {
        if (joinGame(game, ourText.toString(), text)) {
            return;
        }
        const QString copy = fingerprintOf(text).left(16);
        game[kGameId] = copy;
        game[kWords] = game[kWords].toString().replace(id, copy);
        added.replace(id, copy);
    }
    if (apply(tableNamed("games").adding(game))) {
        apply({"INSERT OR IGNORE INTO texts VALUES (?, ?)", {game[kGameId], added}});
        m_restored.games += game[kMade].toBool() ? 1 : 0;
        m_restored.secondVersions += ourText.isValid() ? 1 : 0;
    }
}

/// False if the two cannot be one game.
bool Merger::joinGame(const QVariantList& game, const QString& ourText, const QString& theirText) {
    const QVariant& id = game[kGameId];
    const QVariantList seated =
        m_ours
            .rows({"SELECT coalesce(first_person, ?), coalesce(second_person, ?), max(made, ?), id FROM games "
                   "WHERE id = ?",
                   {game[kFirstSeat], game[kSecondSeat], game[kMade], id}})
            .value_or(Rows())
            .value(0);
    bool isNew = false;
    if (ourText != theirText) {
        const auto ours = m_readRecord(game[kGameKind].toString(), ourText);
        const auto theirs = m_readRecord(game[kGameKind].toString(), theirText);
        if (!ours || !theirs) {
            return false;
        }
        const bool theyLead =
            !ours->header.winner && (theirs->header.winner || theirs->moveCount() > ours->moveCount());
        const auto joined = (theyLead ? theirs : ours)->clone();
        if (!joined->graft(theyLead ? *ours : *theirs)) {
            return false;
        }
        joined->goTo(joined->current);
        joined->header.id = id.toString();
        joined->header.played = std::max(ours->header.played, theirs->header.played);
        joined->header.assisted = ours->header.assisted || (theirs->header.assisted && !ours->header.winner);
        isNew = joined->contentText() != ours->contentText();
        for (const Statement& statement :
             isNew ? m_library.games().keeping(*joined, joined->text(), {ourText}) : QList<Statement>()) {
            // All of them, for the library may hold yet another version by the time that they reach it.
            m_ours.run(statement);
            m_batch << statement;
        }
    }
    isNew = apply({"UPDATE games SET first_person = ?1, second_person = ?2, made = ?3, deleted = 0 WHERE id = ?4 AND "
                   "(first_person, second_person, made, deleted) IS NOT (?1, ?2, ?3, 0)",
                   seated}) ||
            isNew;
    apply({"UPDATE results SET deleted = 0 WHERE id = ? AND deleted", {id}});
    m_restored.games += isNew ? 1 : 0;
    return true;
}

void Merger::mergeCounts() {
    addRows("results", 2, "NOT deleted");
    // Counts from 1.0 have no games to tell whether they are the same ones, so the larger stand.
    forTheirs({"SELECT * FROM tallies"}, [this](QVariantList row) {
        row[0] = personFor(row[0]);
        if (row[0].isValid()) {
            apply(
                {"INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET won = max(won, ?5), "
                 "tied = max(tied, ?6), lost = max(lost, ?7), best_streak = max(best_streak, ?9) "
                 "WHERE ?5 > won OR ?6 > tied OR ?7 > lost OR ?9 > best_streak",
                 row});
        }
    });
    // A game that was played here stays the one to go on with. An untouched one gives way.
    forTheirs(
        {"SELECT * FROM waiting WHERE id IN (SELECT id FROM games) ORDER BY since, rowid"}, [this](QVariantList row) {
            row[2] = personFor(row[2]);
            if (row[2].isValid()) {
                row[3] = ourValue({"SELECT coalesce((SELECT min(since) - 1 FROM waiting_before WHERE game = ?1 AND "
                                   "person = ?2 AND made), (SELECT max(since) + 1 FROM waiting_before), ?3)",
                                   {row[1], row[2], row[3]}});
                apply(tableNamed("waiting").adding(row));
            }
        });
}

void Merger::forTheirs(const Statement& query, const std::function<void(QVariantList)>& take) {
    constexpr int kBatch = 5000;
    const bool isRead = m_theirs.each(query, [&](const QVariantList& row) {
        if (!m_problem) {
            take(row);
        }
        if (m_batch.size() >= kBatch) {
            writeBatch();
        }
    });
    if (!isRead) {
        m_problem = Problem{tr("The backup cannot be read (%1).").arg(m_theirs.cause())};
    }
}

bool Merger::apply(const Statement& statement) {
    if (!m_ours.run(statement)) {
        m_problem = Problem{tr("The library refused a change (%1).").arg(m_ours.cause())};
    } else if (m_ours.changes() > 0) {
        m_batch << statement;
        return true;
    }
    return false;
}

void Merger::writeBatch() {
    const QList<Statement> batch = std::exchange(m_batch, {});
    if (batch.isEmpty() || m_problem) {
        return;
    }
    m_restored.isAnythingNew = true;
    m_library.database().write(batch);
    if (!m_library.database().flush()) {
        m_problem = Problem{tr("Only part of it was added. Restore it again once the library can be written. %1")
                                .arg(m_library.database().trouble())};
    }
}

} // namespace parlour
