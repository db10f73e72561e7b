#pragma once

#include "models/connect4/coach/reviewer.h"
#include "records/connect4/record.h"

#include <QAbstractListModel>

namespace parlour::connect4 {

/// The start of the game, then a row a move. The side lines of a move follow it, one level further in.
class MoveListModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Entry {
        NodeId node = kRoot;
        int number = 0; ///< Of the move; 0 for the start.
        int level = 0;  ///< 0 on the main line.
        bool startsLine = false;
        Player player = Player::One;
        int column = 0;
        QString note{};
        std::optional<MoveReview> review{}; ///< On the line shown only.

        bool operator==(const Entry&) const = default;
    };

    void follow(const Record& record, const Reviewer& reviewer);
    /// False while rows come and go.
    bool isSettled() const { return m_settled; }
    const Entry& entry(int row) const { return m_entries[row]; }
    QModelIndex indexOf(NodeId node) const;
    /// Such as "Move 3: Red in column 4".
    static QString title(const Entry& entry);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void replaceEntries(const std::vector<Entry>& entries);
    static QString spoken(const Entry& entry);
    static QString tip(const Entry& entry);

    std::vector<Entry> m_entries{Entry{}};
    bool m_settled = true;
};

} // namespace parlour::connect4
