#include "widgets/connect4/board/board_painter.h"

#include "language/common/literals.h"
#include "models/connect4/wording.h"
#include "widgets/connect4/board/board_canvas.h"
#include "widgets/connect4/board/pieces.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace parlour::connect4 {
namespace {

// In cells.
constexpr double kDisc = 0.41;
constexpr double kCorner = 0.34;

constexpr int kSmallestNumberPixels = 12;

class BoardPainter : BoardCanvas {
public:
    explicit BoardPainter(const BoardCanvas& canvas) : BoardCanvas(canvas) {}

    void paint() {
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintBack();
        paintDiscs();
        paintFront();
        paintNumbers();
        if (m_scene.fallen >= 1) {
            paintResult();
        }
        paintMarks(*this);
        if (m_marks.worths.empty()) {
            paintStrip();
        } else {
            paintBadges(*this);
        }
    }

private:
    std::vector<Cell> allCells() const { return m_position.cellsOf(m_position.allCells()); }

    void paintBack() {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.deepBlue);
        m_painter.drawRoundedRect(m_geometry.frame().adjusted(0, cells(0.1), 0, cells(0.1)), cells(kCorner),
                                  cells(kCorner));
        for (const Cell cell : allCells()) {
            fillCircle(m_geometry.centre(cell) + QPointF(0, cells(kDepth)), kHole, holeColour());
        }
        if (m_scene.ghost && !m_position.at(m_scene.ghost->cell)) {
            paintFaintDisc(*m_scene.ghost, 0.45);
        }
    }

    void paintFaintDisc(const Marks::Disc& disc, double strength) {
        fillCircle(m_geometry.centre(disc.cell) + QPointF(0, cells(kDepth)), kHole,
                   mix(holeColour(), discColour(disc.player), strength));
    }

    void paintDiscs() {
        if (m_marks.column) {
            paintFaintDisc({m_position.landingCell(*m_marks.column), m_position.toMove()}, 0.45);
        }
        for (const Marks::Disc& disc : m_marks.line) {
            paintFaintDisc(disc, m_theme.dark ? 0.35 : 0.55);
        }
        for (const Cell cell : m_position.cellsOf(m_position.occupied())) {
            QPointF centre = m_geometry.centre(cell);
            if (cell == m_scene.lastMove) {
                centre += (m_geometry.above(cell.column).center() - centre) * (1 - m_scene.fallen);
            }
            drawDisc(m_painter, centre, cells(kDisc), *m_position.at(cell));
        }
    }

    void paintFront() {
        QPainterPath front;
        front.addRoundedRect(m_geometry.frame(), cells(kCorner), cells(kCorner));
        for (const Cell cell : allCells()) {
            front.addEllipse(m_geometry.centre(cell), cells(kHole), cells(kHole));
        }
        m_painter.fillPath(front, m_theme.blue);
        if (!m_marks.four.empty()) {
            paintLitFour(front);
        }
        for (const int row : m_marks.rows) {
            QPainterPath band;
            const QRectF area =
                m_geometry.cellRect({0, row}).united(m_geometry.cellRect({m_position.width() - 1, row}));
            band.addRoundedRect(area.adjusted(-cells(0.08), cells(0.03), cells(0.08), -cells(0.03)), cells(0.3),
                                cells(0.3));
            for (int column = 0; column < m_position.width(); ++column) {
                band.addEllipse(m_geometry.centre({column, row}), cells(kHole), cells(kHole));
            }
            m_painter.fillPath(band, mix(m_theme.blue, m_theme.paper, 0.35));
        }
    }

    void paintLitFour(const QPainterPath& front) {
        const auto [first, last] =
            std::ranges::minmax(m_marks.four, {}, [](Cell cell) { return std::pair(cell.column, cell.row); });
        QPainterPath spine(m_geometry.centre(first));
        spine.lineTo(m_geometry.centre(last));
        const QPainterPathStroker stroker(QPen(Qt::black, cells(1), Qt::SolidLine, Qt::RoundCap));
        m_painter.fillPath(stroker.createStroke(spine).intersected(front), mix(m_theme.blue, m_theme.paper, 0.42));
    }

    void paintNumbers() {
        const double size = std::max(0.25, kSmallestNumberPixels / cells(1));
        for (int column = 0; column < m_position.width(); ++column) {
            const bool isLit = column == m_marks.column || (m_scene.ghost && m_scene.ghost->cell.column == column);
            const QString letter = m_marks.names ? u" · "_s + Wording::columnLetter(column) : QString();
            drawText(m_geometry.below(column), QString::number(column + 1) + letter, size,
                     isLit ? m_theme.accent : m_theme.mutedText, isLit ? QFont::Bold : QFont::Medium);
        }
        for (int row = 0; m_marks.names && row < m_position.height(); ++row) {
            drawText(m_geometry.beside(row), QString::number(row + 1), size, m_theme.mutedText, QFont::Medium);
        }
    }

    void paintResult() {
        const std::optional<Player> winner = m_position.winner();
        if (winner) {
            const Bitboard four = m_position.fours(*winner);
            for (const Cell cell : m_position.cellsOf(m_position.occupied() & ~four)) {
                fillCircle(m_geometry.centre(cell), kHole, withAlpha(holeColour(), 0.45));
            }
            paintFours(m_position.cellsOf(four));
        }
        if (m_scene.lastMove) {
            drawRing(*m_scene.lastMove, kHole + 0.02, 0.055, m_theme.paper);
        }
    }

    void paintFours(const std::vector<Cell>& discs) {
        m_painter.setPen(QPen(m_theme.paper, cells(0.13), Qt::SolidLine, Qt::RoundCap));
        for (const Cell first : discs) {
            for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
                const auto along = [&](int count) {
                    return Cell{first.column + (count * step.column), first.row + (count * step.row)};
                };
                const auto isMarked = [&](int count) { return std::ranges::count(discs, along(count)) > 0; };
                if (isMarked(1) && isMarked(2) && isMarked(3)) {
                    m_painter.drawLine(m_geometry.centre(first), m_geometry.centre(along(3)));
                }
            }
        }
        for (const Cell cell : discs) {
            fillCircle(m_geometry.centre(cell), 0.14, m_theme.paper);
        }
    }

    void paintStrip() {
        const bool hovers = m_scene.ghost && m_scene.ghostHovers;
        if (hovers) {
            drawDisc(m_painter, m_geometry.above(m_scene.ghost->cell.column).center(), cells(kDisc),
                     m_scene.ghost->player);
        }
        if (m_marks.column && !(hovers && m_scene.ghost->cell.column == m_marks.column)) {
            const QPointF centre = m_geometry.above(*m_marks.column).center();
            fillCircle(centre, 0.34, m_theme.accent);
            drawArrow(centre, 0.16, m_theme.onAccent);
        }
    }
};

} // namespace

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene) {
    painter.save();
    BoardPainter({painter, geometry, scene}).paint();
    painter.restore();
}

} // namespace parlour::connect4
