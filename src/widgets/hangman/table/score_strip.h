#pragma once

#include "models/hangman/activities/series.h"

#include <QWidget>

namespace parlour::hangman {

/// How far a round has come, a dot for each word, and the score of each side. Hidden without sides.
class ScoreStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void present(const Scoreboard& board);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintDots(QPainter& painter, const QRectF& box) const;
    static void paintChip(QPainter& painter, const QRectF& box, const Scoreboard::Side& side);

    Scoreboard m_board;
};

} // namespace parlour::hangman
