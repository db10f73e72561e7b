#include "library/file/schema.h"

#include "library/file/connection.h"

#include <array>

namespace parlour {
namespace {

// Each leads from one version to the next, and a new library goes through them all. Times are milliseconds since 1970.
constexpr std::array<const char*, kLibraryVersion> kSchemaSteps{
    R"(
        CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT NOT NULL, seen INTEGER NOT NULL DEFAULT 0);
        CREATE TABLE names (name TEXT PRIMARY KEY, person INTEGER NOT NULL);
        CREATE TABLE games (id TEXT PRIMARY KEY, game TEXT NOT NULL, started INTEGER, played INTEGER, moves INTEGER,
            first TEXT, first_person INTEGER, second TEXT, second_person INTEGER, winner INTEGER, gave_up INTEGER,
            assisted INTEGER, caption TEXT, words TEXT, deleted INTEGER NOT NULL DEFAULT 0);
        CREATE INDEX games_by_time ON games (played);
        CREATE INDEX games_by_kind ON games (game, played);
        CREATE TABLE texts (id TEXT PRIMARY KEY, text TEXT NOT NULL);
        CREATE TABLE waiting (id TEXT PRIMARY KEY, game TEXT NOT NULL, person INTEGER, since INTEGER, state TEXT);
        CREATE TABLE results (id TEXT, seat INTEGER, person INTEGER NOT NULL, game TEXT, ended INTEGER, level TEXT,
            material TEXT, opponent, outcome INTEGER, assisted INTEGER, deleted INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (id, seat));
        CREATE INDEX results_by_time ON results (person, game, ended);
        CREATE INDEX results_by_opponent ON results (person, game, opponent) WHERE opponent IS NOT NULL;
        CREATE TABLE tallies (person INTEGER, game TEXT, level TEXT, assisted INTEGER, won INTEGER, tied INTEGER,
            lost INTEGER, streak INTEGER, best_streak INTEGER, PRIMARY KEY (person, game, level, assisted));
        CREATE TABLE attempts (person INTEGER, kind TEXT, item TEXT, at INTEGER, solved INTEGER, helped INTEGER, detail TEXT);
        CREATE INDEX attempts_by_kind ON attempts (person, kind);
        CREATE TABLE memos (person INTEGER, scope TEXT, key TEXT, value TEXT, UNIQUE (person, scope, key));
        INSERT INTO people (id, name) VALUES (1, '');
        INSERT INTO names VALUES ('', 1))",
    R"(
        ALTER TABLE people ADD came INTEGER NOT NULL DEFAULT 0;
        UPDATE people SET came = id;
        CREATE TABLE identities (id TEXT PRIMARY KEY, person INTEGER NOT NULL);
        INSERT INTO identities SELECT lower(hex(randomblob(16))), id FROM people;

        ALTER TABLE games ADD made INTEGER NOT NULL DEFAULT 1;
        UPDATE games SET made = 0 WHERE length(words) - length(replace(words, char(10), '')) <= 3 AND
            (moves = 0 OR (played = started AND assisted AND id NOT IN (SELECT id FROM results)));

        ALTER TABLE memos ADD guess INTEGER NOT NULL DEFAULT 0;

        ALTER TABLE attempts RENAME TO old_attempts;
        CREATE TABLE attempts (id TEXT PRIMARY KEY, person INTEGER, kind TEXT, item TEXT, at INTEGER, place INTEGER,
            grade INTEGER, helped INTEGER, detail TEXT);
        INSERT INTO attempts SELECT printf('%x-%x', at, rowid), person, kind, item, at,
            max(at) OVER (PARTITION BY person, kind ORDER BY rowid), iif(solved, iif(helped, 2, 3), 1), helped, detail
            FROM old_attempts ORDER BY rowid;
        DROP TABLE old_attempts;
        CREATE INDEX attempts_by_kind ON attempts (person, kind, place);

        CREATE TABLE things (id TEXT PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, person INTEGER NOT NULL,
            properties TEXT NOT NULL, revision TEXT NOT NULL, size INTEGER, changed INTEGER, deleted INTEGER NOT NULL,
            version TEXT NOT NULL);
        CREATE INDEX things_by_kind ON things (kind);
        CREATE TABLE bodies (id TEXT PRIMARY KEY, kind TEXT NOT NULL, person INTEGER NOT NULL, body TEXT NOT NULL);
        CREATE TABLE versions (id TEXT, version TEXT, PRIMARY KEY (id, version)))"};

} // namespace

bool upgradeSchema(Connection& connection, int wanted) {
    const auto upgrade = [&] {
        // Another copy may have done it while this one waited for its turn.
        const std::optional<int> stored = connection.version();
        for (int version = stored.value_or(wanted); version < wanted; ++version) {
            if (!connection.script(kSchemaSteps.at(version) + QString("; PRAGMA user_version = %1").arg(version + 1))) {
                return false;
            }
        }
        return stored.has_value();
    };
    return connection.version() == wanted || connection.transact(upgrade);
}

} // namespace parlour
