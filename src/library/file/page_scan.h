#pragma once

#include <QVariant>

namespace parlour {

struct FoundRow {
    qint64 rowid = 0;
    QVariantList values = {};
};

/// Every whole row in the bytes of an SQLite file, in the order of their rowids, whatever its table. It looks at each
/// page by itself, so it finds what SQLite no longer reaches because a page above it, or the header, is damaged.
/// The layout is that of https://sqlite.org/fileformat2.html.
QList<FoundRow> scanPages(QByteArrayView file);

} // namespace parlour
