#include "widgets/connect4/board_painter.h"

#include "models/connect4/wording.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/connect4/pieces.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace parlour::connect4 {
namespace {

// In cells.
constexpr double kHole = 0.395;
constexpr double kDisc = 0.41;
constexpr double kCorner = 0.34;
constexpr double kDepth = 0.045;

constexpr int kSmallestNumberPixels = 12;

struct BadgeColours {
    QColor strong;
    QColor soft;
};

BadgeColours badgeColours(Worth::Kind kind) {
    const Theme& theme = Theme::current();
    switch (kind) {
    case Worth::Kind::Win:
        return {theme.good, theme.goodSoft};
    case Worth::Kind::Loss:
        return {theme.bad, theme.badSoft};
    case Worth::Kind::Tie:
        return {theme.accent, theme.accentSoft};
    case Worth::Kind::Rating:
        break;
    }
    return {theme.mutedText, theme.sunken};
}

class BoardPainter {
    Q_DECLARE_TR_FUNCTIONS(BoardPainter)

public:
    BoardPainter(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene)
        : m_painter(painter), m_geometry(geometry), m_scene(scene), m_position(scene.position) {}

    void paint() {
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintBack();
        paintDiscs();
        paintFront();
        paintNumbers();
        paintLine();
        if (m_scene.fallen >= 1) {
            paintResult();
        }
        paintHint();
        paintStrip();
    }

private:
    double cells(double count) const { return count * m_geometry.cell(); }
    std::vector<Cell> allCells() const { return m_position.cellsOf(m_position.allCells()); }

    void fillCircle(QPointF centre, double radius, const QColor& colour) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawEllipse(centre, cells(radius), cells(radius));
    }

    void drawRing(Cell cell, double radius, double width, const QColor& colour) {
        m_painter.setPen(QPen(colour, cells(width)));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawEllipse(m_geometry.centre(cell), cells(radius), cells(radius));
    }

    void drawText(const QRectF& box, const QString& text, double size, const QColor& colour,
                  QFont::Weight weight = QFont::DemiBold) {
        m_painter.setPen(colour);
        m_painter.setFont(pixelFont(std::max<double>(cells(size), kSmallestPixels), weight));
        drawFittedText(m_painter, box, text, kSmallestPixels);
    }

    QColor holeColour() const { return m_theme.dark ? m_theme.window : mix(m_theme.window, m_theme.blue, 0.05); }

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

    void paintFaintDisc(const BoardScene::Disc& disc, double strength) {
        fillCircle(m_geometry.centre(disc.cell) + QPointF(0, cells(kDepth)), kHole,
                   mix(holeColour(), discColour(disc.player), strength));
    }

    void paintDiscs() {
        if (m_scene.hint) {
            paintFaintDisc({m_position.landingCell(*m_scene.hint), m_position.toMove()}, 0.45);
        }
        for (const BoardScene::Disc& disc : m_scene.line) {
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
    }

    void paintNumbers() {
        for (int column = 0; column < m_position.width(); ++column) {
            const bool isLit = column == m_scene.hint || (m_scene.ghost && m_scene.ghost->cell.column == column);
            drawText(m_geometry.below(column), QString::number(column + 1),
                     std::max(0.25, kSmallestNumberPixels / cells(1)), isLit ? m_theme.accent : m_theme.mutedText,
                     isLit ? QFont::Bold : QFont::Medium);
        }
    }

    void paintLine() {
        int number = 0;
        for (const BoardScene::Disc& disc : m_scene.line) {
            drawRing(disc.cell, kHole - 0.025, 0.06, discColour(disc.player));
            drawText(m_geometry.cellRect(disc.cell), QString::number(++number), 0.34, m_theme.text, QFont::Bold);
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

    void paintHint() {
        if (!m_scene.hint) {
            return;
        }
        const Cell landing = m_position.landingCell(*m_scene.hint);
        drawRing(landing, kHole - 0.025, 0.06, discColour(m_position.toMove()));
        drawArrow(m_geometry.centre(landing), 0.17, m_theme.text);
        for (const Cell cell : m_scene.reasonCells) {
            if (m_position.at(cell)) {
                drawRing(cell, 0.31, 0.065, m_theme.ink);
            } else {
                fillCircle(m_geometry.centre(cell), 0.25, discColour(m_scene.threatener));
                drawText(m_geometry.cellRect(cell), u"!"_qs, 0.34, m_theme.ink, QFont::Bold);
            }
        }
    }

    void drawArrow(QPointF centre, double size, const QColor& colour) {
        const auto at = [&](double x, double y) { return centre + (QPointF(x, y) * cells(size)); };
        m_painter.setPen(QPen(colour, cells(size * 0.4), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawLine(at(0, -1), at(0, 1));
        m_painter.drawPolyline(QPolygonF{{at(-0.8, 0.2), at(0, 1), at(0.8, 0.2)}});
    }

    void paintStrip() {
        if (!m_scene.worths.empty()) {
            const auto rankOf = [](const RatedMove& move) { return move.worth.rank(); };
            const int bestRank = rankOf(std::ranges::max(m_scene.worths, {}, rankOf));
            for (const RatedMove& move : m_scene.worths) {
                paintBadge(move, rankOf(move) == bestRank);
            }
            return;
        }
        const bool hovers = m_scene.ghost && m_scene.ghostHovers;
        if (hovers) {
            drawDisc(m_painter, m_geometry.above(m_scene.ghost->cell.column).center(), cells(kDisc),
                     m_scene.ghost->player);
        }
        if (m_scene.hint && !(hovers && m_scene.ghost->cell.column == m_scene.hint)) {
            const QPointF centre = m_geometry.above(*m_scene.hint).center();
            fillCircle(centre, 0.34, m_theme.accent);
            drawArrow(centre, 0.16, m_theme.onAccent);
        }
    }

    /// The best moves are filled, and an estimate has a broken outline.
    void paintBadge(const RatedMove& move, bool isBest) {
        const Worth& worth = move.worth;
        const auto [strong, soft] = badgeColours(worth.kind);
        const QRectF box = m_geometry.above(move.column).adjusted(cells(0.04), cells(0.1), -cells(0.04), -cells(0.06));
        const bool isFilled = isBest && worth.isProved();
        const QColor ink = isFilled ? m_theme.onAccent : (isBest ? m_theme.text : strong);
        m_painter.setBrush(isFilled ? strong : soft);
        m_painter.setPen(worth.isProved() ? QPen(Qt::NoPen) : QPen(ink, cells(isBest ? 0.03 : 0.012), Qt::DashLine));
        m_painter.drawRoundedRect(box, cells(0.16), cells(0.16));

        const QRectF top(box.left() + cells(0.04), box.top() + cells(0.06), box.width() - cells(0.08), cells(0.28));
        const QString caption = captionOf(worth.kind, top.width());
        const QRectF bottom(top.left(), caption.isEmpty() ? box.center().y() - cells(0.22) : top.bottom(), top.width(),
                            cells(0.44));
        drawText(top, caption, 0.2, ink);
        if (!worth.isProved()) {
            drawText(bottom, Wording::rating(worth, m_position.toMove()), 0.32, ink, QFont::Bold);
        } else if (worth.kind == Worth::Kind::Tie) {
            drawResultSign(m_painter, bottom.center(), cells(0.13), worth.kind, ink);
        } else {
            const QString number = QString::number(worth.moves);
            const double half = cells(0.125) * static_cast<double>(number.size());
            const QPointF middle = bottom.center() + QPointF(cells(0.12), 0);
            drawResultSign(m_painter, middle - QPointF(half + cells(0.13), 0), cells(0.1), worth.kind, ink);
            drawText({middle.x() - half, bottom.top(), 2 * half, bottom.height()}, number, 0.35, ink, QFont::Bold);
        }
    }

    /// Where the words have no room, the sign beside the number says the same.
    static QString captionOf(Worth::Kind kind, double width) {
        //: Very short: these stand above a column of the board, with a number below them.
        const QStringList captions{tr("Win in"), tr("Tie"), tr("Lose in"), tr("Estimate")};
        const QString& caption = captions[static_cast<int>(kind)];
        if (QFontMetricsF(pixelFont(kSmallestPixels, QFont::DemiBold)).horizontalAdvance(caption) <= width) {
            return caption;
        }
        return kind == Worth::Kind::Rating ? u"≈"_qs : QString();
    }

    QPainter& m_painter;
    const BoardGeometry& m_geometry;
    const BoardScene& m_scene;
    const Position& m_position;
    const Theme& m_theme = Theme::current();
};

} // namespace

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene) {
    painter.save();
    BoardPainter(painter, geometry, scene).paint();
    painter.restore();
}

} // namespace parlour::connect4
