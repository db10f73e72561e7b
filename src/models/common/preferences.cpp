#include "models/common/preferences.h"

#include "library/file/locking.h"
#include "library/folders.h"

#include <QSettings>

namespace parlour {
namespace {

constexpr int kVersion = 1;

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
    if (!m_fromNewerVersion && !wouldLockStick(preferencesFile())) {
        QSettings file(preferencesFile(), QSettings::IniFormat);
        file.setValue("version", kVersion);
        file.setValue(key, value);
    }
    emit changed(key);
}

} // namespace parlour
