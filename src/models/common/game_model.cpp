#include "models/common/game_model.h"

#include "library/profile.h"
#include "models/common/seat_names.h"

namespace parlour {

GameModel::GameModel(Library& library) : m_profile(std::make_unique<Profile>(library)) {
    // Home and the other games go on with whoever was chosen last.
    connect(m_profile.get(), &Profile::changed, this,
            [this] { m_profile->library().people().setCurrent(m_profile->id()); });
}

GameModel::~GameModel() {
    deleteActivities();
}

void GameModel::deleteActivities() {
    m_visitor = m_leader = nullptr;
    qDeleteAll(findChildren<Activity*>(Qt::FindDirectChildrenOnly));
}

void GameModel::attach(MatchBase& match, Activity& play) {
    m_match = &match;
    m_play = &play;
    listenTo(play);
    connect(&match, &MatchBase::replaced, this, [this] {
        m_isNewGame = true;
        drop(m_visitor);
        emit replaced();
    });
    connect(&match, &MatchBase::changed, this, &GameModel::followMatch);
    connect(&match, &MatchBase::ended, this, &GameModel::matchEnded);
}

/// Only now are a new game's id and names final: whoever keeps it may change them in answer to replaced().
void GameModel::followMatch() {
    const bool isNewGame = std::exchange(m_isNewGame, false);
    const Seats seats = m_match->header().seats;
    if (std::exchange(m_seats, seats) != seats || isNewGame) {
        m_profile->follow(seats);
    }
    if (isNewGame && (m_leader == nullptr || !m_leader->ownsGame())) {
        findLeader();
    }
    refresh();
}

void GameModel::followSeats() {
    if (showsGame()) {
        m_profile->follow(m_match->header().seats);
    }
}

void GameModel::findLeader() {
    drop(m_leader);
    for (const Way& way : m_ways) {
        if (auto claimant = way.claim ? way.claim() : nullptr) {
            seat(std::move(claimant));
            return;
        }
    }
}

void GameModel::listenTo(Activity& activity) {
    connect(&activity, &Activity::changed, this, &GameModel::refresh);
    connect(&activity, &Activity::announced, this, &GameModel::announced);
    connect(&activity, &Activity::left, this, [this, &activity] { end(&activity); });
}

void GameModel::seat(std::unique_ptr<Activity> activity) {
    Activity*& place = activity->role() == Activity::Role::Leader ? m_leader : m_visitor;
    drop(m_visitor);
    drop(place);
    place = activity.release();
    place->setParent(this);
    listenTo(*place);
    emit activitySwitched();
}

void GameModel::drop(Activity*& place) {
    if (Activity* old = std::exchange(place, nullptr)) {
        // It may be the caller.
        old->disconnect();
        old->deleteLater();
        old->end();
        emit activitySwitched();
    }
}

void GameModel::begin(std::unique_ptr<Activity> activity) {
    if (activity) {
        seat(std::move(activity));
        refresh();
    }
}

void GameModel::end(Activity* activity) {
    if (activity != nullptr && activity != m_play) {
        drop(activity == m_leader ? m_leader : m_visitor);
        followSeats();
        refresh();
    }
}

bool GameModel::beginWay(const QString& kind, const QJsonObject& state) {
    const auto way = std::ranges::find(m_ways, kind, &Way::kind);
    std::unique_ptr<Activity> activity = way != m_ways.end() && way->make ? way->make(state) : nullptr;
    const bool isMade = activity != nullptr;
    begin(std::move(activity));
    return isMade;
}

QString GameModel::whyNot(Activity::Command command) const {
    for (const Activity* activity : {m_visitor, m_leader, m_play}) {
        if (QString objection = activity != nullptr ? activity->objectionTo(command) : QString();
            !objection.isEmpty()) {
            return objection;
        }
    }
    switch (command) {
    case Activity::Command::GiveUp:
        return m_match->canGiveUp() && m_match->header().has(Participant::Kind::Person)
                   ? QString()
                   : tr("Only a game that you have begun and not finished can be given up.");
    case Activity::Command::ChangePlayers:
        return m_match->allowsHelp() ? QString() : tr("The players stay until this game has ended.");
    case Activity::Command::Hint:
        return canHint() ? QString() : tr("Hints are for when it is your move in a game.");
    case Activity::Command::Save:
        break;
    }
    return {};
}

QJsonObject GameModel::resumeState() const {
    QJsonObject extras = resumeExtras();
    for (const auto& [key, activity] : {std::pair("leader", m_leader), std::pair("activity", m_visitor)}) {
        if (const QJsonObject state = activity != nullptr ? activity->state() : QJsonObject(); !state.isEmpty()) {
            extras[key] = activity->kind();
            extras[key + QString("State")] = state;
        }
    }
    return {{"extras", extras}};
}

bool GameModel::resumesVisitor(const QJsonObject& state) {
    return state["extras"].toObject().contains("activity");
}

void GameModel::restoreResumeState(const QJsonObject& state) {
    const QJsonObject extras = state["extras"].toObject();
    restoreResumeExtras(extras);
    for (const QString key : {"leader", "activity"}) {
        if (const QJsonObject kept = extras[key + "State"].toObject(); !kept.isEmpty()) {
            beginWay(extras[key].toString(), kept);
        }
    }
    emit changed();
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

} // namespace parlour
