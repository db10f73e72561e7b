#pragma once

#include "models/hangman/round.h"

#include <QWidget>

namespace parlour::hangman {

class Model;

/// How far a round has come, a dot for each word, and the score of the person or of each team. Hidden without a round.
class ScoreStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void present(const Model& model);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Chip {
        QString name;
        QString score;
        bool isTheirTurn = false;
    };

    void paintDots(QPainter& painter, const QRectF& box) const;
    static void paintChip(QPainter& painter, const QRectF& box, const Chip& chip);

    QString m_progress;
    QList<Round::Played> m_played;
    int m_words = 0;
    int m_index = 0;
    QList<Chip> m_chips;
};

} // namespace parlour::hangman
