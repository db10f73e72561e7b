#include "widgets/common/look/painting.h"

#include "models/common/preferences.h"
#include "widgets/common/look/theme.h"

#include <QApplication>
#include <QPainter>
#include <QWidget>

namespace parlour {

int animationTime(int milliseconds) {
    return Preferences::get(settings::kAnimations) ? milliseconds : 0;
}

double fontScale() {
    constexpr double kUsualPixels = 15;
    return std::max(1.0, QFontInfo(QApplication::font()).pixelSize() / kUsualPixels);
}

int scaled(int pixels) {
    return qRound(pixels * fontScale());
}

QFont pixelFont(double pixels, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

void drawFittedText(QPainter& painter, const QRectF& box, const QString& text, int minPixels, Qt::Alignment alignment) {
    const QFont wanted = painter.font();
    QFont font = wanted;
    int pixels = QFontInfo(font).pixelSize();
    while (pixels > minPixels && QFontMetricsF(font).horizontalAdvance(text) > box.width()) {
        pixels = std::max(minPixels, std::min(pixels - 1, pixels * 15 / 16));
        font.setPixelSize(pixels);
    }
    painter.setFont(font);
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1));
    painter.setFont(wanted);
}

// Newer Qts clear their own attribute whenever the focus moves other than by Tab, so a property backs it.
constexpr auto kKeyboardInUse = "keyboardInUse";

void setKeyboardInUse(QWidget& window, bool isInUse) {
    window.setAttribute(Qt::WA_KeyboardFocusChange, isInUse);
    if (window.property(kKeyboardInUse).toBool() != isInUse) {
        window.setProperty(kKeyboardInUse, isInUse);
        window.update();
    }
}

bool showsFocus(const QWidget& widget) {
    const QWidget& window = *widget.window();
    return widget.hasFocus() &&
           (window.testAttribute(Qt::WA_KeyboardFocusChange) || window.property(kKeyboardInUse).toBool());
}

void drawFocusRing(QPainter& painter, const QRectF& box, double radius) {
    constexpr double kWidth = 3;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::current().accent, kWidth));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(kWidth / 2, kWidth / 2, -kWidth / 2, -kWidth / 2), radius, radius);
    painter.restore();
}

} // namespace parlour
