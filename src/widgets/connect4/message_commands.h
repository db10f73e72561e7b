#pragma once

#include "formats/connect4/move_message.h"

#include <QObject>

namespace parlour::connect4 {

class Window;

/// Play by Message and Copy My Move.
class MessageCommands : public QObject {
    Q_OBJECT

public:
    explicit MessageCommands(Window& window);

    void start(Size board);
    /// Takes a pasted text if it is a friend's message, or the moves of this game with the friend's reply.
    bool take(const QString& text);

private:
    void copy();
    void receive(const MoveMessage& message);
    std::optional<MoveMessage> replyIn(const QString& text) const;
    void tell(const QString& text);

    Window& m_window;
};

} // namespace parlour::connect4
