#pragma once

#include "models/connect4/move_list_model.h"

#include <QStyledItemDelegate>

namespace parlour::connect4 {

/// A row of the move list: its number, its disc, its column, a sign for a note, and its verdict. Side lines are set in.
class MoveDelegate : public QStyledItemDelegate {
public:
    MoveDelegate(const MoveListModel& moves, QObject* parent) : QStyledItemDelegate(parent), m_moves(moves) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const MoveListModel& m_moves;
};

} // namespace parlour::connect4
