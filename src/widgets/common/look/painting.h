#pragma once

#include <QFont>
#include <QRectF>

class QPainter;
class QWidget;

namespace parlour {

/// The least size to which text on boards and cards shrinks.
inline constexpr int kSmallestPixels = 9;

/// `milliseconds`, or 0 when animation is turned off.
int animationTime(int milliseconds = 200);

/// How much larger than usual the system's font is: 1 up to 11 points, and 1.8 at 20.
double fontScale();
/// A length that grows with that font, such as an icon's side.
int scaled(int pixels);

/// The application's font at a size in pixels, for text that scales with a drawing.
QFont pixelFont(double pixels, QFont::Weight weight = QFont::Normal);

/// Draws one line of plain text in the painter's font, shrunk down to `minPixels` and then elided until it fits.
void drawFittedText(QPainter& painter, const QRectF& box, const QString& text, int minPixels = 10,
                    Qt::Alignment alignment = Qt::AlignCenter);

void setKeyboardInUse(QWidget& window, bool isInUse);
/// Whether `widget` has the focus and the keyboard is in use, so that a click leaves no ring behind.
bool showsFocus(const QWidget& widget);
/// Draws the focus ring just inside `box`.
void drawFocusRing(QPainter& painter, const QRectF& box, double radius);

} // namespace parlour
