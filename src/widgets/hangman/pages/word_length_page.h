#pragma once

#include "models/hangman/setup.h"
#include "widgets/hangman/pages/page.h"

namespace parlour::hangman {

class Model;

/// Asks how long the word is that the computer is to guess, and starts that game.
class WordLengthPage : public Page {
    Q_OBJECT

public:
    WordLengthPage(Model& model, Setup setup);

private:
    void start(const QString& lengths);

    Model& m_model;
    Setup m_setup;
};

} // namespace parlour::hangman
