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

/// In hundredths of the table's height.
int handShare(const State& state, Side side, bool isNear) {
    const Camp& camp = state.camps[side];
    // One that is drawn to again keeps its place, or the table would jump twice in every turn.
    const bool hasCards = !camp.hand.empty() || (camp.deck && !camp.deck->empty());
    if (hasCards && (isNear || !state.hasDecks())) {
        return (isNear ? 25 : 23) + (state.hasDecks() ? 2 : 0);
    }
    return hasCards || camp.deck || !state.hero(side).rules.empty() ? 15 : 0;
}

} // namespace

/// The row of a side's rules, hand and deck.
void TableBackdrop::placeHand(QSize size, const State& state, Side side, bool isNear) {
    const int deckSize = size.height() * 15 / 100;
    const int deckWidth = state.hasDecks() ? deckSize : 0;
    QRect& row = hands[side];
    row = QRect(0, 0, size.width() - deckWidth, size.height() * handShare(state, side, isNear) / 100);
    row.moveTop(isNear ? size.height() - row.height() : 0);
    decks[side] = QRect(0, 0, qRound(deckSize * kCardAspect), deckSize);
    decks[side].moveCenter({size.width() - (deckWidth / 2), row.center().y()});

    const int all = count(state.hero(side).rules);
    if (all == 1 && !isNear) {
        rules[side] << QRect(0, row.top(), std::max(size.width() * 42 / 100, deckSize * 3), deckSize);
    } else if (all > 0) {
        const int ranks = std::max(1, row.height() * 12 / size.height());
        const int cell = std::min(row.height() / ranks, size.width() / 3 / ((all + ranks - 1) / ranks));
        for (int index = 0; index < all; ++index) {
            rules[side] << QRect(index / ranks * cell, row.top() + (index % ranks * cell), cell, cell);
        }
    }
    row.setLeft(all > 0 ? rules[side].last().right() + 1 : (isNear ? 0 : deckWidth));
}

TableBackdrop::TableBackdrop(QSize size, const State& state, Side near, const QStringList& buttonTexts) {
    const Side far = other(near);
    const int width = size.width();
    const int gap = std::max(3, size.height() / 110);
    placeHand(size, state, far, false);
    placeHand(size, state, near, true);
    field = QRect(QPoint(0, hands[far].bottom() + gap), QPoint(width - 1, hands[near].top() - gap));

    const int lineHeight = (field.height() / 2) - (2 * gap);
    const int heroWidth = std::min(width * 15 / 100, lineHeight);
    const int usualPixels = std::max(12, heroWidth * 12 / 100);
    // A large font may take a quarter of the width, and the height that the energy leaves.
    textPixels = std::max(usualPixels, std::min(qRound(grownText(usualPixels)), lineHeight / 5));
    const auto buttonWidth = [&] {
        return QFontMetrics(buttonFont).size(0, buttonTexts.join(u'\n')).width() + kButtonPadding;
    };
    buttonFont = pixelFont(textPixels * 1.1, QFont::DemiBold);
    while (textPixels > usualPixels && buttonWidth() > width / 4) {
        buttonFont = pixelFont(--textPixels * 1.1, QFont::DemiBold);
    }
    const int controlsWidth = std::max(usualPixels * 9, buttonWidth());
    for (const Side side : kSides) {
        const int top = gap + (side == far ? field.top() : field.center().y());
        const int heroHeight = std::min(lineHeight, heroWidth * 13 / 10);
        heroes[side] = QRect(gap, top + ((lineHeight - heroHeight) / 2), heroWidth, heroHeight);
        const int powerHeight = state.hero(side).power ? std::min(lineHeight, heroWidth * 9 / 10) : 0;
        powers[side] = QRect(heroes[side].right() + 1, top + ((lineHeight - powerHeight) / 2),
                             qRound(powerHeight * kCardAspect), powerHeight);
        lines[side] = QRect(powers[side].right() + gap, top,
                            width - heroWidth - powers[side].width() - controlsWidth - (5 * gap), lineHeight);
    }

    endTurn = QRect(0, 0, controlsWidth, textPixels + (usualPixels * 2));
    endTurn.moveCenter(field.center());
    endTurn.moveRight(width - (2 * gap));
    allAttack = endTurn.translated(0, -endTurn.height() - (2 * gap));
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
        const QColor tint = view.colourOf(side) == Side::Ai ? theme.badSoft : theme.accentSoft;
        painter.setBrush(side == state.toMove ? tint : mix(tint, theme.sunken, 0.6));
        painter.drawRoundedRect(field, textPixels * 1.2, textPixels * 1.2);
        painter.restore();
    }
    painter.setFont(pixelFont(textPixels * 1.3, QFont::DemiBold));
    painter.setPen(theme.text);
    const bool isNearsTurn = state.toMove == view.near;
    drawFittedText(painter,
                   besideButton(!isNearsTurn).adjusted(0, 0, 0, isNearsTurn ? allAttack.top() - endTurn.top() : 0),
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

void TableBackdrop::paintNote(QPainter& painter, Side side, const QString& note) const {
    painter.setFont(pixelFont(textPixels));
    painter.setPen(Theme::current().mutedText);
    painter.drawText(lines[side].adjusted(textPixels, 0, -textPixels, 0), Qt::AlignCenter | Qt::TextWordWrap, note);
}

} // namespace parlour::mlstone
