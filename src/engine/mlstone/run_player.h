#pragma once

#include "engine/mlstone/run.h"

// The computer as the runner, for measuring the balance.

namespace parlour::mlstone {

/// How many hasty games the run's deck and treasures win against late bosses. The same seed gives the same deals.
int trialWins(Run run, int games, std::uint64_t seed);

/// Makes the choice that is due. It tends to follow up its last bundle, and takes either road. Only the expert looks
/// ahead, by trying the treasures out.
void chooseInRun(Run& run, Level level);
/// The result of the fight that is due, after both sides' mulligans.
Outcome fightInRun(const Run& run, Level level);
/// Plays a run to its end.
Run playRun(Run run, Level level);

} // namespace parlour::mlstone
