#include "widgets/common/friends/friend_commands.h"

#include "library/library.h"
#include "widgets/common/friends/friend_bar.h"
#include "widgets/common/friends/friend_dialogs.h"
#include "widgets/common/game_window.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/notice_bar.h"

#include <QClipboard>
#include <QGuiApplication>

namespace parlour {

FriendCommands::FriendCommands(GameWindow& window, QWidget& table, MatchBase& match, Terms terms, Bringer bring)
    : m_window(window), m_table(table), m_match(match), m_terms(std::move(terms)), m_bring(std::move(bring)),
      m_bar(new FriendBar(&window)), m_invite(themedIcon("people"), tr("&Invite a Friend…")),
      m_join(tr("&Join a Friend…")) {
    for (QAction* action : actions()) {
        action->setParent(&window);
    }
    m_invite.setObjectName("actionInvite");
    m_join.setObjectName("actionJoin");
    connect(&m_invite, &QAction::triggered, this, &FriendCommands::invite);
    connect(&m_join, &QAction::triggered, this, [this] { askToJoin(QGuiApplication::clipboard()->text()); });
    connect(m_bar, &FriendBar::playRequested, this, &FriendCommands::getReady);
    connect(m_bar, &FriendBar::leaveRequested, this, &FriendCommands::leave);
}

FriendCommands::~FriendCommands() {
    delete m_bar;
}

QWidget& FriendCommands::bar() const {
    return *m_bar;
}

Venue FriendCommands::venue(const QString& name) const {
    return {m_match, m_window.document().model().profile(), m_terms, name};
}

void FriendCommands::resumeMeetings() {
    // Later, when the meeting of the game before has let go.
    connect(&m_match, &MatchBase::replaced, this, &FriendCommands::resume, Qt::QueuedConnection);
    resume();
}

void FriendCommands::resume() {
    if (!m_meeting) {
        adopt(Meeting::resume(venue({})));
    }
}

/// An interrupted game stays remembered, so that it can go on under a new invitation.
bool FriendCommands::makeWay() {
    if (!m_window.files().confirmLeavingGame()) {
        return false;
    }
    if (m_meeting && m_meeting->phase() == Meeting::Phase::Interrupted && m_meeting->isPlaying()) {
        m_meeting.reset();
        follow();
    } else if (m_meeting) {
        leave();
    }
    return !m_meeting;
}

void FriendCommands::invite() {
    const auto hosting = FriendDialogs::askHosting(m_window, Meeting::usualName(Library::shared()));
    if (!hosting || !makeWay()) {
        return;
    }
    Meeting::setUsualName(m_window.document().model().profile(), hosting->name);
    m_window.noticeBar().dismiss();
    adopt(Meeting::host(venue(hosting->name), hosting->address, hosting->port));
    getReady();
}

void FriendCommands::askToJoin(const QString& text) {
    const auto joining =
        FriendDialogs::askJoining(m_window, Meeting::usualName(Library::shared()), m_match.anyRecord().game(), text);
    if (joining) {
        join(joining->name, joining->invitation);
    }
}

void FriendCommands::join(const QString& name, const Invitation& invitation) {
    if (!makeWay()) {
        return;
    }
    Meeting::setUsualName(m_window.document().model().profile(), name);
    m_window.noticeBar().dismiss();
    adopt(Meeting::join(venue(name), invitation));
}

bool FriendCommands::takeInvitation(const QString& text) {
    if (!text.contains(u"parlour://", Qt::CaseInsensitive)) {
        return false;
    }
    askToJoin(text);
    return true;
}

bool FriendCommands::askRematch() {
    if (!m_meeting || m_meeting->isPlaying() || !m_meeting->holdsGame()) {
        return false;
    }
    getReady();
    return true;
}

void FriendCommands::adopt(Meeting::Started started) {
    if (!started) {
        m_window.noticeBar().addError(started.error());
        return;
    }
    m_meeting = std::move(*started);
    if (m_meeting) {
        m_wasAskedToBring = m_meeting->isHost();
        connect(m_meeting.get(), &Meeting::changed, this, &FriendCommands::follow);
        connect(m_meeting.get(), &Meeting::notice, this, [this](const QString& text) {
            m_window.noticeBar().dismiss();
            m_window.noticeBar().addNotices({text});
        });
    }
    follow();
}

void FriendCommands::follow() {
    if (m_meeting && m_meeting->phase() == Meeting::Phase::Ended) {
        if (m_meeting->round() == 0 && !m_meeting->trouble().isEmpty()) {
            m_window.noticeBar().addError(m_meeting->trouble());
        } else if (!m_meeting->trouble().isEmpty()) {
            m_window.noticeBar().addNotices({m_meeting->trouble()});
        }
        // It is the caller.
        m_meeting->disconnect(this);
        m_meeting.release()->deleteLater();
    }
    const QWidget* focused = m_window.focusWidget();
    m_bar->present(m_meeting.get());
    // A button that goes would hand the keys to Leave.
    if (m_bar->isAncestorOf(focused) && !(focused->isVisible() && focused->isEnabled())) {
        m_table.setFocus();
    }
    // Who has just joined wants to play; only now is their seat known.
    if (m_meeting && m_meeting->phase() == Meeting::Phase::Linked && m_meeting->round() == 0 &&
        !std::exchange(m_wasAskedToBring, true)) {
        QTimer::singleShot(0, this, &FriendCommands::getReady);
    }
}

void FriendCommands::getReady() {
    if (!m_meeting || m_meeting->isPlaying() || m_meeting->isReady()) {
        return;
    }
    const QPointer<Meeting> asked = m_meeting.get();
    const std::optional<QString> part = m_bring(m_meeting->nextSeat());
    if (part && m_meeting && asked == m_meeting.get()) {
        m_meeting->bring(*part);
    }
}

void FriendCommands::leave() {
    const QString question = tr("Leave the game with %1? It cannot be finished later.").arg(m_meeting->friendName());
    if (m_meeting->isPlaying() && ask(&m_window, question, {QMessageBox::No, QMessageBox::Yes}) != QMessageBox::Yes) {
        return;
    }
    if (m_meeting) {
        m_meeting->leave();
    }
}

} // namespace parlour
