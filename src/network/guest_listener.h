#pragma once

#include "network/link.h"

#include <QPointer>
#include <QTcpServer>

namespace parlour {

/// Listens for the friend. Whoever comes without the secret, or says nothing, is dropped here and troubles no one.
class GuestListener : public QTcpServer {
    Q_OBJECT

public:
    GuestListener(Invitation invitation, const Patience& patience);

    /// This computer's addresses, the likeliest to reach a friend first and loopback last.
    static QList<QHostAddress> ownAddresses();

signals:
    /// The link is now the receiver's to close.
    void admitted(parlour::Link* link, const parlour::Hello& hello);
    void turnedAwayVersion(int protocol);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    void makeRoom();
    void hear(Link* link, const Message& message);

    Invitation m_invitation;
    Patience m_patience;
    QList<QPointer<Link>> m_waiting;
};

} // namespace parlour
