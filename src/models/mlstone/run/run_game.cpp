#include "models/mlstone/run/run_game.h"

#include "library/profile.h"
#include "models/mlstone/activities/mulligan.h"
#include "models/mlstone/model.h"
#include "models/mlstone/run/run_overview.h"

#include <algorithm>

namespace parlour::mlstone {

namespace {

std::unique_ptr<RunGame> claimForRun(Model& model) {
    const Record& record = model.keptMatch().record();
    if (record.details.cards.player != Duel::kRunDeck) {
        return nullptr;
    }
    const auto found = RunProgress::ofGame(model.profile().library(), record.header.id);
    return found && *found && !(*found)->isLeft ? std::make_unique<RunGame>(model, **found) : nullptr;
}

} // namespace

RunGame::RunGame(Model& model, RunProgress progress)
    : TableActivity(model), m_progress(std::move(progress)),
      m_knowsOfHelp(m_progress.isHelped || model.anyMatch().header().assisted) {
    const bool isWon = m_progress.isCounted && model.anyMatch().header().winner == Winner::First;
    m_stage = std::clamp(m_progress.run.wins - (isWon ? 1 : 0), 0, kRunOpponents - 1);
}

Way RunGame::way(Model& model) {
    const auto make = [&model](const QJsonObject& state) -> std::unique_ptr<Activity> {
        const QString id = state["run"].toString();
        auto fight = state["fight"].toBool() ? claimForRun(model) : nullptr;
        if (fight && fight->m_progress.thing.id == id && !fight->m_progress.isCounted && model.mulligan() == nullptr) {
            return fight;
        }
        return std::make_unique<RunOverview>(model, id);
    };
    return {.kind = kKind,
            .make = make,
            .title = tr("The Run"),
            .summary = tr("Choose a hero, beat eight bosses, and build your deck on the way."),
            .icon = "trophy",
            .claim = [&model] { return claimForRun(model); }};
}

void RunGame::start(Model& model, RunProgress progress) {
    model.start(progress.deal(model.profile().person().seated()));
    progress.gameId = model.anyMatch().header().id;
    progress.isCounted = false;
    progress.save(model.profile().library());
    model.begin(std::make_unique<RunGame>(model, progress));
    model.beginWay(Mulligan::kKind);
}

QString RunGame::objectionTo(Command command) const {
    return command == Command::ChangePlayers ? tr("In the run, the players stay as they are.") : QString();
}

QString RunGame::questionBeforeHint() const {
    return m_knowsOfHelp || m_progress.isCounted ? QString() : tr("With a hint, this run sets no record. Show it?");
}

void RunGame::follow() {
    const GameHeader& header = model().anyMatch().header();
    // Before a hint the person was asked.
    if (header.assisted && !m_progress.isCounted && header.id == m_progress.gameId &&
        !std::exchange(m_knowsOfHelp, true) && !model().hint()) {
        emit model().notice(tr("With help, this run sets no record. A win still opens the next difficulty."));
    }
    if (!header.winner || m_progress.isCounted) {
        return;
    }
    // Another window may have gone on with the run, or left it.
    Library& library = model().profile().library();
    if (const auto kept = RunProgress::read(library, m_progress.thing.id); kept && *kept) {
        m_progress = **kept;
    }
    if (!m_progress.thing.isDeleted) {
        m_progress.count(library, header);
    }
    m_progress.isCounted = true;
}

void RunGame::showRun() {
    model().beginWay(kKind, {{"run", m_progress.thing.id}});
}

Prompt RunGame::onTurn() const {
    Prompt turn = TableActivity::onTurn();
    if (model().match().header().winner) {
        turn.detail = tr("In the run, the first result stands.");
    } else {
        turn.headline = tr("Your turn · Boss %1 of %2").arg(m_stage + 1).arg(kRunOpponents);
    }
    return turn;
}

Prompt RunGame::atEnd() const {
    Prompt end = TableActivity::atEnd();
    if (model().match().winner() != model().match().header().winner) {
        end.detail = tr("In the run, the first result stands.");
    } else if (m_progress.run.phase == Run::Phase::Won) {
        end.headline = tr("You have won the run!");
        end.detail = tr("All %1 bosses are beaten.").arg(kRunOpponents);
    } else if (m_progress.run.phase == Run::Phase::Lost) {
        end.detail = tr("The run ends with %1 of %2 bosses beaten.").arg(m_progress.run.wins).arg(kRunOpponents);
    } else {
        end.detail = end.tone == Prompt::Tone::Tied
                         ? tr("A tie is played again.")
                         : tr("Bosses beaten: %1 of %2.").arg(m_progress.run.wins).arg(kRunOpponents);
    }
    end.offers = {offer("actionShowRun", tr("Go On"), &RunGame::showRun), review()};
    return end;
}

} // namespace parlour::mlstone
