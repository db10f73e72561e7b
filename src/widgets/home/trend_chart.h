#pragma once

#include "widgets/common/trend.h"

#include <QWidget>

namespace parlour {

/// A line for each trend, side by side. It hides when none has a point.
class TrendChart : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setTrends(QList<Trend> trends);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawTrend(QPainter& painter, const QRectF& box, const Trend& trend) const;

    QList<Trend> m_trends;
};

} // namespace parlour
