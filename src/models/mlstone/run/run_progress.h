#pragma once

#include "engine/mlstone/run.h"
#include "records/mlstone/record.h"

namespace parlour::mlstone {

/// The current person's latest run, as the library keeps it. Its games are ordinary kept games.
struct RunProgress {
    Run run;
    QString gameId = {};   ///< of its latest game
    bool isCounted = true; ///< that game's result is in `run`
    bool isHelped = false;

    static std::optional<RunProgress> load();
    void save() const;
    /// The most wins of any of the person's finished runs without help.
    static int mostWins();

    bool isOver() const { return run.phase == Run::Phase::Won || run.phase == Run::Phase::Lost; }
    /// The next game. It belongs to the run once gameId names it.
    Record deal() const;
    /// Takes in the result of the latest game, once, and saves.
    void count(const GameHeader& game);
};

} // namespace parlour::mlstone
