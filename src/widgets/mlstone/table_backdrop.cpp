#include "widgets/mlstone/table_backdrop.h"

#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/mlstone/card_painter.h"
#include "widgets/mlstone/shapes.h"

#include <QPainter>

namespace parlour::mlstone {
namespace {

constexpr int kButtonPadding = 38;

} // namespace

TableBackdrop::TableBackdrop(QSize size, bool withDecks, const QString& buttonText) {
    const int width = size.width();
    const int height = size.height();
    const int gap = std::max(3, height / 110);
    const int deckWidth = withDecks ? height * 15 / 100 : 0;
    hands.ai = QRect(deckWidth, 0, width - (2 * deckWidth), height * (withDecks ? 17 : 23) / 100);
    hands.player = QRect(deckWidth, 0, width - (2 * deckWidth), height * (withDecks ? 28 : 25) / 100);
    hands.player.moveBottom(height - 1);
    field = QRect(QPoint(0, hands.ai.bottom() + gap), QPoint(width - 1, hands.player.top() - gap));

    const int lineHeight = (field.height() / 2) - (2 * gap);
    const int heroWidth = std::min(width * 16 / 100, lineHeight * 11 / 10);
    textPixels = std::max(12, heroWidth * 11 / 100);
    buttonFont = pixelFont(textPixels * 1.1, QFont::DemiBold);
    const int controlsWidth =
        std::max(textPixels * 9, QFontMetrics(buttonFont).horizontalAdvance(buttonText) + kButtonPadding);
    for (const Side side : kSides) {
        const int top = gap + (side == Side::Ai ? field.top() : field.center().y());
        heroes[side] = QRect(gap, top, heroWidth, lineHeight);
        lines[side] = QRect(heroes[side].right() + gap, top, width - heroWidth - controlsWidth - (5 * gap), lineHeight);
        decks[side] = QRect(0, 0, qRound(hands.ai.height() * kCardAspect), hands.ai.height());
        decks[side].moveCenter({width - (deckWidth / 2), hands[side].center().y()});
    }

    endTurn = QRect(0, 0, controlsWidth, textPixels * 3);
    endTurn.moveCenter(field.center());
    endTurn.moveRight(width - (2 * gap));
}

QString TableBackdrop::summary(const State& state) {
    return tr("Turn %1, with %2 energy left.").arg(state.turn).arg(state.energy);
}

void TableBackdrop::paint(QPainter& painter, const State& state, const QString& warning) const {
    const Theme& theme = Theme::current();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Side side : kSides) {
        painter.save();
        painter.setClipRect(side == Side::Ai ? QRect(field.topLeft(), QPoint(field.right(), field.center().y() - 1))
                                             : QRect(QPoint(0, field.center().y() + 2), field.bottomRight()));
        const QColor tint = side == Side::Ai ? theme.badSoft : theme.accentSoft;
        painter.setBrush(side == state.toMove ? tint : mix(tint, theme.sunken, 0.6));
        painter.drawRoundedRect(field, textPixels * 1.2, textPixels * 1.2);
        painter.restore();
        if (state.camps[side].hand.empty()) {
            paintEmptyHand(painter, side);
        }
    }

    const QRectF above(endTurn.left(), field.top(), endTurn.width(), endTurn.top() - field.top());
    const QRectF below(endTurn.left(), endTurn.bottom() + 2, endTurn.width(), field.bottom() - endTurn.bottom() - 2);
    painter.setFont(pixelFont(textPixels * 0.88));
    painter.setPen(theme.warning);
    painter.drawText(above.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, warning);
    painter.setFont(pixelFont(textPixels * 1.3, QFont::DemiBold));
    painter.setPen(theme.text);
    drawFittedText(painter, above.adjusted(0, 0, 0, -textPixels * 1.6), tr("Turn %1").arg(state.turn));

    const double radius = std::min(textPixels * 1.7, below.height() * 0.27);
    const QPointF gem = below.center() - QPointF(0, textPixels * 0.65);
    const CardColours colours = CardColours::of(theme);
    const bool isOwn = state.toMove == Side::Player;
    drawBadge(painter, shapes::gem(), gem, radius, isOwn && state.energy > 0 ? colours.cost : colours.tooDear,
              theme.paper, state.energy);
    painter.setFont(pixelFont(textPixels * 0.95));
    painter.setPen(theme.mutedText);
    drawFittedText(painter, QRectF(below.left(), gem.y() + radius + 2, below.width(), textPixels * 1.4),
                   isOwn ? tr("Your energy") : tr("AI’s energy"));
}

void TableBackdrop::paintEmptyHand(QPainter& painter, Side side) const {
    const Theme& theme = Theme::current();
    const QRectF box = QRectF(hands[side]).adjusted(1, textPixels * 0.4, -1, -textPixels * 0.4);
    painter.save();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.border, textPixels / 9.0, Qt::DashLine));
    painter.drawRoundedRect(box, textPixels * 1.2, textPixels * 1.2);
    painter.setFont(pixelFont(textPixels));
    painter.setPen(theme.mutedText);
    drawFittedText(painter, box, side == Side::Player ? tr("Your hand is empty") : tr("The AI’s hand is empty"));
    painter.restore();
}

} // namespace parlour::mlstone
