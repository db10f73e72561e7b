#pragma once

#include "widgets/common/status_banner.h"

#include <QCoreApplication>

namespace parlour::hangman {

class Model;
struct Suggestion;

/// What the window says about a game.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// The banner, without its buttons.
    static Status status(const Model& model);
    /// The line above the riddle.
    static QString topic(const Model& model);
    static QString rules();

private:
    static Status whileGuessing(const Model& model);
    static Status whileAnswering(const Model& model);
    static Status atTheEnd(const Model& model);
    static QString reason(const Suggestion& suggestion);
};

} // namespace parlour::hangman
