#pragma once

#include "engine/hangman/game.h"

#include <QCoreApplication>

namespace parlour::hangman {

/// Holds a person's word against the answers they gave the computer.
class WordCheck {
    Q_DECLARE_TR_FUNCTIONS(WordCheck)

public:
    /// A sentence that names the first contradiction, or says that there is none.
    static QString verdict(const Game& game, const QString& word);
};

} // namespace parlour::hangman
