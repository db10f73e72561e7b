#include "models/common/recent_files.h"

#include "models/common/preferences.h"

#include <QFileInfo>

namespace parlour {
namespace {

constexpr int kMostFiles = 8;

Setting<QStringList> settingFor(const QByteArray& key) {
    return {key.constData(), {}};
}

} // namespace

RecentFiles::RecentFiles(const QString& gameId) : m_key(gameId.toUtf8() + "/recentFiles") {}

QStringList RecentFiles::paths() const {
    return Preferences::get(settingFor(m_key));
}

void RecentFiles::add(const QString& path) {
    QStringList files = QStringList{QFileInfo(path).absoluteFilePath()} + paths();
    files.removeDuplicates();
    Preferences::set(settingFor(m_key), files.mid(0, kMostFiles));
}

void RecentFiles::clear() {
    Preferences::set(settingFor(m_key), {});
}

} // namespace parlour
