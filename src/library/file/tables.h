#pragma once

#include "library/file/connection.h"

namespace parlour {

/// The shape of a table, for code that carries rows without knowing what they mean.
struct Table {
    struct Column {
        QString name;
        QString type; ///< "TEXT", "INTEGER", or empty for either.
        bool isRequired = false;
        bool hasDefault = false;
    };

    QString name;
    QList<Column> columns = {};
    /// The columns of its unique index, if it has one.
    QStringList key = {};

    /// Whether these are values for its columns. A row from before columns were added lacks the last ones.
    bool fits(const QVariantList& row) const;
    /// The first `count` columns, or all, with commas between.
    QString columnList(qsizetype count = -1) const;
    /// Adds a row that fits, unless its key is taken.
    Statement adding(const QVariantList& row) const;
};

/// The tables of a library of this version, from our own schema: nothing that a file says becomes SQL.
const QList<Table>& tablesOf(int version);
/// One of today's.
const Table& tableNamed(const QString& name);

} // namespace parlour
