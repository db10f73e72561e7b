#pragma once

#include "widgets/common/game_window.h"
#include "widgets/home/game_tile.h"

#include <memory>

namespace parlour {

/// The one place that knows which games there are.
class Games {
    Q_DECLARE_TR_FUNCTIONS(Games)

public:
    static QList<GameCover> covers();
    /// Null for an unknown id.
    static std::unique_ptr<GameWindow> makeWindow(const QString& id);
};

} // namespace parlour
