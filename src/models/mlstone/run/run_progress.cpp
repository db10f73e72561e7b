#include "models/mlstone/run/run_progress.h"

#include "formats/mlstone/run_file.h"
#include "library/library.h"

#include <QJsonObject>

namespace parlour::mlstone {
namespace {

constexpr auto kRunKey = "mlstone/run";

Memos runMemos() {
    return Library::shared().memos(kRunKey, Library::shared().people().current().id);
}

} // namespace

std::optional<RunProgress> RunProgress::load() {
    const QJsonObject kept = runMemos().getObject("latest");
    const auto read = readRun(kept["run"].toString());
    if (!read) {
        return std::nullopt;
    }
    return RunProgress{read->value, kept["game"].toString(), kept["counted"].toBool(), kept["helped"].toBool()};
}

void RunProgress::save() const {
    const QJsonObject kept{{"run", writeRun(run)}, {"game", gameId}, {"counted", isCounted}, {"helped", isHelped}};
    runMemos().setObject("latest", kept);
}

int RunProgress::mostWins() {
    int most = 0;
    for (const Attempt& attempt : Library::shared().attempts().all(Library::shared().people().current().id, kRunKey)) {
        most = attempt.helped ? most : std::max(most, attempt.detail.toInt());
    }
    return most;
}

Record RunProgress::deal() const {
    const RunOpponent opponent = run.opponent();
    return Record(run.deal(), {Library::shared().people().current().seated(), computerAt(opponent.level)},
                  {run.gameSeed(), {Duel::kRunDeck, QString::fromStdString(opponent.deck.name)}});
}

void RunProgress::count(const GameHeader& game) {
    if (isCounted || game.id != gameId || !game.winner || run.phase != Run::Phase::Fighting) {
        return;
    }
    const Outcome decided = game.winner == Winner::First ? Outcome::PlayerWon : Outcome::AiWon;
    run.finishGame(game.winner == Winner::Nobody ? Outcome::Tie : decided);
    isCounted = true;
    isHelped = isHelped || game.assisted;
    save();
    if (isOver()) {
        Library::shared().attempts().add(
            Library::shared().people().current().id, kRunKey,
            {QString::number(run.seed), run.phase == Run::Phase::Won, isHelped, QString::number(run.wins)});
    }
}

} // namespace parlour::mlstone
