#include "support/scratch_home.h"

#include "library/library.h"
#include "models/common/preferences.h"

#include <QDir>

namespace parlour::test {
namespace {

std::optional<Library> latestLibrary;
/// They outlast their homes, since Windows does not remove a library that is open.
QStringList usedFolders;

Library& openLibrary(Clock clock) {
    if (!latestLibrary) {
        // It may still have to write, and statics are destroyed too late for that.
        qAddPostRoutine([] {
            latestLibrary.reset();
            for (const QString& folder : std::as_const(usedFolders)) {
                QDir(folder).removeRecursively();
            }
        });
    }
    return latestLibrary.emplace(dataFolder(), std::move(clock));
}

} // namespace

Library& library() {
    return latestLibrary ? *latestLibrary : openLibrary(&QDateTime::currentDateTimeUtc);
}

ScratchHome::ScratchHome() {
    if (!m_folder.isValid()) {
        qFatal("There is no temporary folder: %s", qPrintable(m_folder.errorString()));
    }
    m_folder.setAutoRemove(false);
    usedFolders << m_folder.path();
    qputenv("XDG_CONFIG_HOME", path("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", path("data").toLocal8Bit());
    QDir().mkpath(dataFolder());
    Preferences::instance().reload();
    m_library = &openLibrary([offset = m_offset] { return QDateTime::currentDateTimeUtc().addSecs(*offset); });
}

void ScratchHome::passDays(int days) {
    *m_offset += days * qint64{24 * 60 * 60};
}

} // namespace parlour::test
