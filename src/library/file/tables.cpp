#include "library/file/tables.h"

#include "library/file/library_file.h"
#include "library/file/schema.h"

#include <algorithm>
#include <array>

namespace parlour {
namespace {

QList<Table> tablesIn(Connection& library) {
    const auto rowsOf = [&library](const Statement& query) { return library.rows(query).value_or(Rows()); };
    QList<Table> tables;
    for (const QVariantList& found : rowsOf({"SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid"})) {
        Table& table = tables.emplace_back(Table{found[0].toString()});
        for (const QVariantList& row : rowsOf(
                 {"SELECT name, type, \"notnull\" OR pk, dflt_value IS NOT NULL FROM pragma_table_info(?)", found})) {
            table.columns.append({row[0].toString(), row[1].toString(), row[2].toBool(), row[3].toBool()});
        }
        for (const QVariantList& row :
             rowsOf({"SELECT name FROM pragma_index_info('sqlite_autoindex_' || ? || '_1')", found})) {
            table.key << row[0].toString();
        }
    }
    return tables;
}

bool fitsColumn(const Table::Column& column, const QVariant& value) {
    if (!value.isValid()) {
        return !column.isRequired;
    }
    return column.type != (value.typeId() == QMetaType::QString ? u"INTEGER" : u"TEXT");
}

} // namespace

bool Table::fits(const QVariantList& row) const {
    if (row.isEmpty() || row.size() > columns.size()) {
        return false;
    }
    for (qsizetype place = 0; place < columns.size(); ++place) {
        if (place < row.size() ? !fitsColumn(columns[place], row[place]) : !columns[place].hasDefault) {
            return false;
        }
    }
    return true;
}

QString Table::columnList(qsizetype count) const {
    QStringList names;
    for (const Column& column : columns.mid(0, count)) {
        names << column.name;
    }
    return names.join(u',');
}

Statement Table::adding(const QVariantList& row) const {
    const QString named = row.size() < columns.size() ? u'(' + columnList(row.size()) + u')' : QString();
    return {"INSERT OR IGNORE INTO " + name + named + " VALUES (?" + QString(",?").repeated(row.size() - 1) + u')',
            row};
}

const QList<Table>& tablesOf(int version) {
    static const auto kTables = [] {
        std::array<QList<Table>, kLibraryVersion + 1> all;
        for (int each = 1; each <= kLibraryVersion; ++each) {
            all.at(each) = tablesIn(*emptyLibrary(each));
        }
        return all;
    }();
    return kTables.at(version);
}

const Table& tableNamed(const QString& name) {
    return *std::ranges::find(tablesOf(kLibraryVersion), name, &Table::name);
}

} // namespace parlour
