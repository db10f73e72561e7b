#include "widgets/mlstone/cover.h"

#include "models/common/seat_names.h"
#include "models/mlstone/model.h"
#include "models/mlstone/setup.h"
#include "models/mlstone/today.h"
#include "widgets/mlstone/cards/card_painter.h"
#include "widgets/mlstone/cards/shapes.h"

#include <QPainter>

namespace parlour::mlstone {
namespace {

/// Each side's half of the table, with its hero's health and a small card for each creature.
void paintThumbnail(QPainter& painter, const QRectF& box, const QString& text) {
    const auto read = Duel::read(text);
    if (!read) {
        return;
    }
    constexpr int kColumns = 4;
    const Theme& theme = Theme::current();
    const double unit = box.height() / 16;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Side side : kSides) {
        const Camp& camp = read->value.state().camps[read->value.header.solePerson() == 1 ? other(side) : side];
        const QRectF half(box.left(), box.top() + (side == Side::Ai ? 0 : unit * 8.2), box.width(), unit * 7.8);
        painter.setPen(Qt::NoPen);
        painter.setBrush(side == Side::Ai ? theme.badSoft : theme.accentSoft);
        painter.drawRoundedRect(half, unit, unit);
        painter.setBrush(side == Side::Ai ? theme.coral : theme.blue);
        for (int index = 0; index < std::min(count(camp.creatures), 2 * kColumns); ++index) {
            const int rank = index / kColumns;
            const QPointF offset(7.5 + (2 * (index % kColumns)), 1.2 + (2.9 * rank));
            painter.drawRoundedRect(QRectF(half.topLeft() + (offset * unit), QSizeF(1.6, 2.4) * unit), unit / 3,
                                    unit / 3);
        }
        drawBadge(painter, shapes::heart(), {half.left() + (unit * 3.8), half.center().y()}, unit * 3,
                  CardColours::of(theme).health, theme.ink, std::clamp(camp.health, 0, 99));
    }
    painter.restore();
}

QString playersOfBossFight(const Seats& seats, const QString& text) {
    // Rows are painted often, and a game without rules has no boss.
    const auto read = text.contains(u"Rules") ? Duel::read(text) : Problem();
    const QString boss = read ? Model::bossNameIn(read->value) : QString();
    return boss.isEmpty() ? boss : SeatNames::tr("%1 vs %2").arg(SeatNames::of(seats, 0, {}), boss);
}

} // namespace

GameCover cover() {
    return {.id = Duel::kGame,
            .title = "MLStone",
            .summary = QCoreApplication::translate("parlour::Games", "A card duel with creatures and spells."),
            .suffix = "sml",
            .levels = Setup::levels(),
            .materialHeading = QCoreApplication::translate("parlour::Games", "Deck or deal"),
            .materialName = [](Library& /*library*/, const QString& cards) { return Duel::cardsTitle(cards); },
            .paintGame = &paintThumbnail,
            .hasReview = true,
            .today = &today,
            .ownPlayers = &playersOfBossFight};
}

} // namespace parlour::mlstone
