#pragma once

#include <QPainterPath>

class QPainter;

namespace parlour::mlstone {

// Outlines around the origin that reach about 1 from it. Each meaning on a card has a shape of its own.
namespace shapes {

QPainterPath circle(double radius = 1, QPointF centre = {});
QPainterPath polygon(std::initializer_list<QPointF> corners);
QPainterPath star(int points, double innerRadius);
QPainterPath gem();
QPainterPath diamond();
QPainterPath heart();
QPainterPath shield();
QPainterPath bolt();
QPainterPath tower();
QPainterPath cross();
QPainterPath drop();

} // namespace shapes

/// Fills a shape at a place and size, with rounded corners.
void fillShape(QPainter& painter, const QPainterPath& shape, QPointF centre, double radius, const QColor& colour);

} // namespace parlour::mlstone
