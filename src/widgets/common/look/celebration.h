#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <vector>

namespace parlour {

class GameModel;

/// Confetti over a widget for a moment. Clicks pass through it, and it deletes itself.
class Celebration : public QWidget {
    Q_OBJECT

public:
    /// From now on each win is celebrated over `stage`, unless animations are off. Another game ends it early.
    static void follow(const GameModel& model, QWidget& stage);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Places are shares of the width and the height, and time runs from 0 to 1.
    struct Piece {
        QPointF from;
        QPointF reach; ///< Where the air would stop it, were there no falling.
        double delay;
        double spin;
        double size;
    };

    Celebration(QWidget& stage, int milliseconds);

    std::vector<Piece> m_pieces;
    QVariantAnimation m_time{this};
};

} // namespace parlour
