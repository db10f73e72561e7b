#pragma once

#include "models/hangman/activities/series.h"

namespace parlour::hangman {

class Model;

/// The words around the table.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(parlour::hangman::Wording)

public:
    /// "3 balloons left"; empty once the game is over.
    static QString chancesLeft(const Model& model);
    /// "Word 2 of 5"; empty where words come without end.
    static QString progress(const Scoreboard& board);
    /// The line above the riddle.
    static QString topic(const Model& model);
    /// A letter in the case that the tiles have.
    static QString letter(char32_t letter, const Alphabet& alphabet);

    static QString difficultyName(Difficulty difficulty);
    /// The lengths that a round can have, with their names.
    static QList<std::pair<int, QString>> roundLengths();
    static QString readingLevelName(ReadingLevel level);
    /// The keys of the computer's levels and their names, easiest first.
    static QList<std::pair<QString, QString>> levels();
    static QString levelName(const QString& level);
};

} // namespace parlour::hangman
