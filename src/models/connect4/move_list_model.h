#pragma once

#include "models/connect4/reviewer.h"

#include <QAbstractListModel>

namespace parlour::connect4 {

/// The start of the game, then a row a move: row N is the position after N moves.
class MoveListModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Entry {
        Player player = Player::One;
        int column = 0;
        std::optional<MoveReview> review{};

        bool operator==(const Entry&) const = default;
    };

    void follow(const Reviewer& reviewer);
    /// False while rows come and go.
    bool isSettled() const { return m_settled; }
    /// Null for the start.
    const Entry* entry(int row) const { return row > 0 ? &m_entries[row - 1] : nullptr; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Entry> m_entries;
    bool m_settled = true;
};

} // namespace parlour::connect4
