#pragma once

#include <QListView>

namespace parlour::connect4 {

/// A list or tree that tells a screen reader of its current row only while it has the focus. Qt's own claim the focus
/// for each row that becomes current, so every move would be heard twice and the reader would leave the board.
template <class View>
class QuietView : public View {
public:
    using View::View;

protected:
    // NOLINTBEGIN(bugprone-parent-virtual-call): what is skipped is only the events for a screen reader.
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override {
        this->hasFocus() ? View::currentChanged(current, previous)
                         : QAbstractItemView::currentChanged(current, previous);
    }

    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override {
        this->hasFocus() ? View::selectionChanged(selected, deselected)
                         : QAbstractItemView::selectionChanged(selected, deselected);
    }
    // NOLINTEND(bugprone-parent-virtual-call)
};

using QuietList = QuietView<QListView>;

} // namespace parlour::connect4
