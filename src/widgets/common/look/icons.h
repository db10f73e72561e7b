#pragma once

#include "widgets/common/look/theme.h"

#include <QIcon>

namespace parlour {

/// The drawing ":/icons/NAME.svg", with its `currentColor` taken from the theme whenever it is painted.
QIcon themedIcon(const QString& name, QColor Theme::* colour = &Theme::text);

} // namespace parlour
