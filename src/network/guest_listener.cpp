#include "network/guest_listener.h"

#include <QNetworkInterface>
#include <QNetworkProxy>

#include <algorithm>

namespace parlour {

GuestListener::GuestListener(Invitation invitation, const Patience& patience)
    : m_invitation(std::move(invitation)), m_patience(patience) {
    setProxy(QNetworkProxy::NoProxy);
}

QList<QHostAddress> GuestListener::ownAddresses() {
    QList<QHostAddress> addresses = QNetworkInterface::allAddresses();
    addresses.removeIf([](const QHostAddress& address) { return address.isLinkLocal(); });
    std::ranges::stable_sort(addresses, {}, [](const QHostAddress& address) {
        return std::pair(address.isLoopback(), address.protocol() != QAbstractSocket::IPv4Protocol);
    });
    return addresses;
}

void GuestListener::incomingConnection(qintptr descriptor) {
    makeRoom();
    Link* link = Link::accept(descriptor, m_invitation.secret, m_patience, this);
    m_waiting << link;
    connect(link, &Link::received, this, [this, link](const Message& message) { hear(link, message); });
}

/// The oldest link from the busiest address goes, so that a crowd cannot keep the friend out.
void GuestListener::makeRoom() {
    constexpr qsizetype kMostWaiting = 32;
    m_waiting.removeAll(nullptr);
    if (m_waiting.size() < kMostWaiting) {
        return;
    }
    const auto crowd = [this](const Link* link) {
        return std::ranges::count_if(m_waiting, [link](const Link* other) { return other->peer() == link->peer(); });
    };
    const auto oldest = std::ranges::max_element(m_waiting, {}, crowd);
    (*oldest)->close();
    m_waiting.erase(oldest);
}

void GuestListener::hear(Link* link, const Message& message) {
    link->disconnect(this);
    m_waiting.removeAll(link);
    const auto* hello = std::get_if<Hello>(&message);
    if (hello == nullptr) {
        link->close();
    } else if (hello->protocol != kProtocolVersion) {
        link->close(Goodbye{Goodbye::Reason::OtherVersion});
        emit turnedAwayVersion(hello->protocol);
    } else if (hello->game != m_invitation.game) {
        link->close(Goodbye{.reason = Goodbye::Reason::OtherGame, .game = m_invitation.game});
    } else {
        emit admitted(link, *hello);
    }
}

} // namespace parlour
