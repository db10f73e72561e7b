#include "support/scratch_home.h"

#include "library/library.h"
#include "models/common/preferences.h"

#include <QDir>

namespace parlour::test {

Library& library() {
    return Library::shared();
}

ScratchHome::ScratchHome() {
    qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    QDir().mkpath(dataFolder());
    Preferences::instance().reload();
    Library::reopenShared([offset = m_offset] { return QDateTime::currentDateTimeUtc().addSecs(*offset); });
    m_library = &Library::shared();
}

void ScratchHome::passDays(int days) {
    *m_offset += days * qint64{24 * 60 * 60};
}

} // namespace parlour::test
