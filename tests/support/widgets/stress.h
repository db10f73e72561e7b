#pragma once

#include "engine/common/random.h"
#include "widgets/common/game_window.h"

#include <QSet>

#include <functional>
#include <memory>

namespace parlour::test {

/// Fires random clicks, keys, commands and loads of `files` at a window, closes it, and gives every game that it held.
QSet<QString> playAtRandom(GameWindow& window, const QStringList& files, Random& random, int steps);

/// Fires seeded random clicks, keys, commands, loads of `files` and closes at windows from `makeWindow`, while their
/// searches and animations run. Fails unless the game changed often, and what it saved always loads again.
void stress(const std::function<std::unique_ptr<GameWindow>()>& makeWindow, const QStringList& files, quint64 seed,
            int steps = 2000);

} // namespace parlour::test
