#pragma once

#include "widgets/common/look/theme.h"
#include "widgets/mlstone/cards/face.h"

#include <QColor>
#include <QIcon>
#include <QRectF>

class QPainter;
class QPainterPath;

namespace parlour::mlstone {

/// Width over height of a card with room to spare.
inline constexpr double kCardAspect = 0.74;

/// The colours on which cards carry text.
struct CardColours {
    QColor creature;
    QColor spell;
    QColor attack;
    QColor health;
    QColor wound;  ///< dark in both themes, where a sound heart is light
    QColor raised; ///< likewise
    QColor healing;
    QColor cost;
    QColor tooDear;

    static CardColours of(const Theme& theme);
};

/// Draws a piece so that it fills `box`; its badges reach a little beyond.
void drawFace(QPainter& painter, const QRectF& box, const Face& face);
QIcon heroIcon(const Face& hero);
/// The part of a card below its picture, with the name and the numbers.
QRectF captionOf(const QRectF& box);
/// A card's picture or emblem alone. The caller clips.
void drawArt(QPainter& painter, const QRectF& box, const Face& face);
double cornerRadius(const QRectF& box);

/// A number in a shape, shortened if it is long.
void drawBadge(QPainter& painter, const QPainterPath& shape, QPointF centre, double radius, const QColor& colour,
               const QColor& textColour, int number);

} // namespace parlour::mlstone
