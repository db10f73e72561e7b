#pragma once

#include "engine/common/random.h"

#include <QString>

namespace parlour::test {

/// A name that must show as exactly this wherever it appears.
inline const QString kMarkupName = QStringLiteral("<b>x</b> & <img src=y>");

/// The path of a file under tests/samples, such as "connect4/saved-1.txt".
QString samplePath(const QString& name);

/// Copies a folder of samples, such as "common/second-release/data". Opening a library in place would change it.
void copySampleFolder(const QString& name, const QString& target);

QByteArray readBytes(const QString& path);
void writeBytes(const QString& path, const QByteArray& bytes);

/// `bytes` with a few changed, dropped, added or repeated.
QByteArray mutated(QByteArray bytes, Random& random);

} // namespace parlour::test
