#include "support/scratch_home.h"

#include "library/library.h"
#include "models/common/preferences.h"

#include <QDir>

namespace parlour::test {
namespace {

std::optional<Library> latestLibrary;

Library& openLibrary(Clock clock) {
    if (!latestLibrary) {
        // It may still have to write, and statics are destroyed too late for that.
        qAddPostRoutine([] { latestLibrary.reset(); });
    }
    return latestLibrary.emplace(dataFolder(), std::move(clock));
}

} // namespace

Library& library() {
    return latestLibrary ? *latestLibrary : openLibrary(&QDateTime::currentDateTimeUtc);
}

ScratchHome::ScratchHome() {
    qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    QDir().mkpath(dataFolder());
    Preferences::instance().reload();
    m_library = &openLibrary([offset = m_offset] { return QDateTime::currentDateTimeUtc().addSecs(*offset); });
}

void ScratchHome::passDays(int days) {
    *m_offset += days * qint64{24 * 60 * 60};
}

} // namespace parlour::test
