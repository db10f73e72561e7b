#include "models/mlstone/autoplay.h"

#include "engine/mlstone/shortcuts.h"
#include "models/common/preferences.h"
#include "models/mlstone/model.h"

namespace parlour::mlstone {

Autoplay::Autoplay(Model& model) : m_model(model) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Autoplay::step);
    connect(&model, &Model::changed, this, &Autoplay::follow);
    connect(&model, &Model::refused, this, &Autoplay::stop);
    connect(&model, &Model::activitySwitched, this, &Autoplay::stop);
    connect(&model.playback(), &Playback::dealt, this, &Autoplay::stop);
    connect(&model.playback(), &Playback::jumped, this, &Autoplay::stop);
}

bool Autoplay::canFinish() const {
    return m_model.phase() == Model::Phase::PlayersTurn && m_model.showsGame() && m_model.match().allowsHelp() &&
           m_task != Task::Finish && certainWinner(m_model.match().state());
}

void Autoplay::finish() {
    if (canFinish()) {
        start(Task::Finish);
    }
}

void Autoplay::start(Task task) {
    if (m_model.phase() == Model::Phase::PlayersTurn) {
        m_task = task;
        m_actedAt = -1;
        step();
    }
}

void Autoplay::stop() {
    m_task.reset();
    m_pause.stop();
}

void Autoplay::follow() {
    constexpr int kPauseMs = 140;
    const Model::Phase phase = m_model.phase();
    const bool goesOn =
        phase == Model::Phase::PlayersTurn ||
        (m_task == Task::Finish && (phase == Model::Phase::Waiting || phase == Model::Phase::CatchingUp));
    if (!goesOn) {
        stop();
    } else if (m_task && !m_pause.isActive()) {
        m_pause.start(Preferences::get(settings::kAnimations) ? kPauseMs : 0);
    }
}

void Autoplay::step() {
    m_model.showPresent();
    if (!m_task || m_model.phase() != Model::Phase::PlayersTurn || m_actedAt == m_model.match().cursor()) {
        return;
    }
    m_actedAt = m_model.match().cursor();
    const State& state = m_model.match().state();
    if (m_task == Task::Finish) {
        m_model.uncover();
        m_model.act(finishingAction(state));
    } else if (const auto attack = attackOnHero(state)) {
        m_model.act(*attack);
    } else {
        stop();
    }
}

} // namespace parlour::mlstone
