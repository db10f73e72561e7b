#pragma once

#include "engine/mlstone/review.h"

#include <QWidget>

namespace parlour::mlstone {

/// Who was ahead after each turn. The near side's lead goes down, towards where it sits.
class ReviewGraph : public QWidget {
    Q_OBJECT

public:
    explicit ReviewGraph(QWidget* parent);

    struct Content {
        std::vector<TurnReview> turns;
        std::vector<TurnReview> moments;
        int steps = 1;
        int shownStep = 0;
        Side near = Side::Player;
        PerSide<QString> names;
        Side nearColour = Side::Player;
    };
    void setContent(Content content);
    QSize sizeHint() const override;

signals:
    /// The start of a turn was clicked.
    void stepChosen(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QPointF pointAt(int step, double value) const;

    Content m_content;
};

} // namespace parlour::mlstone
