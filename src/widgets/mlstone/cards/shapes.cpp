#include "widgets/mlstone/cards/shapes.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace parlour::mlstone {
namespace shapes {

QPainterPath circle(double radius, QPointF centre) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath polygon(std::initializer_list<QPointF> corners) {
    QPainterPath path;
    path.addPolygon(QPolygonF(QList<QPointF>(corners)));
    path.closeSubpath();
    return path;
}

QPainterPath star(int points, double innerRadius) {
    QPainterPath path(QPointF(0, -1));
    for (int corner = 1; corner < 2 * points; ++corner) {
        const double angle = std::numbers::pi * corner / points;
        path.lineTo(QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 1 : innerRadius));
    }
    path.closeSubpath();
    return path;
}

QPainterPath gem() {
    return star(3, 1);
}

QPainterPath diamond() {
    return polygon({{0, -1.08}, {1.08, 0}, {0, 1.08}, {-1.08, 0}});
}

QPainterPath heart() {
    QPainterPath path(QPointF(0, 1));
    path.cubicTo(-0.45, 0.7, -1, 0.3, -1, -0.27);
    path.cubicTo(-1, -0.9, -0.25, -0.98, 0, -0.62);
    path.cubicTo(0.25, -0.98, 1, -0.9, 1, -0.27);
    path.cubicTo(1, 0.3, 0.45, 0.7, 0, 1);
    return path;
}

QPainterPath shield() {
    QPainterPath path(QPointF(0, -1));
    path.lineTo(0.8, -0.7);
    path.cubicTo(0.85, 0.2, 0.55, 0.7, 0, 1);
    path.cubicTo(-0.55, 0.7, -0.85, 0.2, -0.8, -0.7);
    path.closeSubpath();
    return path;
}

QPainterPath bolt() {
    return polygon({{0.3, -1}, {-0.6, 0.15}, {-0.08, 0.15}, {-0.3, 1}, {0.6, -0.15}, {0.08, -0.15}});
}

QPainterPath tower() {
    QPainterPath gaps;
    gaps.addRect(-0.5, -1, 0.36, 0.65);
    gaps.addRect(0.14, -1, 0.36, 0.65);
    return polygon(
               {{-0.8, -0.8}, {0.8, -0.8}, {0.8, 0}, {0.55, 0.15}, {0.55, 0.8}, {-0.55, 0.8}, {-0.55, 0.15}, {-0.8, 0}})
        .subtracted(gaps);
}

QPainterPath cross() {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addRect(-0.24, -0.85, 0.48, 1.7);
    path.addRect(-0.85, -0.24, 1.7, 0.48);
    return path;
}

QPainterPath drop() {
    QPainterPath path(QPointF(0, -1));
    path.cubicTo(0.3, -0.5, 0.68, -0.15, 0.68, 0.3);
    path.cubicTo(0.68, 1.15, -0.68, 1.15, -0.68, 0.3);
    path.cubicTo(-0.68, -0.15, -0.3, -0.5, 0, -1);
    return path;
}

} // namespace shapes

void fillShape(QPainter& painter, const QPainterPath& shape, QPointF centre, double radius, const QColor& colour) {
    painter.save();
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(QPen(colour, 0.14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPath(shape);
    painter.restore();
}

} // namespace parlour::mlstone
