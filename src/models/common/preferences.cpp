#include "models/common/preferences.h"

#include "library/folders.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryFile>

namespace parlour {
namespace {

constexpr int kVersion = 1;

/// On a full disk, QSettings for Windows leaves a lock open, and its next write waits for that for ever.
bool hasRoomBeside(const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    QTemporaryFile trial(path);
    return trial.open() && trial.putChar('x') && trial.flush();
}

} // namespace

Preferences& Preferences::instance() {
    static Preferences preferences;
    return preferences;
}

Preferences::Preferences() {
    reload();
}

void Preferences::reload() {
    const QSettings file(preferencesFile(), QSettings::IniFormat);
    m_values.clear();
    for (const QString& key : file.allKeys()) {
        m_values[key] = file.value(key);
    }
    m_fromNewerVersion = read("version").toInt() > kVersion;
}

void Preferences::write(const char* key, const QVariant& value) {
    m_values[key] = value;
    if (!m_fromNewerVersion && hasRoomBeside(preferencesFile())) {
        QSettings file(preferencesFile(), QSettings::IniFormat);
        file.setValue("version", kVersion);
        file.setValue(key, value);
    }
    emit changed(key);
}

} // namespace parlour
