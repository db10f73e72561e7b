#pragma once

#include "models/mlstone/setup.h"

#include <QCoreApplication>

class QWidget;

namespace parlour {
class NewGamePage;
}

namespace parlour::mlstone {

class Model;

/// MLStone's choices on the page of New Game.
class NewGame {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::NewGame)

public:
    /// The remembered choices are chosen.
    static void offer(NewGamePage& page, Model& model);
    /// For a person's first start: the guided game, the run and open hands.
    static void welcome(NewGamePage& page, Model& model);
    /// Asks only for one's own deck, for a game against someone elsewhere.
    static std::optional<DeckList> askDeck(QWidget* parent, const Profile& profile);
};

} // namespace parlour::mlstone
