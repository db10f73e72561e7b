#pragma once

#include "widgets/mlstone/face.h"

#include <QIcon>
#include <QRectF>

class QPainter;

namespace parlour::mlstone {

// Pictures that are made from a card's name, so that every card has one and always the same.

/// A creature that looks over the lower edge of `box`, which it fills with a background. The caller clips.
void drawCreatureEmblem(QPainter& painter, const QRectF& box, const QString& name);
/// A round sigil: pointed for damage, petalled for healing.
void drawSpellEmblem(QPainter& painter, QPointF centre, double radius, const Face& spell);
void drawPortrait(QPainter& painter, QPointF centre, double radius, Side side);
QIcon portraitIcon(Side side);

} // namespace parlour::mlstone
