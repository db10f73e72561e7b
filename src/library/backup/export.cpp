#include "library/backup/backup.h"
#include "library/backup/backup_file.h"
#include "library/file/library_file.h"
#include "library/file/schema.h"
#include "library/file/tables.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace parlour {
namespace {

constexpr int kDailyBackupsKept = 5;

struct Export {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

QList<Statement> droppingLinks() {
    return {{"UPDATE things SET properties = json_remove(properties, '$.path')"},
            {"UPDATE waiting SET state = json_remove(state, '$.path', '$.savedFile', '$.modified', '$.imported')"},
            {"DELETE FROM memos WHERE scope GLOB 'meetings/*'"}};
}

QList<Statement> keepingPerson(PersonId id) {
    QList<Statement> change{
        {"UPDATE results SET opponent = trim('person ' || (SELECT name FROM people WHERE people.id = opponent)) "
         "WHERE typeof(opponent) = 'integer'"},
        {"DELETE FROM games WHERE first_person IS NOT ?1 AND second_person IS NOT ?1", {id}},
        {"UPDATE games SET first_person = NULL WHERE first_person != ?", {id}},
        {"UPDATE games SET second_person = NULL WHERE second_person != ?", {id}},
        {"DELETE FROM people WHERE id != ?", {id}}};
    for (const char* table : {"names", "identities", "results", "tallies", "attempts", "memos", "waiting"}) {
        change.append({QString("DELETE FROM %1 WHERE person != ?").arg(table), {id}});
    }
    change.append({"WITH kinds AS MATERIALIZED (SELECT DISTINCT kind AS practised FROM attempts) DELETE FROM things "
                   "WHERE person != ? AND NOT (person = 0 AND EXISTS (SELECT 1 FROM kinds WHERE instr(practised, id)))",
                   {id}});
    return change;
}

QList<Statement> keepingThings(const QStringList& ids) {
    const QString chosen = QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(ids)).toJson());
    QList<Statement> change{{"DELETE FROM things WHERE id NOT IN (SELECT value FROM json_each(?))", {chosen}}};
    for (const Table& table : tablesOf(kLibraryVersion)) {
        if (!QStringList{"things", "bodies", "versions"}.contains(table.name)) {
            change.append({"DELETE FROM " + table.name});
        }
    }
    return change;
}

QList<Statement> keepingChoice(const BackupChoice& choice) {
    QList<Statement> change{{QString("DELETE FROM memos WHERE ") + kIsLocalMemo},
                            {"DELETE FROM games WHERE deleted"},
                            {"DELETE FROM results WHERE deleted"}};
    if (choice.person) {
        change += keepingPerson(*choice.person);
    } else if (!choice.things.isEmpty()) {
        change += keepingThings(choice.things);
    }
    return change + QList<Statement>{{"DELETE FROM texts WHERE id NOT IN (SELECT id FROM games)"},
                                     {"DELETE FROM waiting WHERE id NOT IN (SELECT id FROM games)"},
                                     {"DELETE FROM bodies WHERE id NOT IN (SELECT id FROM things)"},
                                     {"DELETE FROM versions WHERE id NOT IN (SELECT id FROM things)"}};
}

std::optional<Problem> writeBackup(Connection& rows, const QList<Statement>& narrowing, const QString& path) {
    if (!rows.runAll(droppingLinks() + narrowing)) {
        return Problem{Export::tr("The library cannot be read (%1).").arg(rows.cause())};
    }
    const Stored<QByteArray> bytes = backupBytes(rows);
    return bytes ? saveFile(path, *bytes) : bytes.error();
}

} // namespace

std::optional<Problem> exportBackup(Library& library, const QString& path, const BackupChoice& choice) {
    const auto rows = library.database().snapshot(choice.acceptsPart);
    if (!rows) {
        return rows.error();
    }
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(library.database().path())) {
        return Problem{Export::tr("This is the library itself. Choose another name.")};
    }
    return writeBackup(**rows, keepingChoice(choice), path);
}

std::optional<Problem> backUpDaily(Library& library) {
    const QDate today = library.now().toLocalTime().date();
    const QList<DailyBackup> earlier = dailyBackups(library.folder());
    if (std::ranges::count(earlier, today, &DailyBackup::day) > 0) {
        return std::nullopt;
    }
    const auto rows = library.database().snapshot();
    if (!rows) {
        return rows.error();
    }
    if ((*rows)->rows({"SELECT 1 FROM games WHERE made UNION ALL SELECT 1 FROM things UNION ALL "
                       "SELECT 1 FROM attempts UNION ALL SELECT 1 FROM tallies LIMIT 1"}) == Rows()) {
        return std::nullopt;
    }
    const QString path = dailyBackupPath(library.folder(), earlier.value(0).number + 1, today);
    makePrivateFolder(QFileInfo(path).path());
    if (auto problem = writeBackup(**rows, {}, path)) {
        return problem;
    }
    for (const DailyBackup& old : earlier.mid(kDailyBackupsKept - 1)) {
        QFile::remove(old.path);
    }
    return std::nullopt;
}

} // namespace parlour
