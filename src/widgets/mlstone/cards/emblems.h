#pragma once

#include "widgets/mlstone/cards/face.h"

#include <QRectF>

class QPainter;

namespace parlour::mlstone {

// Emblems are made from a card's name, so that a card without a picture has one, and always the same.

/// A creature that looks over the lower edge of `box`, which it fills with a background. The caller clips.
void drawCreatureEmblem(QPainter& painter, const QRectF& box, const QString& name);
/// A round sigil: pointed for damage, petalled for healing.
void drawSpellEmblem(QPainter& painter, QPointF centre, double radius, const Face& spell);
/// A robot or a crowned head, on the side's colour.
void drawPortrait(QPainter& painter, QPointF centre, double radius, Side side, bool computer);

} // namespace parlour::mlstone
