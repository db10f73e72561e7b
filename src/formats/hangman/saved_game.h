#pragma once

#include "engine/common/history.h"
#include "engine/hangman/dealer.h"
#include "engine/hangman/game.h"
#include "formats/common/parsed.h"
#include "formats/hangman/alphabets.h"

namespace parlour::hangman {

enum class Mode {
    Solo,     ///< A person guesses a riddle from a list.
    Friend,   ///< A person guesses what another typed.
    Devious,  ///< As Solo, but the riddle keeps changing.
    Computer, ///< The computer guesses, and a person answers.
};

/// One game, with all that a file keeps of it.
struct Round {
    Mode mode = Mode::Solo;
    AlphabetSpec spec;
    QString list; ///< Where the riddle came from; see ListLibrary.
    Difficulty difficulty = Difficulty::Any;
    QString topic;
    QString clue;
    bool isClueShown = false;
    bool isAssisted = false; ///< A hint or Undo was used.
    /// A move is the letter guessed. Only the last state's riddle is stored: it explains every earlier answer.
    History<Game, char32_t> history;

    explicit Round(Game start) : history(std::move(start)) {}
};

/// The stored names, in the order of their enumerations.
QStringList modeNames();
QStringList difficultyNames();

bool looksLikeSavedGame(QStringView text);
ReadResult<Round> parseSavedGame(const QString& text);
/// The riddle and its clue are in Base64, so that a glance at the file does not spoil the game.
QString writeSavedGame(const Round& round);

} // namespace parlour::hangman
