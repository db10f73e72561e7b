#include "widgets/connect4/board/board_canvas.h"

#include "widgets/common/look/painting.h"

#include <algorithm>

namespace parlour::connect4 {

void BoardCanvas::fillCircle(QPointF centre, double radius, const QColor& colour) {
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawEllipse(centre, cells(radius), cells(radius));
}

void BoardCanvas::drawRing(Cell cell, double radius, double width, const QColor& colour) {
    m_painter.setPen(QPen(colour, cells(width)));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawEllipse(m_geometry.centre(cell), cells(radius), cells(radius));
}

void BoardCanvas::drawText(const QRectF& box, const QString& text, double size, const QColor& colour,
                           QFont::Weight weight) {
    m_painter.setPen(colour);
    m_painter.setFont(pixelFont(std::max<double>(cells(size), kSmallestPixels), weight));
    drawFittedText(m_painter, box, text, kSmallestPixels);
}

void BoardCanvas::drawArrow(QPointF centre, double size, const QColor& colour) {
    const auto at = [&](double x, double y) { return centre + (QPointF(x, y) * cells(size)); };
    m_painter.setPen(QPen(colour, cells(size * 0.4), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawLine(at(0, -1), at(0, 1));
    m_painter.drawPolyline(QPolygonF{{at(-0.8, 0.2), at(0, 1), at(0.8, 0.2)}});
}

} // namespace parlour::connect4
