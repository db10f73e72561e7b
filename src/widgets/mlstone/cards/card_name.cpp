#include "widgets/mlstone/cards/card_name.h"

#include "widgets/common/look/painting.h"

#include <QPainter>
#include <QTextLayout>

namespace parlour::mlstone {
namespace {

constexpr int kLongestName = 120;

/// Breaks a name after its first line, between words if it can.
CardName broken(const QString& name, int pixels, double squeeze, double width) {
    const QFont font = pixelFont(pixels, QFont::DemiBold);
    QTextLayout layout(name, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(width / squeeze);
    const int length = line.textLength();
    layout.endLayout();
    return {font, name.left(length).trimmed(), name.mid(length).trimmed(), squeeze};
}

bool isWhole(const CardName& set, const QString& name, QSizeF room) {
    if (set.secondLine.isEmpty()) {
        return true;
    }
    const bool cutsWord = name == set.firstLine + set.secondLine && !set.firstLine.endsWith(u'-');
    return !cutsWord && QFontMetricsF(set.font).horizontalAdvance(set.secondLine) * set.squeeze <= room.width() &&
           set.font.pixelSize() * 2.1 <= room.height();
}

} // namespace

double grownText(double pixels) {
    constexpr double kUsualPixels = 15;
    return std::max(pixels, std::min(pixels, kUsualPixels) * fontScale());
}

CardName CardName::fitted(const QString& name, QSizeF room) {
    const QString shown = name.left(kLongestName).trimmed();
    const int smallest = std::max(kSmallestPixels, static_cast<int>(room.width() * 0.08));
    const int largest = std::max(11, qRound(std::min(grownText(room.width() * 0.155), room.height() * 0.7)));
    for (int pixels = largest; pixels >= smallest; --pixels) {
        if (CardName set = broken(shown, pixels, 1, room.width()); isWhole(set, shown, room)) {
            return set;
        }
    }
    for (const double squeeze : {0.93, 0.86, 0.8, 0.75}) {
        if (CardName set = broken(shown, smallest, squeeze, room.width()); isWhole(set, shown, room)) {
            return set;
        }
    }
    // A lone line is elided when it is drawn.
    return smallest * 2.1 <= room.height() ? broken(shown, smallest, 1, room.width())
                                           : CardName{pixelFont(smallest, QFont::DemiBold), shown, {}, 0.8};
}

void CardName::draw(QPainter& painter, const QRectF& box) const {
    painter.save();
    painter.setFont(font);
    painter.translate(box.center());
    painter.scale(squeeze, 1);
    const QRectF line(-box.width() / squeeze / 2, -box.height() / 2, box.width() / squeeze, box.height());
    const QPointF half(0, secondLine.isEmpty() ? 0 : font.pixelSize() * 0.55);
    drawFittedText(painter, line.translated(-half), firstLine, font.pixelSize());
    drawFittedText(painter, line.translated(half), secondLine, font.pixelSize());
    painter.restore();
}

} // namespace parlour::mlstone
