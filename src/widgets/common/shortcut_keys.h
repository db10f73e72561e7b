#pragma once

#include <Qt>

namespace parlour {

/// In place of Qt::CTRL where that is taken on macOS. There it is the Command key, which hides a program with H and
/// minimises a window with M; this is the Control key.
#ifdef Q_OS_MACOS
constexpr Qt::Modifier kControlKey = Qt::META;
#else
constexpr Qt::Modifier kControlKey = Qt::CTRL;
#endif

} // namespace parlour
