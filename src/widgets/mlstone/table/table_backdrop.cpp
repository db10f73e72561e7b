#include "widgets/mlstone/table/table_backdrop.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"
#include "widgets/mlstone/cards/card_name.h"
#include "widgets/mlstone/cards/card_painter.h"
#include "widgets/mlstone/cards/shapes.h"

#include <QPainter>

namespace parlour::mlstone {
namespace {

constexpr int kButtonPadding = 38;

} // namespace

TableBackdrop::TableBackdrop(QSize size, Side near, bool withDecks, const QString& buttonText) {
    const Side far = other(near);
    const int width = size.width();
    const int height = size.height();
    const int gap = std::max(3, height / 110);
    const int deckWidth = withDecks ? height * 15 / 100 : 0;
    hands[far] = QRect(deckWidth, 0, width - (2 * deckWidth), height * (withDecks ? 15 : 23) / 100);
    hands[near] = QRect(0, 0, width - deckWidth, height * (withDecks ? 27 : 25) / 100);
    hands[near].moveBottom(height - 1);
    field = QRect(QPoint(0, hands[far].bottom() + gap), QPoint(width - 1, hands[near].top() - gap));

    const int lineHeight = (field.height() / 2) - (2 * gap);
    const int heroWidth = std::min(width * 15 / 100, lineHeight);
    const int usualPixels = std::max(12, heroWidth * 12 / 100);
    // A large font may take a quarter of the width, and the height that the energy leaves.
    textPixels = std::max(usualPixels, std::min(qRound(grownText(usualPixels)), lineHeight / 5));
    const auto buttonWidth = [&] { return QFontMetrics(buttonFont).horizontalAdvance(buttonText) + kButtonPadding; };
    buttonFont = pixelFont(textPixels * 1.1, QFont::DemiBold);
    while (textPixels > usualPixels && buttonWidth() > width / 4) {
        buttonFont = pixelFont(--textPixels * 1.1, QFont::DemiBold);
    }
    const int controlsWidth = std::max(usualPixels * 9, buttonWidth());
    for (const Side side : kSides) {
        const int top = gap + (side == far ? field.top() : field.center().y());
        heroes[side] = QRect(gap, top, heroWidth, lineHeight);
        lines[side] = QRect(heroes[side].right() + gap, top, width - heroWidth - controlsWidth - (5 * gap), lineHeight);
        decks[side] = QRect(0, 0, qRound(hands[far].height() * kCardAspect), hands[far].height());
        decks[side].moveCenter({width - (deckWidth / 2), hands[side].center().y()});
    }

    endTurn = QRect(0, 0, controlsWidth, textPixels + (usualPixels * 2));
    endTurn.moveCenter(field.center());
    endTurn.moveRight(width - (2 * gap));
}

QRectF TableBackdrop::besideButton(bool below) const {
    QRectF box = endTurn;
    box.setTop(below ? endTurn.bottom() + 2 : field.top());
    box.setBottom(below ? field.bottom() : endTurn.top());
    return box;
}

void TableBackdrop::paint(QPainter& painter, const State& state, const Viewpoint& view) const {
    const Theme& theme = Theme::current();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Side side : kSides) {
        painter.save();
        painter.setClipRect(side == view.near ? QRect(QPoint(0, field.center().y() + 2), field.bottomRight())
                                              : QRect(field.topLeft(), QPoint(field.right(), field.center().y() - 1)));
        const QColor tint = side == Side::Ai ? theme.badSoft : theme.accentSoft;
        painter.setBrush(side == state.toMove ? tint : mix(tint, theme.sunken, 0.6));
        painter.drawRoundedRect(field, textPixels * 1.2, textPixels * 1.2);
        painter.restore();
        if (state.camps[side].hand.empty()) {
            paintEmptyHand(painter, side, view);
        }
    }
    painter.setFont(pixelFont(textPixels * 1.3, QFont::DemiBold));
    painter.setPen(theme.text);
    drawFittedText(painter, besideButton(state.toMove != view.near).adjusted(0, 0, 0, -textPixels * 1.6),
                   tr("Turn %1").arg(state.turn));
    paintEnergy(painter, state, view);
}

void TableBackdrop::paintEnergy(QPainter& painter, const State& state, const Viewpoint& view) const {
    const Theme& theme = Theme::current();
    const QRectF box = besideButton(state.toMove == view.near);
    const double radius = std::min(textPixels * 1.7, box.height() * 0.27);
    const QPointF gem = box.center() - QPointF(0, textPixels * 0.65);
    const CardColours colours = CardColours::of(theme);
    drawBadge(painter, shapes::gem(), gem, radius, state.energy > 0 ? colours.cost : colours.tooDear, theme.paper,
              state.energy);
    painter.setFont(pixelFont(textPixels * 0.95));
    painter.setPen(theme.mutedText);
    drawFittedText(painter, QRectF(box.left(), gem.y() + radius + 2, box.width(), textPixels * 1.4),
                   view.isYou(state.toMove) ? tr("Your energy") : tr("Energy"));
}

void TableBackdrop::paintWarning(QPainter& painter, const QString& warning) const {
    painter.setFont(pixelFont(textPixels * 0.88));
    painter.setPen(Theme::current().warning);
    painter.drawText(besideButton(false).adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
                     warning);
}

void TableBackdrop::paintNote(QPainter& painter, Side side, const QString& note) const {
    painter.setFont(pixelFont(textPixels));
    painter.setPen(Theme::current().mutedText);
    painter.drawText(lines[side].adjusted(textPixels, 0, -textPixels, 0), Qt::AlignCenter | Qt::TextWordWrap, note);
}

void TableBackdrop::paintEmptyHand(QPainter& painter, Side side, const Viewpoint& view) const {
    const Theme& theme = Theme::current();
    const QRectF box = QRectF(hands[side]).adjusted(1, textPixels * 0.4, -1, -textPixels * 0.4);
    painter.save();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.border, textPixels / 9.0, Qt::DashLine));
    painter.drawRoundedRect(box, textPixels * 1.2, textPixels * 1.2);
    painter.setFont(pixelFont(textPixels));
    painter.setPen(theme.mutedText);
    drawFittedText(painter, box, view.isYou(side) ? tr("Your hand is empty") : tr("No cards in hand"));
    painter.restore();
}

} // namespace parlour::mlstone
