#pragma once

#include "widgets/common/look/theme.h"
#include "widgets/connect4/board/board_scene.h"

#include <QPainter>

namespace parlour::connect4 {

/// The strokes that the painters of the board, its marks and its badges share. Lengths are in cells.
class BoardCanvas {
public:
    BoardCanvas(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene)
        : m_painter(painter), m_geometry(geometry), m_scene(scene), m_marks(scene.marks), m_position(scene.position) {}

protected:
    static constexpr double kHole = 0.395;
    static constexpr double kDepth = 0.045;

    double cells(double count) const { return count * m_geometry.cell(); }
    QColor holeColour() const { return m_theme.dark ? m_theme.window : mix(m_theme.window, m_theme.blue, 0.05); }
    void fillCircle(QPointF centre, double radius, const QColor& colour);
    void drawRing(Cell cell, double radius, double width, const QColor& colour);
    void drawText(const QRectF& box, const QString& text, double size, const QColor& colour,
                  QFont::Weight weight = QFont::DemiBold);
    void drawArrow(QPointF centre, double size, const QColor& colour);

    QPainter& m_painter;
    const BoardGeometry& m_geometry;
    const BoardScene& m_scene;
    const Marks& m_marks;
    const Position& m_position;
    const Theme& m_theme = Theme::current();
};

/// What lies on the board's front: lines, threats, plans and the advised column.
void paintMarks(const BoardCanvas& canvas);
/// A plan's pairs. They lie on the frame, which leaves the cells to its numbers.
void paintLinks(const BoardCanvas& canvas);
/// The columns' worths, above the board.
void paintBadges(const BoardCanvas& canvas);

} // namespace parlour::connect4
