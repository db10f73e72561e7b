#pragma once

#include <QWidget>

namespace parlour::mlstone {

/// A bar for the number of cards at each cost, from 0. The last bar includes all dearer cards.
class CostChart : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setCurve(const QList<int>& curve);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString costText(qsizetype cost) const;

    QList<int> m_curve;
};

} // namespace parlour::mlstone
