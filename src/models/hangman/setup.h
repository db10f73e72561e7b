#pragma once

#include "records/hangman/record.h"

namespace parlour::hangman {

inline constexpr int kLongestRound = 100;
inline constexpr int kMostTeams = 8;
/// Until another is chosen.
inline constexpr ReadingLevel kFirstLevel = ReadingLevel::Everyday;

/// The choices that play starts from.
struct Setup {
    Mode mode = Mode::Solo;
    QString list = {}; ///< A ListLibrary id. Where a person chooses the riddle, it gives the language.
    Difficulty difficulty = Difficulty::Any;
    ReadingLevel level = ReadingLevel::Any;
    int missesAllowed = kDefaultMisses;
    Participant player = {};     ///< Who plays against the computer.
    int roundLength = 0;         ///< Mode::Solo. With 0, words come one at a time without end.
    QStringList teams = {};      ///< Mode::Solo: they guess in the player's place.
    QList<Word> words = {};      ///< Mode::Solo: a round of these, in place of words that are dealt.
    Seats friends = {};          ///< Mode::Friend: who guesses, and who sets the word.
    QList<int> wordLengths = {}; ///< Mode::Computer.
};

} // namespace parlour::hangman
