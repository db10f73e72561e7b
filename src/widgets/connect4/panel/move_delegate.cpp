#include "widgets/connect4/panel/move_delegate.h"

#include "models/connect4/wording.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"
#include "widgets/connect4/board/pieces.h"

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
    const MoveListModel::Entry& move = m_moves.entry(index.row());
    constexpr int kDeepestShown = 4;
    double left = row.left();
    painter->setPen(QPen(theme.outline, 1.5));
    for (int level = 1; level <= std::min(move.level, kDeepestShown); ++level) {
        left += 0.55 * unit;
        const bool begins = move.startsLine && level == std::min(move.level, kDeepestShown);
        painter->drawLine(QLineF(left, option.rect.top() + (begins ? 0.5 * unit : 0), left, option.rect.bottom() + 1));
    }
    QString text = index.data().toString();
    const QRectF words = part(left + (3 * unit), row.right());
    if (move.review &&
        option.fontMetrics.horizontalAdvance(text + Wording::verdict(*move.review)) > words.width() - (2 * unit)) {
        text = Wording::shortColumn(move.review->played.column);
    }
    painter->setPen(theme.text);
    painter->drawText(words, Qt::AlignVCenter, text);
    double used = words.left() + option.fontMetrics.horizontalAdvance(text) + (unit / 3);
    if (!move.note.isEmpty()) {
        themedIcon("edit", &Theme::accent).paint(painter, part(used, used + (0.8 * unit)).toRect());
        used += unit;
    }
    if (move.node != kRoot) {
        painter->setPen(theme.mutedText);
        painter->drawText(part(left, left + (1.3 * unit)), Qt::AlignRight | Qt::AlignVCenter,
                          QString::number(move.number));
        drawDisc(*painter, {left + (2.15 * unit), row.center().y()}, 0.45 * unit, move.player);
    }
    if (move.review) {
        const Verdict verdict = move.review->isError() ? Verdict::Mistake : move.review->verdict;
        drawVerdictSign(*painter, {row.right() - (0.8 * unit), row.center().y()}, 0.42 * unit, verdict);
        painter->setPen(verdictColour(verdict));
        drawFittedText(*painter, part(used, row.right() - (1.55 * unit)), Wording::verdict(*move.review), 11,
                       Qt::AlignRight | Qt::AlignVCenter);
    } else if (!move.note.isEmpty()) {
        drawFittedText(*painter, part(used, row.right() - 4), move.note.simplified(), 11,
                       Qt::AlignLeft | Qt::AlignVCenter);
    }
    painter->restore();
}

QSize MoveDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {0, option.fontMetrics.height() + 10};
}

} // namespace parlour::connect4
