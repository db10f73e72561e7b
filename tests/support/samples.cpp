#include "support/samples.h"

#include <QDirIterator>
#include <QFile>

namespace parlour::test {

QString samplePath(const QString& name) {
    // A cross-build's path lacks the drive.
    return QFileInfo(PARLOUR_SAMPLES).absoluteFilePath() + u'/' + name;
}

void copySampleFolder(const QString& name, const QString& target) {
    const QDir source(samplePath(name));
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        const QFileInfo copy(target + u'/' + source.relativeFilePath(file));
        QDir().mkpath(copy.path());
        writeBytes(copy.filePath(), readBytes(file));
    }
}

QByteArray readBytes(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qUtf8Printable(path));
    }
    return file.readAll();
}

void writeBytes(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qUtf8Printable(path));
    }
}

QByteArray mutated(QByteArray bytes, Random& random) {
    for (int edits = random.between(1, 4); edits > 0 && !bytes.isEmpty(); --edits) {
        const int size = static_cast<int>(bytes.size());
        const int place = random.below(size);
        switch (random.below(4)) {
        case 0:
            bytes[place] = static_cast<char>(random.below(256));
            break;
        case 1:
            bytes[place] = bytes.at(random.below(size));
            break;
        case 2:
            bytes.remove(place, random.between(1, 12));
            break;
        default:
            const int from = random.below(size);
            bytes.insert(place, bytes.mid(from, random.between(1, 24)));
        }
    }
    return bytes;
}

} // namespace parlour::test
