#pragma once

#include "models/hangman/activities/series.h"

#include <QWidget>

namespace parlour::hangman {

/// The teams at the end of their round, each on a step as high as its score, with the winner in the middle.
class Podium : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Hidden without two sides.
    void present(const Scoreboard& board);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Step {
        Scoreboard::Side side;
        int place = 1; ///< Equal scores share it.
    };

    void paintStep(QPainter& painter, const QRectF& lane, const Step& step) const;

    QList<Step> m_steps; ///< From left to right.
    int m_best = 0;
};

} // namespace parlour::hangman
