#include "models/common/friends/friend_play.h"

#include "library/profile.h"

namespace parlour {
namespace {

Venue venueOf(GameModel& model, const FriendPlay::Hooks& hooks, const QString& name = {}) {
    return {model.anyMatch(), model.profile(), hooks.terms, name, {}, FriendPlay::titles().keys()};
}

std::unique_ptr<Meeting> rememberedMeeting(GameModel& model, const FriendPlay::Hooks& hooks) {
    Meeting::Started started = Meeting::resume(venueOf(model, hooks));
    if (!started) {
        hooks.fail(started.error());
        return nullptr;
    }
    return std::move(*started);
}

bool holdsLeftGame(const GameModel& model) {
    return Meeting::wasLeft(model.profile().library(), model.gameId(), model.anyMatch().header());
}

} // namespace

QMap<QString, QString> FriendPlay::titles() {
    return {{"connect4", tr("Connect Four")}, {"hangman", tr("Hangman")}, {"mlstone", "MLStone"}};
}

Way FriendPlay::way(GameModel& model, const Hooks& hooks) {
    const auto claim = [&model, hooks]() -> std::unique_ptr<Activity> {
        if (model.uppermost<FriendPlay>() != nullptr) {
            return nullptr;
        }
        std::unique_ptr<Meeting> meeting = rememberedMeeting(model, hooks);
        return meeting || holdsLeftGame(model) ? std::make_unique<FriendPlay>(model, hooks, std::move(meeting))
                                               : nullptr;
    };
    return {.kind = "meeting", .make = [claim](const QJsonObject& /*state*/) { return claim(); }, .claim = claim};
}

void FriendPlay::host(GameModel& model, const Hooks& hooks, const QString& name, const QHostAddress& address,
                      quint16 port) {
    begin(model, hooks, [&] { return Meeting::host(venueOf(model, hooks, name), address, port); });
}

void FriendPlay::keep(GameModel& model, const Hooks& hooks, const Appointment& appointment) {
    begin(model, hooks, [&] { return Meeting::keep(venueOf(model, hooks), appointment); });
}

void FriendPlay::begin(GameModel& model, const Hooks& hooks, const std::function<Meeting::Started()>& start) {
    // First, since the earlier meeting holds its port. Its game may go on under the new invitation.
    if (auto* earlier = model.uppermost<FriendPlay>()) {
        if (earlier->isInterrupted()) {
            earlier->close();
        }
        emit earlier->left();
    }
    Meeting::Started started = start();
    if (!started) {
        hooks.fail(started.error());
        model.beginWay("meeting");
        return;
    }
    auto play = std::make_unique<FriendPlay>(model, hooks, std::move(*started));
    // Who has just invited or joined wants to play.
    play->m_wasAskedToBring = false;
    play->follow();
    model.begin(std::move(play));
}

FriendPlay::FriendPlay(GameModel& model, Hooks hooks, std::unique_ptr<Meeting> meeting)
    : m_model(model), m_hooks(std::move(hooks)) {
    adopt(std::move(meeting));
}

void FriendPlay::adopt(std::unique_ptr<Meeting> meeting) {
    m_meeting = std::move(meeting);
    m_wasAskedToBring = true;
    if (m_meeting) {
        connect(m_meeting.get(), &Meeting::changed, this, &FriendPlay::follow);
        connect(m_meeting.get(), &Meeting::notice, &m_model, &GameModel::notice);
    }
    follow();
}

std::unique_ptr<Meeting> FriendPlay::letGo() {
    if (m_meeting) {
        m_meeting->disconnect(this);
    }
    return std::move(m_meeting);
}

void FriendPlay::follow() {
    if (m_meeting && m_meeting->phase() == Meeting::Phase::Ended) {
        followEnd();
        return;
    }
    guardBoard(whyNoMove());
    const bool isLinked = m_meeting && m_meeting->phase() == Meeting::Phase::Linked;
    if (!std::exchange(m_wasLinked, isLinked) && isLinked) {
        emit announced(tr("%1 is here.").arg(m_meeting->friendName()));
    }
    // A guest learns their seat from the host.
    if (m_meeting && m_meeting->round() == 0 && (isLinked || m_meeting->isHost()) &&
        !std::exchange(m_wasAskedToBring, true)) {
        QTimer::singleShot(0, this, &FriendPlay::getReady);
    }
    emit changed();
}

void FriendPlay::followEnd() {
    // It is the caller.
    Meeting* ended = letGo().release();
    ended->deleteLater();
    m_farewell = ended->isPlaying() ? ended->trouble() : QString();
    if (!ended->isPlaying() && !ended->trouble().isEmpty()) {
        ended->round() == 0 ? m_hooks.fail(ended->trouble()) : emit m_model.notice(ended->trouble());
    }
    // An invitation may have lain over an interrupted game.
    if (auto earlier = rememberedMeeting(m_model, m_hooks); earlier || holdsLeftGame(m_model)) {
        adopt(std::move(earlier));
    } else {
        emit left();
    }
    if (const std::optional<Appointment>& sequel = ended->sequel()) {
        QTimer::singleShot(0, &m_model, [move = m_hooks.move, appointment = *sequel] { move(appointment); });
    }
}

QString FriendPlay::whyNoMove() const {
    if (!m_meeting) {
        return tr("This game was left, and cannot go on.");
    }
    return m_meeting->round() == 0 ? tr("The game with your friend has not begun yet.") : QString();
}

void FriendPlay::guardBoard(const QString& refusal) {
    const bool wasGuarded = std::exchange(m_guardsBoard, !refusal.isEmpty());
    if (m_guardsBoard) {
        m_model.anyMatch().setReferee({{[refusal](const QString& /*code*/) { return refusal; }, [] {}}});
    } else if (wasGuarded && (!m_meeting || m_meeting->isHost())) {
        // A guest's meeting has made the host the referee by now.
        m_model.anyMatch().setReferee(std::nullopt);
    }
}

QString FriendPlay::objectionTo(Command command) const {
    return command == Command::Save ? QString() : whyNoMove();
}

/// The meeting remembers itself. This only puts an invitation back over a game that another leader claims.
QJsonObject FriendPlay::state() const {
    return m_meeting && m_meeting->round() == 0 ? QJsonObject{{"invites", true}} : QJsonObject();
}

QString FriendPlay::questionBeforeEnd() const {
    if (!m_meeting) {
        return {};
    }
    if (m_meeting->isPlaying() && m_meeting->isWorthKeeping()) {
        return tr("Put the game with %1 aside? It goes on when you open it from My Games.")
            .arg(m_meeting->friendName());
    }
    if (m_wasLinked || m_meeting->isPlaying()) {
        return tr("Stop playing with %1? To play again, you will need a new invitation.").arg(m_meeting->friendName());
    }
    return m_meeting->round() == 0 && m_meeting->isHost() ? tr("Cancel your invitation?") : QString();
}

void FriendPlay::end() {
    if (Meeting* meeting = letGo().release()) {
        // It may be the caller.
        meeting->deleteLater();
        meeting->setAside();
    }
    guardBoard({});
}

void FriendPlay::close() {
    if (const std::unique_ptr<Meeting> meeting = letGo()) {
        meeting->isPlaying() || meeting->round() == 0 ? meeting->suspend() : meeting->setAside();
    }
}

const Meeting* FriendPlay::betweenGames() const {
    return m_meeting && m_wasLinked && !m_meeting->isPlaying() ? m_meeting.get() : nullptr;
}

void FriendPlay::getReady() {
    const QPointer<Meeting> meeting = m_meeting.get();
    if (!meeting || meeting->isPlaying() || (meeting->isReady() && meeting->proposal().isEmpty())) {
        return;
    }
    // The question may outlast this activity.
    const std::optional<QString> part = Hooks(m_hooks).bring(meeting->nextSeat());
    if (part && meeting && meeting->phase() != Meeting::Phase::Ended) {
        meeting->bring(*part);
    }
}

void FriendPlay::propose(const QString& game) {
    if (m_meeting) {
        m_meeting->propose(game);
    }
}

void FriendPlay::copyInvitation() {
    m_hooks.copy(m_meeting->invitation().text());
    emit m_model.notice(tr("Copied. Send it to your friend."));
}

void FriendPlay::leaveMeeting() {
    const QPointer<Meeting> meeting = m_meeting.get();
    const QString question = tr("Leave the game with %1? It cannot be finished later.").arg(meeting->friendName());
    if ((!meeting->isPlaying() || Hooks(m_hooks).confirm(question)) && meeting) {
        meeting->leave();
    }
}

} // namespace parlour
