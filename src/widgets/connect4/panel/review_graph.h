#pragma once

#include "models/connect4/coach/reviewer.h"

#include <QWidget>

namespace parlour::connect4 {

/// Who stood to win after each move: Red above the middle, Yellow below, and the further out the sooner.
class ReviewGraph : public QWidget {
    Q_OBJECT

public:
    explicit ReviewGraph(QWidget* parent = nullptr);

    void present(const Reviewer& reviewer, int cursor);
    /// The place of the bar of the move with this index.
    QRectF slot(int index) const;

signals:
    /// `count` moves lead to the position after the chosen move.
    void chosen(int count);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    void paintLabels(QPainter& painter) const;
    void paintBar(QPainter& painter, int index, const MoveReview& move) const;

    GameReview m_review;
    Player m_starter = Player::One;
    int m_cursor = 0;
};

} // namespace parlour::connect4
