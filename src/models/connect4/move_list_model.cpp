#include "models/connect4/move_list_model.h"

#include "language/common/literals.h"
#include "models/connect4/wording.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace parlour::connect4 {
namespace {

class RowMaker {
public:
    RowMaker(const Record& record, const Reviewer& reviewer)
        : m_tree(record.tree), m_shown(record.tree.path(record.lineEnd)), m_reviewer(reviewer) {}

    std::vector<MoveListModel::Entry> rows() {
        m_rows.push_back({.note = QString::fromStdString(m_tree.note(kRoot))});
        addAfter(kRoot, 0);
        return std::move(m_rows);
    }

private:
    void add(NodeId node, int level, bool startsLine) {
        const int number = m_tree.depth(node);
        const bool isShown = number < std::ssize(m_shown) && m_shown[number] == node;
        m_rows.push_back({node, number, level, startsLine, opponent(m_tree.state(node).toMove()), m_tree.move(node),
                          QString::fromStdString(m_tree.note(node)),
                          isShown ? m_reviewer.verdictOn(number - 1) : std::nullopt});
    }

    void addAfter(NodeId node, int level) {
        for (; !m_tree.children(node).empty(); node = m_tree.children(node).front()) {
            const std::vector<NodeId>& children = m_tree.children(node);
            add(children.front(), level, false);
            for (auto side = children.begin() + 1; side != children.end(); ++side) {
                add(*side, level + 1, true);
                addAfter(*side, level + 1);
            }
        }
    }

    const GameTree<Position, int>& m_tree;
    std::vector<NodeId> m_shown;
    const Reviewer& m_reviewer;
    std::vector<MoveListModel::Entry> m_rows;
};

} // namespace

void MoveListModel::follow(const Record& record, const Reviewer& reviewer) {
    if (const std::vector<Entry> entries = RowMaker(record, reviewer).rows(); entries != m_entries) {
        replaceEntries(entries);
    }
}

void MoveListModel::replaceEntries(const std::vector<Entry>& entries) {
    // Not a reset, so that the view keeps its place.
    const QScopedValueRollback settled(m_settled, false);
    const int wanted = static_cast<int>(entries.size());
    if (wanted < rowCount()) {
        beginRemoveRows({}, wanted, rowCount() - 1);
        m_entries.resize(wanted);
        endRemoveRows();
    } else if (wanted > rowCount()) {
        beginInsertRows({}, rowCount(), wanted - 1);
        m_entries.insert(m_entries.end(), entries.begin() + rowCount(), entries.end());
        endInsertRows();
    }
    if (const auto first = std::ranges::mismatch(entries, m_entries).in1; first != entries.end()) {
        m_entries = entries;
        emit dataChanged(index(static_cast<int>(first - entries.begin())), index(wanted - 1));
    }
}

QModelIndex MoveListModel::indexOf(NodeId node) const {
    return index(static_cast<int>(std::ranges::find(m_entries, node, &Entry::node) - m_entries.begin()));
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Entry& move = entry(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return move.node == kRoot ? tr("Start") : Wording::column(move.column);
    case Qt::AccessibleTextRole:
        return spoken(move);
    case Qt::ToolTipRole:
        return tip(move);
    default:
        return {};
    }
}

QString MoveListModel::title(const Entry& entry) {
    if (entry.node == kRoot) {
        return tr("Start");
    }
    return tr("Move %1: %2 in column %3").arg(entry.number).arg(Wording::colour(entry.player)).arg(entry.column + 1);
}

QString MoveListModel::spoken(const Entry& entry) {
    QStringList parts{title(entry), entry.level > 0 ? tr("Side line") : QString(),
                      entry.review ? Wording::verdict(*entry.review) : QString(), entry.note};
    parts.removeAll({});
    return parts.join(u". "_s);
}

QString MoveListModel::tip(const Entry& entry) {
    QString text = entry.note;
    if (entry.review) {
        // The best column stays unsaid, for Try Again.
        text += u'\n' + tr("This move: %1. The best move: %2.")
                            .arg(Wording::worth(entry.review->played.worth, entry.player),
                                 Wording::worth(entry.review->best.worth, entry.player));
    }
    // A note is the user's text, which Qt must not take for HTML.
    return text.isEmpty() ? text : u"<qt>%1</qt>"_s.arg(text.trimmed().toHtmlEscaped().replace(u'\n', u"<br>"_s));
}

} // namespace parlour::connect4
