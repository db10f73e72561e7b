#pragma once

#include <QStyledItemDelegate>

class QListView;

namespace parlour::mlstone {

/// Draws a LogModel: a heading for each turn, and under it the actions with their consequences in a quieter voice.
class LogDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    explicit LogDelegate(QListView& view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    int textWidth() const;

    const QListView& m_view;
};

} // namespace parlour::mlstone
