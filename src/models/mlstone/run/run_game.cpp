#include "models/mlstone/run/run_game.h"

#include "language/mlstone/card_text.h"
#include "models/mlstone/model.h"

#include <algorithm>

namespace parlour::mlstone {

RunGame::RunGame(Model& model, RunProgress progress) : Activity(model), m_progress(std::move(progress)) {
    const bool isWon = m_progress.isCounted && model.anyMatch().header().winner == Winner::First;
    m_stage = std::clamp(m_progress.run.wins - (isWon ? 1 : 0), 0, kRunOpponents - 1);
}

void RunGame::start(Model& model, RunProgress progress) {
    model.start(progress.deal());
    progress.gameId = model.match().header().id;
    progress.isCounted = false;
    progress.save();
    model.leaveActivity();
    model.offerMulligan();
}

QString RunGame::rivalName() const {
    // Its card may be on the table too, and the log must tell them apart.
    return tr("Boss %1").arg(CardText::name(runOpponent(m_progress.run.seed, m_stage).champion));
}

void RunGame::follow() {
    const GameHeader& header = model().anyMatch().header();
    if (header.winner && !m_progress.isCounted) {
        // Another run may have begun since.
        m_progress.isCounted = true;
        if (auto latest = RunProgress::load(); latest && latest->gameId == header.id) {
            latest->count(header);
            m_progress = *latest;
        }
    }
}

Guidance RunGame::onTurn() const {
    Guidance turn = Activity::onTurn();
    if (model().match().header().winner) {
        turn.detail = tr("In the run, the first result stands.");
    } else {
        turn.headline = tr("Your turn · Opponent %1 of %2").arg(m_stage + 1).arg(kRunOpponents);
    }
    return turn;
}

Guidance RunGame::atEnd() const {
    Guidance end = Activity::atEnd();
    if (model().match().winner() != model().match().header().winner) {
        end.detail = tr("In the run, the first result stands.");
    } else if (m_progress.run.phase == Run::Phase::Won) {
        end.headline = tr("You have won the run!");
        end.detail = tr("All %1 opponents are beaten.").arg(kRunOpponents);
    } else if (m_progress.run.phase == Run::Phase::Lost) {
        end.detail = tr("The run ends with %1 of %2 opponents beaten.").arg(m_progress.run.wins).arg(kRunOpponents);
    } else {
        end.detail = end.mood == Guidance::Mood::Tied
                         ? tr("A tie is played again.")
                         : tr("%1 of %2 opponents are beaten.").arg(m_progress.run.wins).arg(kRunOpponents);
    }
    end.offers = {Offer::ShowRun, Offer::Review};
    return end;
}

} // namespace parlour::mlstone
