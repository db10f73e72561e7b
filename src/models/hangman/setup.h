#pragma once

#include "records/hangman/record.h"

namespace parlour::hangman {

inline constexpr int kLongestRound = 100;
inline constexpr int kMostTeams = 4;
/// Until another is chosen.
inline constexpr ReadingLevel kFirstLevel = ReadingLevel::Everyday;

/// The ways to play.
enum class Way { Solo, Practice, Class, Friend, Computer, Devious };

/// The choices that play starts from.
struct Setup {
    Way way = Way::Solo;
    QString list = {}; ///< A ListLibrary id. Where a person chooses the riddle, it gives the language.
    Difficulty difficulty = Difficulty::Any;
    ReadingLevel level = ReadingLevel::Any;
    int missesAllowed = kDefaultMisses;
    int roundLength = 0;         ///< Way::Solo and Way::Class. With 0, words come one at a time without end.
    QStringList teams = {};      ///< Way::Class.
    Seats friends = {};          ///< Way::Friend: who guesses first, and who sets the word.
    QList<int> wordLengths = {}; ///< Way::Computer.
};

} // namespace parlour::hangman
