#include "widgets/connect4/board/board_canvas.h"

#include <algorithm>
#include <array>

namespace parlour::connect4 {
namespace {

class LinkPainter : BoardCanvas {
public:
    explicit LinkPainter(const BoardCanvas& canvas) : BoardCanvas(canvas) {}

    void paint() {
        for (const auto& [first, second] : m_marks.pairs) {
            if (isStacked(first, second) && isOpen(first) && isOpen(second)) {
                stroke(route(first, second, 0), m_theme.paper, isCalled(first, second) ? 0.32 : 0.17);
            }
        }
        int count = 0;
        for (const auto& [first, second] : m_marks.pairs) {
            count += isStacked(first, second) ? 0 : 1;
            if (!isStacked(first, second) && isOpen(first) && isOpen(second)) {
                paintLongLink(first, second, count - 1);
            }
        }
    }

private:
    static bool isStacked(Cell first, Cell second) {
        return first.column == second.column && std::abs(first.row - second.row) == 1;
    }
    /// A pair matters while both cells are empty, and while one holds the disc that is to be answered.
    bool isOpen(Cell cell) const { return !m_position.at(cell) || cell == m_scene.lastMove; }
    bool isCalled(Cell first, Cell second) const { return first == m_scene.lastMove || second == m_scene.lastMove; }

    /// Each has its own lane between the holes, and its own colour.
    void paintLongLink(Cell first, Cell second, int index) {
        constexpr std::array kLanes{0.0, 0.055, -0.055};
        const std::array colours{m_theme.good, m_theme.warning, m_theme.bad, m_theme.paper};
        const QColor& hue = colours.at(index % colours.size());
        const QColor colour = QColor::fromHslF(hue.hslHueF(), hue.hslSaturationF(), std::max(0.72F, hue.lightnessF()));
        const double width = isCalled(first, second) ? 0.12 : 0.07;
        const QPolygonF points = route(first, second, kLanes.at(index % kLanes.size()));
        stroke(points, m_theme.deepBlue, width + 0.04);
        stroke(points, colour, width);
        for (const Cell cell : {first, second}) {
            drawRing(cell, kHole + 0.02, 0.06, colour);
        }
    }

    /// From rim to rim, and round the holes that lie between.
    QPolygonF route(Cell first, Cell second, double lane) const {
        QPolygonF points{m_geometry.centre(first)};
        const int across = second.column - first.column;
        const int down = first.row - second.row;
        if (std::abs(across) > 1 || std::abs(down) > 1) {
            const QPointF out(across < 0 ? -0.5 : 0.5, down < 0 ? -0.5 : 0.5);
            const QPointF in(across > 0 ? -0.5 : 0.5, down > 0 ? -0.5 : 0.5);
            const QPointF from = m_geometry.centre(first) + ((out + QPointF(lane, lane)) * cells(1));
            const QPointF to = m_geometry.centre(second) + ((in + QPointF(lane, lane)) * cells(1));
            points << from << QPointF(to.x(), from.y()) << to;
        }
        points << m_geometry.centre(second);
        const auto rim = [this](QPointF centre, QPointF towards) {
            QLineF line(centre, towards);
            line.setLength(cells(kHole - 0.01));
            return line.p2();
        };
        points.first() = rim(points.first(), points[1]);
        points.last() = rim(points.last(), points[points.size() - 2]);
        return points;
    }

    void stroke(const QPolygonF& points, const QColor& colour, double width) {
        m_painter.setPen(QPen(colour, cells(width), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        m_painter.drawPolyline(points);
    }
};

} // namespace

void paintLinks(const BoardCanvas& canvas) {
    LinkPainter(canvas).paint();
}

} // namespace parlour::connect4
