#include "language/common/literals.h"
#include "models/connect4/wording.h"
#include "widgets/common/look/painting.h"
#include "widgets/connect4/board/board_canvas.h"
#include "widgets/connect4/board/pieces.h"

#include <algorithm>

namespace parlour::connect4 {
namespace {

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

class BadgePainter : BoardCanvas {
    Q_DECLARE_TR_FUNCTIONS(BadgePainter)

public:
    explicit BadgePainter(const BoardCanvas& canvas) : BoardCanvas(canvas) {}

    void paint() {
        const auto rankOf = [](const RatedMove& move) { return move.worth.rank(); };
        const int bestRank = rankOf(std::ranges::max(m_marks.worths, {}, rankOf));
        for (const RatedMove& move : m_marks.worths) {
            paintBadge(move, rankOf(move) == bestRank);
        }
    }

private:
    /// The best moves are filled, and an estimate has a broken outline.
    void paintBadge(const RatedMove& move, bool isBest) {
        const Worth& worth = move.worth;
        // Filled in red, the longest defence would look like the worst move.
        const bool holdsOut = isBest && worth.kind == Worth::Kind::Loss;
        const auto [strong, soft] = badgeColours(holdsOut ? Worth::Kind::Tie : worth.kind);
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
        return kind == Worth::Kind::Rating ? u"≈"_s : QString();
    }
};

} // namespace

void paintBadges(const BoardCanvas& canvas) {
    BadgePainter(canvas).paint();
}

} // namespace parlour::connect4
