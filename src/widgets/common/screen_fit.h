#pragma once

class QWidget;

namespace parlour {

/// Shrinks a window that is not shown yet, so that it fits its screen with a title bar and a frame.
void fitToScreen(QWidget& window);

} // namespace parlour
