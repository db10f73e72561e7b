#pragma once

class QDialog;
class QWidget;

namespace parlour {

/// Sizes a window that is not shown yet: it grows with the font, and fits its screen with a title bar and a frame.
void fitToScreen(QWidget& window);
/// The last resort for a dialog that is about to be shown: if its form cannot shrink to the screen, it scrolls.
void scrollIfTooLarge(QDialog& dialog);

} // namespace parlour
