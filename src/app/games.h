#pragma once

#include "widgets/common/game_cover.h"
#include "widgets/common/game_window.h"

#include <memory>

namespace parlour {

/// The one place that knows which games there are.
class Games {
public:
    static QList<GameCover> covers();
    /// Null for an unknown id.
    static std::unique_ptr<GameWindow> makeWindow(const QString& id, Library& library);
};

} // namespace parlour
