#include "widgets/common/friends/friend_commands.h"

#include "library/profile.h"
#include "widgets/common/friends/friend_dialogs.h"
#include "widgets/common/game_window.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/new_game/new_game_page.h"
#include "widgets/common/notice_bar.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace parlour {

FriendCommands::FriendCommands(GameWindow& window, Terms terms, std::function<std::optional<QString>(int seat)> bring)
    : m_window(window), m_model(window.document().model()),
      m_hooks{std::move(terms),
              std::move(bring),
              [&window](const QString& question) {
                  return ask(&window, question, {QMessageBox::No, QMessageBox::Yes}) == QMessageBox::Yes;
              },
              [](const QString& text) { QGuiApplication::clipboard()->setText(text); },
              [&window](const QString& cause) { window.noticeBar().addError(cause); },
              [&window](const Appointment& appointment) { emit window.appointmentMade(appointment); }},
      m_invite(tr("Invite a Friend…"), &window) {
    m_invite.setObjectName("actionInvite");
    connect(&m_invite, &QAction::triggered, this, &FriendCommands::invite);
    connect(&window, &GameWindow::closed, this, [this] {
        if (auto* play = m_model.uppermost<FriendPlay>()) {
            play->close();
        }
    });
    m_model.addWay(FriendPlay::way(m_model, m_hooks));
}

void FriendCommands::offer(NewGamePage& page) {
    const QPointer play = m_model.uppermost<FriendPlay>();
    const Meeting* meeting = play ? play->betweenGames() : nullptr;
    const QIcon icon = themedIcon("globe", &Theme::accent);
    if (meeting == nullptr) {
        auto* join = new QPushButton(tr("Join a Friend…"));
        join->setObjectName("joinFriend");
        connect(join, &QPushButton::clicked, this, [this] { askToJoin(QGuiApplication::clipboard()->text()); });
        page.addLarge({"playFriend", tr("A Friend Elsewhere"), tr("Invite someone who is at another computer."), icon,
                       [this] { return invite(); }, join, false});
        return;
    }
    const QString name = meeting->friendName();
    const auto choosing = [play, &page, name](const QString& game) {
        return [play, &page, name, game] {
            const Meeting* now = play ? play->betweenGames() : nullptr;
            if (now == nullptr || !(game.isEmpty() || now->canChangeTo(game))) {
                page.showProblem((now == nullptr ? tr("%1 is away.")
                                                 : tr("%1 has an older Parlour or plays on a terminal, and needs a new "
                                                      "invitation for another game."))
                                     .arg(name));
                return false;
            }
            game.isEmpty() ? play->getReady() : play->propose(game);
            return true;
        };
    };
    page.addLarge({"playFriend", meeting->round() == 0 ? tr("Play") : tr("Play Again"),
                   tr("With %1, who is here.").arg(name), icon, choosing({}), nullptr, false});
    const QMap<QString, QString> titles = FriendPlay::titles();
    for (const auto& [game, title] : titles.asKeyValueRange()) {
        if (game != m_model.gameId()) {
            page.addSmall({game + "WithFriend", title, tr("Ask %1 to change game.").arg(name), icon, choosing(game),
                           nullptr, false});
        }
    }
}

/// An open game with a friend who is away goes on under a new invitation, so that needs no question.
bool FriendCommands::mayBegin(const QString& name) {
    const auto* play = m_model.uppermost<FriendPlay>();
    if (!(play != nullptr && play->isInterrupted() ? m_window.files().confirmLeavingGame()
                                                   : m_window.confirmLeavingGame())) {
        return false;
    }
    Meeting::setUsualName(m_model.profile(), name);
    m_window.noticeBar().dismiss();
    return true;
}

bool FriendCommands::invite() {
    const auto hosting = FriendDialogs::askHosting(m_window, Meeting::usualName(m_model.profile()));
    const bool begins = hosting && mayBegin(hosting->name);
    if (begins) {
        FriendPlay::host(m_model, m_hooks, hosting->name, hosting->address, hosting->port);
    }
    return begins;
}

void FriendCommands::askToJoin(const QString& text) {
    if (const auto appointment = FriendDialogs::askJoining(m_window, Meeting::usualName(m_model.profile()), text)) {
        keep(*appointment);
    }
}

void FriendCommands::keep(const Appointment& appointment) {
    if (appointment.invitation.game != m_model.gameId()) {
        m_hooks.move(appointment);
    } else if (mayBegin(appointment.name)) {
        FriendPlay::keep(m_model, m_hooks, appointment);
    }
}

bool FriendCommands::takeInvitation(const QString& text) {
    if (!text.contains(u"parlour://", Qt::CaseInsensitive)) {
        return false;
    }
    askToJoin(text);
    return true;
}

} // namespace parlour
