#include "models/connect4/learning/drill.h"

#include "models/connect4/learning/progress.h"
#include "models/connect4/wording.h"

namespace parlour::connect4 {

bool Drill::prepare() {
    search(
        {}, 0,
        [](Workbench& bench) -> Result<Line, SolveError> {
            // After the centre Yellow has lost, and would have no result to keep.
            constexpr std::array kOffCentre{0, 1, 2, 4, 5, 6};
            return Line{Position(), {bench.random.pick(kOffCentre)}};
        },
        [this](const Line& opening) { pose(opening, {Demand::Kind::Spar}); });
    return true;
}

void Drill::record(bool right) {
    Progress(profile()).addDrill(m_side, movesMade() - (right ? 0 : 1), right, wasHelped());
}

void Drill::again() {
    m_side = Player::Two;
    startOver();
    emit changed();
}

Prompt Drill::whilePreparing() const {
    return Prompt{tr("Yellow’s Drill"), {}, discSign(m_side)}.silent();
}

Prompt Drill::question() const {
    if (movesMade() == 0) {
        return {tr("Give nothing away as %1").arg(Wording::colour(m_side)),
                m_side == Player::One ? tr("Red can force a win. Keep it for as many moves as you can.")
                                      : tr("Red has left the centre, so you can tie or better."),
                discSign(m_side)};
    }
    return {tr("Right moves so far: %1").arg(movesMade()), tr("Keep going."), discSign(m_side)};
}

Prompt Drill::praise() const {
    return {line().end().winner() ? tr("You kept the win to the end!") : tr("You held the tie to the end!"),
            tr("Right moves: %1.").arg(movesMade()), Prompt::Sign::Trophy, Prompt::Tone::Won, onward()};
}

QString Drill::reproach() const {
    return tr("Move %1 gives it away").arg(movesMade());
}

std::vector<Offer> Drill::onward() const {
    return {offer("actionDrillAgain", tr("From the Start"), &Drill::again)};
}

QJsonObject Drill::state() const {
    if (stage() == Stage::Preparing) {
        return {};
    }
    QJsonObject state = progress();
    state["side"] = playerNumber(m_side);
    return state;
}

std::unique_ptr<Activity> Drill::make(Model& model, const QJsonObject& state) {
    const bool isSecond = state["side"].toInt() != playerNumber(Player::One);
    auto drill = std::make_unique<Drill>(model, isSecond ? Player::Two : Player::One);
    if (!state.isEmpty() && !drill->restore(state, {Demand::Kind::Spar}, isSecond ? 1 : 0)) {
        return nullptr;
    }
    return drill;
}

} // namespace parlour::connect4
