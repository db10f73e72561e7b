#include "library/backup/backup_file.h"

#include "library/file/library_file.h"
#include "library/file/schema.h"
#include "library/file/tables.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace parlour {
namespace {

constexpr QByteArrayView kBackupMark = "Parlour backup ";
constexpr QByteArrayView kEndMark = "end ";
constexpr int kFirstBackupVersion = 2;

struct BackupFile {
    Q_DECLARE_TR_FUNCTIONS(BackupFile)
};

Problem damagedBackup(int line = 0) {
    return {BackupFile::tr("The backup is damaged or incomplete."), line};
}

/// Without its line end, which a mail program may have changed.
QByteArrayView takeLine(QByteArrayView& rest) {
    const qsizetype end = rest.indexOf('\n');
    const QByteArrayView line = end < 0 ? rest : rest.first(end);
    rest = rest.sliced(end < 0 ? rest.size() : end + 1);
    return line.trimmed();
}

QByteArray endLineFor(QByteArrayView lines) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    while (!lines.isEmpty()) {
        hash.addData(takeLine(lines));
        hash.addData("\n");
    }
    return kEndMark.toByteArray() + hash.result().toHex();
}

std::optional<QVariant> storedValue(const QJsonValue& value) {
    // The year 9999, in milliseconds. No number in a library is larger.
    constexpr qint64 kLargest = 253'402'300'800'000;
    if (value.isNull() || value.isString()) {
        return value.isNull() ? QVariant() : QVariant(value.toString());
    }
    const qint64 number = value.toInteger(kLargest);
    return number > -kLargest && number < kLargest ? std::optional(QVariant(number)) : std::nullopt;
}

bool addLine(Connection& library, const QList<Table>& tables, QByteArrayView line) {
    const QJsonArray values = QJsonDocument::fromJson(line.toByteArray()).array();
    const auto table = std::ranges::find(tables, values.at(0).toString(), &Table::name);
    QVariantList row;
    for (qsizetype place = 1; place < values.size(); ++place) {
        const std::optional<QVariant> value = storedValue(values.at(place));
        if (!value) {
            return false;
        }
        row << *value;
    }
    return table != tables.end() && table->fits(row) && library.run(table->adding(row)) && library.changes() == 1;
}

std::optional<Problem> objectionToRows(Connection& library) {
    const auto finds = [&library](const char* query) { return library.rows({query}) != Rows(); };
    if (finds("SELECT 1 FROM things WHERE NOT json_valid(properties) OR json_type(properties) != 'object' UNION ALL "
              "SELECT 1 FROM waiting WHERE NOT json_valid(state) UNION ALL "
              "SELECT 1 FROM tallies WHERE min(won, tied, lost, streak, best_streak) < 0 OR "
              "max(won, tied, lost, streak, best_streak) > 100000000 LIMIT 1")) {
        return damagedBackup();
    }
    // A game's id names its lock file, and a path is one that Parlour would read or save to.
    bool namesFile = finds("SELECT 1 FROM (SELECT id FROM games UNION ALL SELECT id FROM waiting) "
                           "WHERE id GLOB '*[^0-9a-f]*' OR length(CAST(id AS BLOB)) != length(id) OR "
                           "length(id) NOT BETWEEN 8 AND 32 LIMIT 1");
    // Read as the program reads them, since SQLite treats escapes and repeated keys differently.
    library.each({"SELECT properties FROM things UNION ALL SELECT state FROM waiting"}, [&](const QVariantList& row) {
        namesFile = namesFile || QJsonDocument::fromJson(row[0].toString().toUtf8()).object().contains("path");
    });
    if (namesFile) {
        return Problem{
            BackupFile::tr("The backup names a path outside the library, which no backup of Parlour’s does.")};
    }
    return std::nullopt;
}

} // namespace

Stored<QByteArray> backupBytes(Connection& library) {
    QByteArray lines = kBackupMark.toByteArray() + QByteArray::number(kLibraryVersion) + '\n';
    for (const Table& table : tablesOf(kLibraryVersion)) {
        const auto write = [&](const QVariantList& row) {
            lines += QJsonDocument(QJsonArray::fromVariantList(row)).toJson(QJsonDocument::Compact) + '\n';
        };
        if (!library.each({QString("SELECT '%1', * FROM %1 ORDER BY rowid").arg(table.name)}, write)) {
            return Problem{BackupFile::tr("The library cannot be read (%1).").arg(library.cause())};
        }
    }
    lines = sealedBackup(std::move(lines));
    return lines.size() > kLargestBackup ? Stored<QByteArray>(tooLarge(kLargestBackup)) : lines;
}

QByteArray sealedBackup(QByteArray lines) {
    lines += endLineFor(lines) + '\n';
    return lines;
}

Stored<std::unique_ptr<Connection>> readBackup(QByteArrayView bytes) {
    bytes = bytes.sliced(bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0).trimmed();
    if (!bytes.startsWith(kBackupMark)) {
        return Problem{BackupFile::tr("This is not a backup of Parlour’s.")};
    }
    QByteArrayView rest = bytes;
    const int version = takeLine(rest).toByteArray().mid(kBackupMark.size()).toInt();
    if (version > kLibraryVersion) {
        return Problem::fromNewerVersion();
    }
    const qsizetype end = bytes.lastIndexOf('\n') + 1;
    if (version < kFirstBackupVersion || bytes.sliced(end).toByteArray() != endLineFor(bytes.first(end))) {
        return damagedBackup();
    }
    rest.chop(bytes.size() - end);
    std::unique_ptr<Connection> library = emptyLibrary(version);
    library->script("BEGIN; DELETE FROM people; DELETE FROM names; DELETE FROM identities");
    for (int line = 2; !rest.isEmpty(); ++line) {
        if (!addLine(*library, tablesOf(version), takeLine(rest))) {
            return damagedBackup(line);
        }
    }
    if (!library->script("COMMIT") || !upgradeSchema(*library)) {
        return damagedBackup();
    }
    if (const std::optional<Problem> objection = objectionToRows(*library)) {
        return *objection;
    }
    return library;
}

Stored<std::unique_ptr<Connection>> readBackupFile(const QString& path) {
    const auto bytes = readFileBytes(path, kLargestBackup);
    return bytes ? readBackup(*bytes) : bytes.error();
}

QList<DailyBackup> dailyBackups(const QString& folder) {
    static const QRegularExpression kName(R"(\A(\d{4}-\d\d-\d\d)-(\d{1,9})\.parlour\z)");
    QList<DailyBackup> backups;
    for (const QFileInfo& file : QDir(folder + "/backups").entryInfoList(QDir::Files)) {
        if (const QRegularExpressionMatch name = kName.match(file.fileName()); name.hasMatch()) {
            backups.append(
                {name.captured(2).toInt(), QDate::fromString(name.captured(1), Qt::ISODate), file.filePath()});
        }
    }
    std::ranges::sort(backups, std::greater(), &DailyBackup::number);
    return backups;
}

QString dailyBackupPath(const QString& folder, int number, QDate day) {
    return folder + QString("/backups/%1-%2.parlour").arg(day.toString(Qt::ISODate)).arg(number);
}

} // namespace parlour
