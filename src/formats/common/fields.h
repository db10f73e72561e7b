#pragma once

#include <QStringList>

namespace parlour {

/// A key and one line of text. Each game's file wraps these in its own syntax.
using Field = std::pair<QString, QString>;
using Fields = QList<Field>;

/// Whether this is the key of a field that every game's file may have.
inline bool isFieldKey(const QString& key) {
    static const QStringList kKeys{"id",     "started",  "played", "first",   "second",
                                   "winner", "assisted", "line",   "gave-up", "note"};
    return kKeys.contains(key);
}

} // namespace parlour
