#include "language/common/literals.h"
#include "widgets/connect4/board/board_canvas.h"
#include "widgets/connect4/board/pieces.h"

#include <algorithm>

namespace parlour::connect4 {
namespace {

class MarksPainter : BoardCanvas {
public:
    explicit MarksPainter(const BoardCanvas& canvas) : BoardCanvas(canvas) {}

    void paint() {
        paintLinks(*this);
        paintLine();
        for (const Cell cell : m_marks.rings) {
            drawRing(cell, 0.31, 0.065, m_position.at(cell) ? m_theme.ink : m_theme.text);
        }
        for (const Marks::Threat& threat : m_marks.threats) {
            paintThreat(threat);
        }
        paintOrder();
        for (const Marks::Note& note : m_marks.notes) {
            paintNote(note);
        }
        if (m_marks.column) {
            const Cell landing = m_position.landingCell(*m_marks.column);
            drawRing(landing, kHole - 0.025, 0.06, discColour(m_position.toMove()));
            if (!isInLine(landing) && !isInOrder(landing)) {
                drawArrow(m_geometry.centre(landing), 0.17, m_theme.text);
            }
        }
    }

private:
    bool isInLine(Cell cell) const { return std::ranges::count(m_marks.line, cell, &Marks::Disc::cell) > 0; }
    bool isInOrder(Cell cell) const { return std::ranges::count(m_marks.order, cell) > 0; }

    void paintLine() {
        int number = 0;
        for (const Marks::Disc& disc : m_marks.line) {
            drawRing(disc.cell, kHole - 0.025, 0.06, discColour(disc.player));
            drawText(m_geometry.cellRect(disc.cell), QString::number(++number), 0.34, m_theme.text, QFont::Bold);
        }
    }

    void paintThreat(const Marks::Threat& threat) {
        if (isInLine(threat.cell)) {
            return;
        }
        const bool isShared = std::ranges::any_of(m_marks.threats, [&](const Marks::Threat& other) {
            return other.cell == threat.cell && other.player != threat.player;
        });
        const double side = threat.player == Player::One ? -1 : 1;
        const QPointF centre = m_geometry.centre(threat.cell) + QPointF(0, isShared ? cells(0.18 * side) : 0);
        const QColor colour = discColour(threat.player);
        if (threat.word.isEmpty()) {
            fillCircle(centre, isShared ? 0.17 : 0.25, colour);
            drawText(around(centre, 0.5, 0.5), u"!"_s, isShared ? 0.26 : 0.34, m_theme.ink, QFont::Bold);
            return;
        }
        const QRectF box = around(centre, 0.84, 0.32);
        m_painter.setPen(threat.counts ? QPen(Qt::NoPen) : QPen(colour, cells(0.03), Qt::DotLine));
        m_painter.setBrush(threat.counts ? colour : holeColour());
        m_painter.drawRoundedRect(box, cells(0.16), cells(0.16));
        drawText(box, threat.word, 0.2, threat.counts ? m_theme.ink : m_theme.text);
    }

    void paintOrder() {
        int number = 0;
        for (const Cell cell : m_marks.order) {
            ++number;
            if (m_position.at(cell)) {
                continue;
            }
            const QRectF box = around(m_geometry.centre(cell), 0.44, 0.44);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_theme.accent);
            m_painter.drawRoundedRect(box, cells(0.07), cells(0.07));
            drawText(box, QString::number(number), 0.3, m_theme.onAccent, QFont::Bold);
        }
    }

    void paintNote(const Marks::Note& note) {
        const QStringList lines = note.text.split(u'\n');
        QPointF centre =
            m_geometry.centre(note.cell) + QPointF(0, cells(0.02 - (0.11 * static_cast<double>(lines.size() - 1))));
        for (const QString& line : lines) {
            drawText(around(centre, 0.72, 0.3), line, lines.size() == 1 ? 0.26 : 0.18, m_theme.text);
            centre.ry() += cells(0.22);
        }
    }

    QRectF around(QPointF centre, double width, double height) const {
        return {centre - QPointF(cells(width / 2), cells(height / 2)), QSizeF(cells(width), cells(height))};
    }
};

} // namespace

void paintMarks(const BoardCanvas& canvas) {
    MarksPainter(canvas).paint();
}

} // namespace parlour::connect4
