#include "models/mlstone/playback.h"

#include "engine/mlstone/events.h"
#include "models/common/preferences.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

int beatMilliseconds() {
    constexpr std::array kBySpeed{1300, 900, 600, 330, 90};
    return kBySpeed.at(Preferences::get(settings::kComputerSpeed) - 1);
}

} // namespace

Playback::Playback(const DuelMatch& match) {
    m_beatTimer.setSingleShot(true);
    connect(&m_beatTimer, &QTimer::timeout, this, &Playback::beat);
    watch(match);
}

void Playback::watch(const DuelMatch& match) {
    if (m_match != nullptr) {
        m_match->disconnect(this);
    }
    m_match = &match;
    forgetGame();
    connect(&match, &MatchBase::moved, this, [this] { ++m_newMoves; });
    connect(&match, &MatchBase::replaced, this, &Playback::forgetGame);
}

/// Until follow(), the nodes of the last game must not be looked up in this one.
void Playback::forgetGame() {
    m_isNewGame = true;
    m_path = {kRoot};
    m_shownStep = 0;
}

void Playback::follow() {
    const bool wasLookingBack = isLookingBack();
    const std::vector<NodeId> before = std::exchange(m_path, m_match->shape().path(m_match->current()));
    const int moves = std::exchange(m_newMoves, 0);
    const bool isNewGame = std::exchange(m_isNewGame, false);
    if (isNewGame || count(before) + moves != count(m_path) || (moves == 0 && before != m_path)) {
        stop();
        m_shownStep = presentStep();
        emit(isNewGame ? dealt() : jumped());
    } else if (moves > 0 && !wasLookingBack && !m_catchingUp) {
        const bool isPersons = m_match->header().seats.at(seatOf(stateAt(m_shownStep).toMove)).isPerson();
        if (isPersons && moves == 1) {
            emit stepped(actionAt(m_shownStep++));
        } else {
            m_catchingUp = true;
            m_beatTimer.start(beatMilliseconds() / 2);
        }
    }
}

Card Playback::printedCard(int step, Side side, const Creature& creature) const {
    while (step > 0 && placeOf(stateAt(step), creature.id)) {
        --step;
    }
    const State& before = stateAt(step);
    const auto& hand = before.camps[side].hand;
    if (const auto card = std::ranges::find(hand, creature.id, &Card::id); card != hand.end()) {
        return *card;
    }
    const auto& tokens = before.rulebook.lore(side).tokens;
    if (const auto token = tokens.find(creature.name); token != tokens.end()) {
        return token->second;
    }
    const auto place = placeOf(before, creature.id);
    const Creature& first = place ? at(before.camps[side].creatures, place->index) : creature;
    return {0, false, first.name, first.attack, first.fullHealth};
}

std::optional<Action> Playback::upcoming() const {
    return m_isPointingOut ? std::optional(actionAt(m_shownStep)) : std::nullopt;
}

void Playback::lookAt(int step) {
    stop();
    m_shownStep = std::clamp(step, 0, presentStep());
    emit changed();
}

void Playback::stop() {
    m_beatTimer.stop();
    m_catchingUp = m_isPointingOut = false;
}

/// Each action takes two beats: it is pointed out, and then made.
void Playback::beat() {
    const Action action = actionAt(m_shownStep);
    m_isPointingOut = !m_isPointingOut && action.kind != Action::Kind::End;
    if (!m_isPointingOut) {
        m_catchingUp = ++m_shownStep < presentStep();
        emit stepped(action);
    }
    if (m_catchingUp) {
        m_beatTimer.start(beatMilliseconds());
    }
    emit changed();
}

} // namespace parlour::mlstone
