#pragma once

#include <QHeaderView>

namespace parlour::mlstone {

/// The column heads of a DealModel. Abilities show as their signs, which leaves the room to the names.
class DealHeader : public QHeaderView {
    Q_OBJECT

public:
    explicit DealHeader(QWidget* parent);

    /// Sizes the columns, once the view has its model.
    void fitColumns();

protected:
    void paintSection(QPainter* painter, const QRect& rect, int column) const override;
};

} // namespace parlour::mlstone
