#include "models/mlstone/run/run_progress.h"

#include "formats/mlstone/run_file.h"
#include "library/profile.h"

#include <QJsonObject>

namespace parlour::mlstone {
namespace {

/// One that cannot be understood must not keep a person from all their other runs.
RunProgress::Found latestRun(Library& library, std::optional<PersonId> owner,
                             const std::function<bool(const RunProgress&)>& isWanted) {
    const auto things = library.things().all(RunProgress::kKind, owner);
    if (!things) {
        return things.error();
    }
    for (qsizetype index = things->size() - 1; index >= 0; --index) {
        if (auto found = RunProgress::read(library, things->at(index).id); !found || (*found && isWanted(**found))) {
            return found;
        }
    }
    return std::optional<RunProgress>();
}

} // namespace

RunProgress RunProgress::fresh(const Profile& profile, Run start) {
    return {.run = std::move(start), .thing = {.kind = kKind, .owner = profile.id()}};
}

RunProgress::Found RunProgress::read(Library& library, const QString& id) {
    const auto whole = library.things().read(id);
    if (!whole) {
        return whole.error();
    }
    const QJsonObject kept = storedObject(*whole ? (*whole)->body : QString());
    const auto read = readRun(kept["run"].toString());
    if (!read) {
        return std::optional<RunProgress>();
    }
    return std::optional(RunProgress{read->value, kept["game"].toString(), kept["counted"].toBool(),
                                     kept["helped"].toBool(), (*whole)->thing, kept["left"].toBool()});
}

RunProgress::Found RunProgress::currentOf(const Profile& profile) {
    Found open = latestRun(profile.library(), profile.id(), std::not_fn(&RunProgress::isOver));
    return !open || *open ? open
                          : latestRun(profile.library(), profile.id(), [](const RunProgress& /*any*/) { return true; });
}

Stored<std::vector<RunProgress>> RunProgress::pastOf(const Profile& profile) {
    std::vector<RunProgress> past;
    const Found none = latestRun(profile.library(), profile.id(), [&past](const RunProgress& progress) {
        if (progress.isOver()) {
            past.push_back(progress);
        }
        return false;
    });
    if (!none) {
        return none.error();
    }
    return past;
}

RunProgress::Found RunProgress::ofGame(Library& library, const QString& id) {
    return latestRun(library, {}, [&id](const RunProgress& progress) { return progress.gameId == id; });
}

void RunProgress::save(Library& library) {
    const QString body = storedText(
        {{"run", writeRun(run)}, {"game", gameId}, {"counted", isCounted}, {"helped", isHelped}, {"left", isLeft}});
    thing = thing.id.isEmpty() ? library.things().add(thing, body) : library.things().save(thing, {.body = body});
}

int RunProgress::mostWins(const Profile& profile) {
    int most = 0;
    for (const Attempt& attempt : profile.attempts(kKind)) {
        most = attempt.helped ? most : std::max(most, attempt.detail.toInt());
    }
    return most;
}

Record RunProgress::deal(const Participant& runner) const {
    const RunOpponent opponent = run.opponent(run.path.back());
    return Record(run.deal(), {runner, computerAt(opponent.level)},
                  {run.gameSeed(), {Duel::kRunDeck, QString::fromStdString(opponent.deck.name)}});
}

void RunProgress::count(Library& library, const GameHeader& game) {
    if (isCounted || isLeft || game.id != gameId || !game.winner || run.phase != Run::Phase::Fighting) {
        return;
    }
    const Outcome decided = game.winner == Winner::First ? Outcome::PlayerWon : Outcome::AiWon;
    run.finishGame(game.winner == Winner::Nobody ? Outcome::Tie : decided);
    isCounted = true;
    isHelped = isHelped || game.assisted;
    save(library);
    if (isOver()) {
        library.attempts().add(
            thing.owner, kKind,
            {QString::number(run.seed), run.phase == Run::Phase::Won, isHelped, QString::number(run.wins)});
    }
}

} // namespace parlour::mlstone
