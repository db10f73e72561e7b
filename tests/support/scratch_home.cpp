#include "support/scratch_home.h"

#include "models/common/preferences.h"

namespace parlour::test {

ScratchHome::ScratchHome() {
    qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    Preferences::instance().reload();
}

} // namespace parlour::test
