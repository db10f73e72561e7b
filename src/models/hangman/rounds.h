#pragma once

#include "formats/hangman/saved_game.h"
#include "models/hangman/list_library.h"

namespace parlour::hangman {

/// The choices that a game starts from.
struct Setup {
    Mode mode = Mode::Solo;
    QString list; ///< A ListLibrary id. Where a person chooses the riddle, it gives the language.
    Difficulty difficulty = Difficulty::Any;
    int missesAllowed = kDefaultMisses;
    QString riddle = {}; ///< Mode::Friend.
    QString clue = {};
    QList<int> wordLengths = {}; ///< Mode::Computer.
};

/// Makes the first position of each mode, and remembers which riddles have been dealt.
class Rounds {
    Q_DECLARE_TR_FUNCTIONS(Rounds)

public:
    /// Adds a riddle dealt from the list to `dealt`.
    static Result<Round, Problem> begin(const Setup& setup, const LoadedList& list, Dealt& dealt, Random& random);

    static Dealt storedDealt();
    static void storeDealt(const Dealt& dealt);

private:
    static Result<Round, Problem> withFriend(const Setup& setup, const WordList& words);
    static Result<Round, Problem> againstComputer(const Setup& setup, const WordList& words);
};

} // namespace parlour::hangman
