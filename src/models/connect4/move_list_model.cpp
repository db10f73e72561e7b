#include "models/connect4/move_list_model.h"

#include "models/connect4/wording.h"

#include <QScopedValueRollback>

namespace parlour::connect4 {

void MoveListModel::follow(const Reviewer& reviewer) {
    std::vector<Entry> entries;
    Player player = reviewer.line().start.toMove();
    for (const int column : reviewer.line().moves) {
        entries.push_back({player, column, reviewer.verdictOn(static_cast<int>(entries.size()))});
        player = opponent(player);
    }
    if (entries == m_entries) {
        return;
    }
    // Not a reset, so that the view keeps its place.
    const QScopedValueRollback settled(m_settled, false);
    const int oldLast = static_cast<int>(m_entries.size());
    const int newLast = static_cast<int>(entries.size());
    if (newLast < oldLast) {
        beginRemoveRows({}, newLast + 1, oldLast);
        m_entries = entries;
        endRemoveRows();
    } else if (newLast > oldLast) {
        beginInsertRows({}, oldLast + 1, newLast);
        m_entries = entries;
        endInsertRows();
    } else {
        m_entries = entries;
    }
    emit dataChanged(index(0), index(newLast));
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size()) + 1;
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    const Entry* move = entry(index.row());
    if (role == Qt::DisplayRole && index.isValid()) {
        return move == nullptr ? tr("Start") : Wording::column(move->column);
    }
    if (move == nullptr) {
        return {};
    }
    if (role == Qt::AccessibleTextRole) {
        const QString text =
            tr("Move %1: %2 in column %3").arg(index.row()).arg(Wording::colour(move->player)).arg(move->column + 1);
        return move->review ? text + ". " + Wording::verdict(*move->review) : text;
    }
    if (role == Qt::ToolTipRole && move->review) {
        return tr("Played: %1. Best: column %2, %3.")
            .arg(Wording::worth(move->review->played.worth, move->player))
            .arg(move->review->best.column + 1)
            .arg(Wording::worth(move->review->best.worth, move->player));
    }
    return {};
}

} // namespace parlour::connect4
