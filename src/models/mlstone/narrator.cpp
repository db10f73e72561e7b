#include "models/mlstone/narrator.h"

#include "language/common/printable.h"
#include "language/mlstone/state_words.h"
#include "language/mlstone/wording.h"
#include "models/mlstone/model.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

std::optional<Sound> soundOf(const std::vector<Event>& events) {
    const auto has = [&](Event::Kind kind) { return std::ranges::count(events, kind, &Event::kind) > 0; };
    if (has(Event::Kind::Died)) {
        return Sound::Fall;
    }
    if (has(Event::Kind::Played)) {
        return Sound::Card;
    }
    if (has(Event::Kind::Attacked) || has(Event::Kind::Fatigued)) {
        return Sound::Hit;
    }
    return has(Event::Kind::Cast) || has(Event::Kind::PowerUsed) || has(Event::Kind::Triggered)
               ? std::optional(Sound::Spell)
               : std::nullopt;
}

} // namespace

Narrator::Narrator(Model& model) : QObject(&model), m_model(model) {
    connect(&model.playback(), &Playback::dealt, this, &Narrator::catchUpSilently);
    connect(&model.playback(), &Playback::jumped, this, &Narrator::catchUpSilently);
    connect(&model.playback(), &Playback::stepped, this, &Narrator::soundStep);
    connect(&model, &Model::changed, this, &Narrator::follow);
}

Narrator::TurnKey Narrator::presentTurn() const {
    return {m_model.match().state().turn, m_model.match().state().toMove};
}

/// After loading, undo or redo, when the window says its banner.
void Narrator::catchUpSilently() {
    m_toldStep = m_model.playback().presentStep();
    m_toldTurn = presentTurn();
}

void Narrator::soundStep() {
    const Playback& playback = m_model.playback();
    const int step = playback.shownStep() - 1;
    if (const auto sound = soundOf(perform(playback.stateAt(step), playback.actionAt(step))->events)) {
        emit m_model.sounded(*sound);
    }
}

/// Behind the curtain, the next person's draw would be named while the last one still listens.
bool Narrator::mustWait() const {
    const Playback& playback = m_model.playback();
    const bool isAmidComputersTurn = m_toldStep < playback.presentStep() && m_model.match().awaitsSeat() &&
                                     playback.stateAt(m_toldStep).toMove == m_model.match().state().toMove;
    return playback.isCatchingUp() || isAmidComputersTurn || m_model.isCovered();
}

void Narrator::follow() {
    if (mustWait()) {
        return;
    }
    const Playback& playback = m_model.playback();
    const bool followsOthers =
        m_toldStep < playback.presentStep() &&
        !m_model.match().header().seats.at(seatOf(playback.stateAt(playback.presentStep() - 1).toMove)).isPerson();
    QStringList words = newSteps();
    words << newTurn(followsOthers);
    // The eye sees that nothing is lit any more.
    if (!words.isEmpty() && m_model.phase() == Model::Phase::PlayersTurn && !m_model.hasUsefulAction() &&
        !m_model.isPractising() && !m_model.hint()) {
        words << tr("Nothing more can be done: end your turn.");
    }
    if (!words.isEmpty()) {
        emit m_model.announced(words.join(u' '));
    }
}

QStringList Narrator::newSteps() {
    const Playback& playback = m_model.playback();
    QStringList words;
    while (m_toldStep < playback.presentStep()) {
        words << m_model.story(++m_toldStep);
    }
    if (!words.isEmpty() && m_model.phase() == Model::Phase::PlayersTurn &&
        QList{Action::Kind::Play, Action::Kind::Power}.contains(playback.actionAt(m_toldStep - 1).kind)) {
        words << tr("Energy left: %1.").arg(m_model.shown().energy);
    }
    return words;
}

QStringList Narrator::newTurn(bool followsOthers) {
    if (m_model.mulligan() != nullptr) {
        m_toldTurn.reset();
    }
    if (m_model.phase() != Model::Phase::PlayersTurn || std::exchange(m_toldTurn, presentTurn()) == presentTurn()) {
        return {};
    }
    if (followsOthers) {
        emit m_model.sounded(Sound::Turn);
    }
    const State& state = m_model.shown();
    const Viewpoint view = m_model.viewpoint();
    QStringList words{StateWords::score(state, view)};
    // When a curtain is lifted, the window says whose turn it is.
    if (view.saysYou || !state.hasDecks()) {
        words.prepend(asSentence(Wording::whoseTurn(state.toMove, view)));
    }
    if (state.turn == 1 && state.hasDecks()) {
        words << StateWords::hand(state, state.toMove, view);
    }
    return words;
}

} // namespace parlour::mlstone
