#pragma once

#include <QCoreApplication>

namespace parlour::connect4 {

class Model;

/// The lessons, the course, puzzles, mistakes and the drill, as ways of the model; and Analysis’s notes on own games.
class LearningWays {
    Q_DECLARE_TR_FUNCTIONS(parlour::connect4::LearningWays)

public:
    static constexpr auto kPuzzleOfTheDay = "puzzleOfTheDay";

    static void addTo(Model& model);
};

} // namespace parlour::connect4
