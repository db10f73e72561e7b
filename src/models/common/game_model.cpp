#include "models/common/game_model.h"

#include "models/common/seat_names.h"

namespace parlour {

void GameModel::attach(MatchBase& match) {
    m_match = &match;
    connect(&match, &MatchBase::replaced, this, &GameModel::replaced);
    connect(&match, &MatchBase::changed, this, &GameModel::matchChanged);
    connect(&match, &MatchBase::ended, this, &GameModel::matchEnded);
}

void GameModel::soundResult() {
    const GameHeader& header = m_match->header();
    if (!header.has(Participant::Kind::Person)) {
        return;
    }
    // Of two people here, one has won.
    const std::optional<int> seat = header.solePerson();
    const Sound decided = !seat || header.winner == winnerIn(*seat) ? Sound::Win : Sound::Loss;
    emit sounded(header.winner == Winner::Nobody ? Sound::Tie : decided);
}

QString GameModel::seatName(int seat) const {
    return SeatNames::of(m_match->header().seats, seat, [this](const QString& level) { return levelName(level); });
}

void GameModel::restoreResumeState(const QJsonObject& state) {
    restoreResumeExtras(state["extras"].toObject());
    emit changed();
}

} // namespace parlour
