#include "models/connect4/move_list_model.h"

#include "models/connect4/wording.h"

#include <QScopedValueRollback>

#include <algorithm>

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
    const auto sameMove = [](const Entry& a, const Entry& b) { return a.player == b.player && a.column == b.column; };
    const auto kept = static_cast<int>(std::ranges::mismatch(entries, m_entries, sameMove).in1 - entries.begin());
    if (kept < std::ssize(m_entries)) {
        beginRemoveRows({}, kept + 1, rowCount() - 1);
        m_entries.resize(kept);
        endRemoveRows();
    }
    if (kept < std::ssize(entries)) {
        beginInsertRows({}, kept + 1, static_cast<int>(entries.size()));
        m_entries.insert(m_entries.end(), entries.begin() + kept, entries.end());
        endInsertRows();
    }
    m_entries = entries;
    emit dataChanged(index(0), index(kept));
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
        // The best column stays unsaid, for Try Again.
        return tr("This move: %1. The best move: %2.")
            .arg(Wording::worth(move->review->played.worth, move->player),
                 Wording::worth(move->review->best.worth, move->player));
    }
    return {};
}

} // namespace parlour::connect4
