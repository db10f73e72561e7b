#include "widgets/common/friends/friend_bar.h"

#include "network/meeting.h"
#include "ui_friend_bar.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace parlour {

FriendBar::FriendBar(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::FriendBar>()) {
    m_ui->setupUi(this);
    const auto on = [this](QPushButton* button, auto effect) {
        // The keys stay with the game after a click.
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, effect);
    };
    on(m_ui->copyButton, [this] {
        QGuiApplication::clipboard()->setText(m_ui->invitationLine->text());
        m_ui->friendText->setText(tr("Copied. Send it to your friend."));
        announce(*this, m_ui->friendText->text());
    });
    on(m_ui->readyButton, &FriendBar::playRequested);
    on(m_ui->allowButton, [this] { m_meeting->answerTakeBack(true); });
    on(m_ui->declineButton, [this] { m_meeting->answerTakeBack(false); });
    on(m_ui->takeBackButton, [this] { m_meeting->askTakeBack(); });
    on(m_ui->leaveButton, &FriendBar::leaveRequested);
    hide();
}

FriendBar::~FriendBar() = default;

QString FriendBar::words() const {
    const Meeting& meeting = *m_meeting;
    const QString name = meeting.friendName();
    if (meeting.phase() == Meeting::Phase::Starting) {
        return meeting.isHost() ? tr("Send this line to your friend:")
                                : tr("Calling %1…").arg(meeting.invitation().address);
    }
    if (meeting.phase() != Meeting::Phase::Linked) {
        return meeting.isHost() ? tr("%1 is away. Nothing is lost.").arg(name)
                                : tr("Trying to get back to the game. %1").arg(meeting.trouble());
    }
    if (meeting.friendAsksTakeBack()) {
        return tr("%1 asks to take back a move.").arg(name);
    }
    if (meeting.asksTakeBack()) {
        return tr("You asked to take back your move. %1 has not answered yet.").arg(name);
    }
    if (!meeting.isPlaying() && meeting.isReady()) {
        return tr("The game begins when %1 is ready.").arg(name);
    }
    if (!meeting.isPlaying() && meeting.friendIsReady()) {
        return meeting.round() == 0 ? tr("%1 is ready to play.").arg(name) : tr("%1 would like a rematch.").arg(name);
    }
    return tr("%1 is here.").arg(name);
}

void FriendBar::present(Meeting* meeting) {
    m_meeting = meeting;
    setVisible(meeting != nullptr);
    if (meeting == nullptr) {
        m_spoken.clear();
        return;
    }
    if (const QString now = words(); std::exchange(m_spoken, now) != now) {
        announce(*this, now);
    }
    const bool isLinked = meeting->phase() == Meeting::Phase::Linked;
    const bool isAsked = isLinked && meeting->friendAsksTakeBack();
    const bool invites = meeting->isHost() && !isLinked;
    const int side = fontMetrics().height() + 4;
    m_ui->friendIcon->setPixmap(
        themedIcon(meeting->phase() == Meeting::Phase::Interrupted ? "warning" : "people").pixmap(side));
    m_ui->friendText->setText(plainSentences(words()));
    m_ui->invitationLine->setText(meeting->invitation().text());
    m_ui->invitationLine->setCursorPosition(0);
    m_ui->invitationLine->setVisible(invites);
    m_ui->copyButton->setVisible(invites);
    m_ui->readyButton->setText(meeting->round() == 0 ? tr("Play") : tr("Rematch"));
    // After a game, its banner offers to play again.
    m_ui->readyButton->setVisible(isLinked && !meeting->isPlaying() && !meeting->isReady() &&
                                  (meeting->friendIsReady() || !meeting->holdsGame()));
    m_ui->allowButton->setVisible(isAsked);
    m_ui->declineButton->setVisible(isAsked);
    m_ui->takeBackButton->setVisible(isLinked && meeting->isPlaying() && !isAsked);
    m_ui->takeBackButton->setEnabled(meeting->canAskTakeBack());
    m_ui->leaveButton->setText(meeting->phase() == Meeting::Phase::Starting ? tr("Cancel") : tr("Leave"));
}

} // namespace parlour
