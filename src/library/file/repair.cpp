#include "library/file/repair.h"

#include "formats/common/text_file.h"
#include "library/backup/backup_file.h"
#include "library/file/ids.h"
#include "library/file/salvage.h"
#include "library/file/tables.h"

#include <QFileInfo>
#include <QLocale>

namespace parlour {
namespace {

/// Fills the gaps in what was salvaged, makes its tables agree again, and says what that came to.
class Mending {
    Q_DECLARE_TR_FUNCTIONS(Mending)

public:
    Mending(const Salvage& salvaged, const QString& folder) : m_library(*salvaged.library), m_hurt(salvaged.hurt) {
        if (m_hurt.isEmpty()) {
            return;
        }
        for (const DailyBackup& daily : dailyBackups(folder)) {
            if (auto backup = readBackupFile(daily.path)) {
                m_backup = std::move(backup).value();
                m_backupDay = QLocale().toString(daily.day, QLocale::LongFormat);
                break;
            }
        }
        for (auto table = m_hurt.cbegin(); table != m_hurt.cend(); ++table) {
            fill(tableNamed(table.key()), table.value());
        }
        mendPeople();
        mendGames();
        mendThings();
    }

    QString report() const {
        QStringList sentences;
        if (const QString restored = counted(m_restored); !restored.isEmpty()) {
            sentences << tr("From the backup of %1, without later changes: %2.").arg(m_backupDay, restored);
        }
        if (const QString missing = counted(m_missing); !missing.isEmpty()) {
            sentences << tr("Missing: %1.").arg(missing);
        }
        if (!m_lostNames.isEmpty()) {
            sentences << tr("Among them: %1.").arg(m_lostNames.mid(0, 5).join(", "));
        }
        if (m_isUnsure) {
            sentences << (m_backup
                              ? tr("What was made after the backup of %1 may be missing.").arg(m_backupDay)
                              : tr("Part of it could not be read, and there is no backup, so more may be missing."));
        }
        return sentences.isEmpty() ? tr("Nothing is missing.") : sentences.join(u' ');
    }

private:
    using Keys = QMap<QString, QSet<QString>>; ///< By table.

    static QString joined(const QVariantList& key) { return QVariant(key).toStringList().join(u'\n'); }

    static QString counted(const Keys& keys) {
        const auto size = [&keys](const QStringList& tables) {
            QSet<QString> all;
            for (const QString& table : tables) {
                all += keys.value(table);
            }
            return static_cast<int>(all.size());
        };
        QStringList parts;
        const auto add = [&](const QStringList& tables, const QString& words) {
            parts += QStringList(size(tables) > 0 ? 1 : 0, words.arg(size(tables)));
        };
        add({"people"}, tr("people (%1)"));
        add({"texts"}, tr("games (%1)"));
        add({"bodies"}, tr("lists, decks, cards and runs (%1)"));
        add({"attempts"}, tr("practice answers (%1)"));
        add({"results", "tallies"}, tr("results (%1)"));
        add({"memos", "waiting"}, tr("settings and places to go on from (%1)"));
        return parts.join(", ");
    }

    Rows rowsOf(const Statement& query) { return m_library.rows(query).value_or(Rows()); }

    /// Where the index tells which rows there were, what was deleted since the backup stays deleted.
    void fill(const Table& table, const std::optional<Rows>& keys) {
        const QStringList key = table.key.isEmpty() ? QStringList{"id"} : table.key;
        QSet<QString>& missing = m_missing[table.name];
        for (const QVariantList& each : keys.value_or(Rows())) {
            missing << joined(each);
        }
        for (const QVariantList& each : rowsOf({"SELECT " + key.join(u',') + " FROM " + table.name})) {
            missing.remove(joined(each));
        }
        // People are made again from their names.
        m_isUnsure = m_isUnsure || (!keys && table.name != u"people");
        const auto take = [&](const QVariantList& row) {
            const QString own = joined(row.first(key.size()));
            if ((missing.remove(own) || !keys) && m_library.run(table.adding(row.mid(key.size()))) &&
                m_library.changes() > 0) {
                m_restored[table.name] << own;
            }
        };
        if (m_backup) {
            m_backup->each({QString("SELECT %1, * FROM %2 ORDER BY rowid").arg(key.join(u','), table.name)}, take);
        }
    }

    void mendPeople() {
        if (m_hurt.contains("people") && !m_hurt.contains("names")) {
            m_library.script("DELETE FROM people WHERE id NOT IN (SELECT person FROM names UNION "
                             "SELECT person FROM identities)");
        }
        m_library.script("INSERT OR IGNORE INTO people (id, name, came) SELECT person, name, "
                         "(SELECT min(rowid) FROM names AS own WHERE own.person = names.person) FROM names "
                         "ORDER BY rowid DESC;"
                         "INSERT OR IGNORE INTO people (id, name) SELECT person, '#' || person FROM identities;"
                         "INSERT OR IGNORE INTO people (id, name) SELECT DISTINCT person, '#' || person FROM "
                         "(SELECT person FROM attempts UNION SELECT person FROM results UNION "
                         "SELECT person FROM things) WHERE person > 0 AND NOT EXISTS (SELECT 1 FROM people);"
                         "INSERT INTO people (id, name) SELECT 1, '' WHERE NOT EXISTS (SELECT 1 FROM people);"
                         "INSERT OR IGNORE INTO names SELECT name, id FROM people;"
                         "INSERT INTO identities SELECT lower(hex(randomblob(16))), id FROM people "
                         "WHERE id NOT IN (SELECT person FROM identities)");
    }

    void mendGames() {
        for (const QVariantList& row :
             rowsOf({"DELETE FROM games WHERE id NOT IN (SELECT id FROM texts) RETURNING id"})) {
            m_missing["texts"] << row[0].toString();
        }
        QSet<QString> unlisted = m_restored.value("games") + m_restored.value("texts");
        for (const QVariantList& row : rowsOf({"SELECT id FROM texts WHERE id NOT IN (SELECT id FROM games)"})) {
            unlisted << row[0].toString();
        }
        for (const QString& id : std::as_const(unlisted)) {
            m_library.run({"INSERT OR IGNORE INTO memos VALUES (0, ?, ?, '', 0)", {kUnlistedGames, id}});
        }
    }

    void mendThings() {
        for (const QVariantList& row :
             rowsOf({"DELETE FROM things WHERE id NOT IN (SELECT id FROM bodies) RETURNING id, name"})) {
            m_missing["bodies"] << row[0].toString();
            m_lostNames << row[1].toString();
        }
        m_library.run({"INSERT OR IGNORE INTO things SELECT id, kind, ?, person, '{}', '', 0, 0, 0, '' FROM bodies",
                       {tr("Recovered")}});
        for (const QVariantList& row : rowsOf({"SELECT id, revision, body FROM things JOIN bodies USING (id)"})) {
            // It must not claim versions that its body has not had, or a backup that holds them would seem old.
            if (const QString body = row[2].toString(), revision = fingerprintOf(body); revision != row[1]) {
                m_library.runAll({{"UPDATE things SET revision = ?1, version = ?1, size = ?2 WHERE id = ?3",
                                   {revision, body.size(), row[0]}},
                                  {"DELETE FROM versions WHERE id = ?", {row[0]}}});
            }
        }
        m_library.script("DELETE FROM versions WHERE id NOT IN (SELECT id FROM things);"
                         "INSERT OR IGNORE INTO versions SELECT id, version FROM things");
    }

    Connection& m_library;
    QMap<QString, std::optional<Rows>> m_hurt;
    std::unique_ptr<Connection> m_backup;
    QString m_backupDay;
    Keys m_restored;
    Keys m_missing;
    QStringList m_lostNames;
    bool m_isUnsure = false;
};

std::optional<Problem> overwriteLibrary(const QString& path, const Rescue& rescue, const QString& aside) {
    {
        // In place if SQLite can, for then other running copies are locked out and go on with the same file.
        Connection file(path, "mode=rw");
        const bool isLocked = file.script("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
        if (damageStamp(path) != rescue.stamp || (!isLocked && file.fault() == Connection::Fault::Busy)) {
            return Problem{Mending::tr("another copy of Parlour is using it")};
        }
        if (isLocked && file.copyFrom(*rescue.library)) {
            return std::nullopt;
        }
    }
    const std::optional<Problem> problem = saveFile(path, rescue.library->bytes());
    for (const char* log : {"-journal", "-wal", "-shm"}) {
        if (!problem) {
            QFile::rename(path + log, aside + log);
        }
    }
    return problem;
}

} // namespace

QString damageStamp(const QString& path) {
    const QFileInfo file(path);
    return QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
}

Stored<std::optional<Rescue>> rescueLibrary(const QString& path) {
    const QString stamp = damageStamp(path);
    const auto bytes = QFile::exists(path) ? readFileBytes(path, 8192 * kMebibyte) : QByteArray();
    if (!bytes) {
        return bytes.error();
    }
    std::optional<Salvage> salvaged = salvage(*bytes);
    if (!salvaged) {
        return std::optional<Rescue>();
    }
    const QString report = Mending(*salvaged, QFileInfo(path).path()).report();
    return std::optional(Rescue{std::move(salvaged->library), report, stamp});
}

Result<QString, Problem> replaceLibrary(const QString& path, const Rescue& rescue) {
    QString aside;
    for (int number = 1; aside.isEmpty() || QFile::exists(aside); ++number) {
        aside = path + ".damaged-" + QString::number(number);
    }
    const bool isThere = QFileInfo(path).size() > 0;
    if (QFile damaged(path); isThere && !damaged.copy(aside)) {
        return Problem{damaged.errorString()};
    }
    if (const std::optional<Problem> problem = overwriteLibrary(path, rescue, aside)) {
        QFile::remove(aside);
        return *problem;
    }
    return isThere ? aside : QString();
}

bool hasVanished(const QString& path) {
    const QFileInfo file(path);
    return file.size() == 0 && !dailyBackups(file.path()).isEmpty();
}

} // namespace parlour
