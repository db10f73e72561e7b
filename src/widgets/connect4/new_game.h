#pragma once

#include "engine/connect4/position.h"

#include <QCoreApplication>

#include <functional>

namespace parlour {
class NewGamePage;
}

namespace parlour::connect4 {

class Model;

/// Connect Four's choices on the New Game page.
class NewGame {
    Q_DECLARE_TR_FUNCTIONS(parlour::connect4::NewGame)

public:
    static void offer(NewGamePage& page, Model& model, const std::function<void(Size)>& playByMessage);
};

} // namespace parlour::connect4
