#include "widgets/mlstone/decks/deal_header.h"

#include "models/mlstone/decks/deal_model.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"
#include "widgets/mlstone/cards/shapes.h"

#include <QPainter>

namespace parlour::mlstone {
namespace {

constexpr int kSignWidth = 32;
constexpr int kPadding = 12;
/// Room for the arrow of the list that edits a cell.
constexpr int kListPadding = 34;

void drawAbility(QPainter& painter, bool Abilities::* ability, QPointF centre, double radius) {
    const Theme& theme = Theme::current();
    const double size = radius * 0.62;
    fillShape(painter, shapes::circle(), centre, radius, theme.ink);
    if (ability == &Abilities::taunt) {
        fillShape(painter, shapes::tower(), centre, size, theme.paper);
    } else if (ability == &Abilities::charge) {
        fillShape(painter, shapes::bolt(), centre, size, theme.gold);
    } else {
        fillShape(painter, shapes::shield(), centre, size, mix(theme.teal, theme.paper, 0.5));
    }
}

} // namespace

DealHeader::DealHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
    setMinimumSectionSize(kSignWidth);
    setSectionResizeMode(QHeaderView::Fixed);
}

void DealHeader::fitColumns() {
    setSectionResizeMode(DealModel::Name, QHeaderView::Stretch);
    for (int column = DealModel::Kind; column < DealModel::ColumnCount; ++column) {
        int width = fontMetrics().horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString()) + kPadding;
        for (const QString& choice : DealModel::choices(column)) {
            width = std::max(width, fontMetrics().horizontalAdvance(choice) + kListPadding);
        }
        resizeSection(column, column >= DealModel::Taunt ? scaled(kSignWidth)
                                                         : std::max(width, fontMetrics().horizontalAdvance("000000")));
    }
}

void DealHeader::paintSection(QPainter* painter, const QRect& rect, int column) const {
    painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), Theme::current().border);
    if (column >= DealModel::Taunt) {
        painter->setRenderHint(QPainter::Antialiasing);
        drawAbility(*painter, DealModel::abilityIn(column), QRectF(rect).center(), scaled(10));
        return;
    }
    painter->setPen(Theme::current().mutedText);
    painter->drawText(column >= DealModel::Cost ? rect : rect.adjusted(3, 0, 0, 0),
                      column >= DealModel::Cost ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter,
                      model()->headerData(column, Qt::Horizontal).toString());
}

} // namespace parlour::mlstone
