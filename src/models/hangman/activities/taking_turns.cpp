#include "models/hangman/activities/taking_turns.h"

#include "models/common/seat_names.h"
#include "models/hangman/model.h"
#include "models/hangman/wording.h"

namespace parlour::hangman {
namespace {

bool isBetweenTwoHere(const Model& model) {
    const Seats& seats = model.match().header().seats;
    return model.details().mode == Mode::Friend && seats[kGuesser].isPerson() && seats[kHost].isPerson();
}

} // namespace

std::unique_ptr<Activity> TakingTurns::make(Model& model, const QJsonObject& state) {
    return std::unique_ptr<Activity>(isBetweenTwoHere(model) ? new TakingTurns(model, state) : nullptr);
}

Seats TakingTurns::guests() {
    return {Participant::person(tr("Player %1").arg(2)), Participant::person(tr("Player %1").arg(1))};
}

TakingTurns::TakingTurns(Model& model, const QJsonObject& state) : Series(model), m_wins(state) {
    for (const int seat : {kGuesser, kHost}) {
        m_wins[model.seatName(seat)] = state[model.seatName(seat)].toInt();
    }
    connect(&model.match(), &MatchBase::ended, this, [this, &model] {
        const QString winner = model.seatName(model.match().header().winner == winnerIn(kGuesser) ? kGuesser : kHost);
        m_wins[winner] = m_wins.value(winner).toInt() + 1;
    });
}

bool TakingTurns::ownsGame() const {
    return isBetweenTwoHere(model()) && m_wins.contains(model().seatName(kGuesser)) &&
           m_wins.contains(model().seatName(kHost));
}

void TakingTurns::next() {
    model().begin(std::make_unique<SecretWord>(Openings(model().setup(), model().details().spec)));
}

Scoreboard TakingTurns::scoreboard() const {
    Scoreboard board;
    // In the order of the names, so that they stay put when the roles change.
    for (const QString& name : m_wins.keys()) {
        if (name == model().seatName(kGuesser) || name == model().seatName(kHost)) {
            board.sides.append(
                {name, m_wins[name].toInt(), model().takesGuesses() && name == model().seatName(kGuesser)});
        }
    }
    return board;
}

Prompt SecretWord::prompt() const {
    const auto name = [this](int seat) { return SeatNames::of(m_openings.setup().friends, seat, Wording::levelName); };
    return {tr("%1: think of a word").arg(name(kHost)), tr("%1 looks away until it is typed.").arg(name(kGuesser)),
            Prompt::Sign::Edit};
}

} // namespace parlour::hangman
