#include "widgets/connect4/message_commands.h"

#include "formats/connect4/board_forms.h"
#include "library/profile.h"
#include "models/connect4/message_play.h"
#include "widgets/common/notice_bar.h"
#include "widgets/connect4/window.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>

namespace parlour::connect4 {

MessageCommands::MessageCommands(Window& window) : QObject(&window), m_window(window) {
    // The banner offers it whenever there is a move to send.
    auto* copyAction = new QAction(tr("Copy My Move"), &window);
    copyAction->setObjectName("actionCopyMyMove");
    connect(copyAction, &QAction::triggered, this, &MessageCommands::copy);
    const auto follow = [this, copyAction] {
        copyAction->setEnabled(m_window.model().game().record().moveCount() > 0);
    };
    connect(&window.model().game(), &MatchBase::changed, this, follow);
    follow();
}

void MessageCommands::tell(const QString& text) {
    m_window.noticeBar().dismiss();
    m_window.noticeBar().addNotices({text});
}

void MessageCommands::start(Size board) {
    if (m_window.confirmLeavingGame()) {
        Model& model = m_window.model();
        model.game().start(MessagePlay::newGame(board, model.profile().person().seated()));
        tell(tr("Make your move, and send it to your friend with Copy My Move. Your friend pastes it into Parlour."));
    }
}

void MessageCommands::copy() {
    const QString text = MessagePlay::messageOf(m_window.model().game().record()).text();
    QGuiApplication::clipboard()->setText(text);
    tell(tr("Copied. Send it to your friend: %1").arg(text));
}

std::optional<MoveMessage> MessageCommands::replyIn(const QString& text) const {
    const Record& record = m_window.model().game().record();
    if (!MessagePlay::isSuch(record.header) || record.header.winner || text.size() > kMebibyte) {
        return std::nullopt;
    }
    const MoveMessage own = MessagePlay::messageOf(record);
    const ReadResult<FoundBoard> found = readAnyForm(text, own.line.start.size());
    if (!found || found->value.line.moves.empty() ||
        std::ranges::mismatch(own.line.moves, found->value.line.moves).in1 != own.line.moves.end()) {
        return std::nullopt;
    }
    return MoveMessage{own.id, found->value.line};
}

bool MessageCommands::take(const QString& text) {
    const std::optional<ReadResult<MoveMessage>> found = MoveMessage::find(text);
    if (found && !*found) {
        tell(tr("That message cannot be read. %1").arg(found->error().describe()));
        return true;
    }
    const std::optional<MoveMessage> message = found ? (*found)->value : replyIn(text);
    if (message) {
        receive(*message);
    }
    return message.has_value();
}

void MessageCommands::receive(const MoveMessage& message) {
    Model& model = m_window.model();
    Library& library = m_window.model().profile().library();
    const bool isShown = model.game().header().id == message.id;
    if (!isShown && !library.games().find(message.id)) {
        if (m_window.files().confirmLeavingGame()) {
            model.game().start(MessagePlay::gameOf(message, library.people().current().seated()));
        }
        return;
    }
    if (!isShown && !m_window.openKept(message.id)) {
        return;
    }
    m_window.noticeBar().dismiss();
    model.returnToGame();
    if (!MessagePlay::isSuch(model.game().header())) {
        tell(tr("That game is open in another copy of Parlour, or has other players now."));
    } else if (const MatchBase::Refusal refusal = MessagePlay::receive(model.game(), message)) {
        tell(*refusal);
    }
}

} // namespace parlour::connect4
