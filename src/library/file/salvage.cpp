#include "library/file/salvage.h"

#include "library/file/library_file.h"
#include "library/file/page_scan.h"
#include "library/file/schema.h"
#include "library/file/tables.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour {
namespace {

Statement allRowsOf(const Table& table) {
    return {QString("SELECT %1 FROM %2 NOT INDEXED ORDER BY rowid").arg(table.columnList(), table.name)};
}

/// A page does not say whose it is, so a row is known by its shape. Two pairs of tables differ only in holding an id.
std::optional<QVariantList> asRowOf(const Table& table, const FoundRow& found) {
    static const QRegularExpression kId(R"(\A[0-9a-f]{32}\z)");
    QVariantList row = found.values;
    // A person's id is the rowid, and is not stored again.
    if ((table.name == u"people") == row[0].isValid()) {
        return std::nullopt;
    }
    row[0] = row[0].isValid() ? row[0] : found.rowid;
    if (!table.fits(row)) {
        return std::nullopt;
    }
    const auto isId = [&row](int column) { return kId.match(row[column].toString()).hasMatch(); };
    const bool isOfTwin = (table.name == u"names" && isId(0)) || (table.name == u"identities" && !isId(0)) ||
                          (table.name == u"texts" && isId(1)) || (table.name == u"versions" && !isId(1));
    return isOfTwin ? std::nullopt : std::optional(row);
}

/// For a file whose header is gone: the oldest version that explains the most rows.
int versionOfRows(const QList<FoundRow>& rows) {
    QList<qsizetype> explained;
    for (int version = 1; version <= kLibraryVersion; ++version) {
        explained << std::ranges::count_if(rows, [version](const FoundRow& row) {
            return std::ranges::any_of(tablesOf(version),
                                       [&row](const Table& table) { return asRowOf(table, row).has_value(); });
        });
    }
    return 1 + static_cast<int>(std::ranges::max_element(explained) - explained.begin());
}

std::optional<Rows> keysOf(const Table& table, Connection& damaged) {
    if (table.key.isEmpty()) {
        return std::nullopt;
    }
    return damaged.rows({QString("SELECT %1 FROM %2 INDEXED BY sqlite_autoindex_%2_1 ORDER BY %1")
                             .arg(table.key.join(u','), table.name)});
}

bool copyWhole(const Table& table, Connection& damaged, Connection& rescued) {
    return rescued.transact([&] {
        bool isFine = true;
        const auto take = [&](const QVariantList& row) {
            isFine = isFine && table.fits(row) && rescued.run(table.adding(row));
        };
        return damaged.each(allRowsOf(table), take) && isFine;
    });
}

} // namespace

bool isWhole(Connection& library) {
    const int version = library.version().value_or(-1);
    if (version < 0 || version > kLibraryVersion) {
        return version > kLibraryVersion;
    }
    return library.isSound() && std::ranges::all_of(tablesOf(version), [&library](const Table& table) {
               return library.run(allRowsOf(table));
           });
}

std::optional<Salvage> salvage(QByteArray file) {
    // A database in memory cannot have the write-ahead log that these two bytes of 1.1's files ask for.
    if (constexpr int kJournalByte = 18; file.mid(kJournalByte, 2) == "\2\2") {
        file.replace(kJournalByte, 2, "\1\1");
    }
    Connection damaged;
    if (!file.isEmpty() && damaged.load(file) && isWhole(damaged)) {
        return std::nullopt;
    }
    const QList<FoundRow> found = scanPages(file);
    const int stated = damaged.version().value_or(0);
    const int version = stated > 0 ? stated : versionOfRows(found);
    Salvage salvaged{emptyLibrary(version)};
    Connection& rescued = *salvaged.library;
    for (const Table& table : tablesOf(version)) {
        rescued.run({"DELETE FROM " + table.name});
        if (copyWhole(table, damaged, rescued)) {
            continue;
        }
        salvaged.hurt[table.name] = keysOf(table, damaged);
        for (const FoundRow& each : found) {
            if (const std::optional<QVariantList> row = asRowOf(table, each)) {
                rescued.run(table.adding(*row));
            }
        }
    }
    upgradeSchema(rescued);
    for (const Table& table : tablesOf(kLibraryVersion)) {
        // The version was a guess, so the file may have had this table too.
        if (stated <= 0) {
            salvaged.hurt.insert(table.name, std::nullopt);
        }
    }
    return salvaged;
}

} // namespace parlour
