#include "models/mlstone/today.h"

#include "library/profile.h"
#include "models/mlstone/activities/puzzle_session.h"
#include "models/mlstone/run/run_game.h"

namespace parlour::mlstone {

QList<PracticeItem> today(const Profile& profile) {
    QList<PracticeItem> items;
    if (const auto found = RunProgress::currentOf(profile); found && *found) {
        const RunProgress& progress = **found;
        const QString words = RunGame::tr("Your run: boss %1 of %2").arg(progress.run.wins + 1).arg(kRunOpponents);
        items << PracticeItem{.game = Duel::kGame,
                              .name = "run",
                              .due = progress.isOver() ? 0 : 1,
                              .seen = progress.run.wins,
                              .total = kRunOpponents,
                              .words = progress.isOver() ? QString() : words,
                              .kind = RunGame::kKind,
                              .state = {{"run", progress.thing.id}, {"fight", true}}};
    }
    int puzzles = 0;
    for (const Difficulty difficulty : kDifficulties) {
        puzzles += count(profile.attempts(PuzzleSession::attemptKind(difficulty)));
    }
    if (puzzles > 0) {
        items << PracticeItem{
            .game = Duel::kGame, .name = "puzzles", .seen = puzzles, .total = puzzles, .kind = PuzzleSession::kKind};
    }
    return items;
}

} // namespace parlour::mlstone
