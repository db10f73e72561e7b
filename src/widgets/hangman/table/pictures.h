#pragma once

#include "engine/hangman/game.h"

#include <QColor>
#include <QPen>

class QPainter;

namespace parlour::hangman {

/// Pictures are drawn on a stage of this height, with x = 0 in the middle and at least half the height to each side.
constexpr double kStageHeight = 400;

/// One frame of a picture.
struct Moment {
    int chances = 0;   ///< The misses that end the game.
    double misses = 0; ///< Between two whole numbers while a miss is being animated.
    double joy = 0;    ///< From 0 to 1 as a win is celebrated.
    Outcome outcome = Outcome::Pending;

    static Moment of(const Game& game, bool isGivenUp) {
        const int chances = game.missesAllowed() + 1;
        return {.chances = chances,
                .misses = static_cast<double>(isGivenUp ? chances : game.misses()),
                .joy = game.evaluate() == Outcome::Won ? 1.0 : 0.0,
                .outcome = isGivenUp ? Outcome::Lost : game.evaluate()};
    }
};

inline QPen stroke(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Sky and hills, by day in the light theme and by night in the dark one.
void paintLandscape(QPainter& painter, double halfWidth);
void paintConfetti(QPainter& painter, double halfWidth, double joy);

/// A bear floats over a pond, and each miss pops one of its balloons.
void paintBalloons(QPainter& painter, const Moment& moment);
/// Each miss adds to the figure.
void paintGallows(QPainter& painter, const Moment& moment);

} // namespace parlour::hangman
