#pragma once

#include "records/hangman/record.h"

namespace parlour::hangman {

class Model;

/// What is said to someone who cannot see the table. The window itself says the banner of a new game and of its end.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(parlour::hangman::Narration)

public:
    /// A game that has just been put on the table.
    static QString opening(const Model& model);
    /// The move that was just made. Empty where what follows at once says all.
    static QString move(const Model& model);
    /// The points of teams or of two people; else empty.
    static QString score(const Model& model);
    static QString clue(const Model& model);
    /// All but the banner.
    static QString state(const Model& model);

    /// "The word: 2 blanks, E, blank".
    static QString word(const Model& model);
    /// "2 blanks, E, blank".
    static QString riddle(const Model& model);
    /// "Place 3: E", for each place.
    static QStringList places(const Model& model);

private:
    static QString characterName(char32_t character, const Alphabet& alphabet);
    static QString shape(const Model& model);
    static QString misses(const Model& model);
};

} // namespace parlour::hangman
