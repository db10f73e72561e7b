#include "widgets/connect4/move_delegate.h"

#include "models/connect4/wording.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/connect4/pieces.h"

#include <QPainter>

namespace parlour::connect4 {

void MoveDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const QRectF row = QRectF(option.rect).adjusted(2, 1, -2, -1);
    const double unit = option.fontMetrics.height();
    const auto part = [&](double left, double right) {
        return QRectF(QPointF(left, row.top()), QPointF(right, row.bottom()));
    };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(option.font);
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? theme.accentSoft : theme.window);
        painter->drawRoundedRect(row, 6, 6);
    }
    const QString text = index.data().toString();
    const QRectF words = part(row.left() + (3 * unit), row.right());
    painter->setPen(theme.text);
    painter->drawText(words, Qt::AlignVCenter, text);

    if (const MoveListModel::Entry* move = m_moves.entry(index.row())) {
        painter->setPen(theme.mutedText);
        painter->drawText(part(row.left(), row.left() + (1.3 * unit)), Qt::AlignRight | Qt::AlignVCenter,
                          QString::number(index.row()));
        drawDisc(*painter, {row.left() + (2.15 * unit), row.center().y()}, 0.45 * unit, move->player);
        if (move->review) {
            drawVerdictSign(*painter, {row.right() - (0.8 * unit), row.center().y()}, 0.42 * unit,
                            move->review->verdict);
            painter->setPen(verdictColour(move->review->verdict));
            const double left = words.left() + option.fontMetrics.horizontalAdvance(text) + (unit / 2);
            drawFittedText(*painter, part(left, row.right() - (1.55 * unit)), Wording::verdict(*move->review), 9,
                           Qt::AlignRight | Qt::AlignVCenter);
        }
    }
    painter->restore();
}

QSize MoveDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {0, option.fontMetrics.height() + 10};
}

} // namespace parlour::connect4
