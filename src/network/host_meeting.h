#pragma once

#include "network/guest_listener.h"
#include "network/meeting.h"

namespace parlour {

/// The end whose match holds the whole game and checks every move.
class HostMeeting final : public Meeting {
    Q_OBJECT

public:
    /// `memory` is empty for a new meeting.
    HostMeeting(const Venue& venue, const Invitation& invitation, const QJsonObject& memory);

    bool isSettled() const override { return isPlaying() || round() == 0 || m_guestSawEnd; }

private:
    void take(const Request& request) override;
    void hear(const Message& message) override;
    void linkFailed(Link::Fault fault) override;
    void stop() override;
    QJsonObject ownMemory() const override;

    void listen();
    QString whyNotListening() const;
    void admit(Link* link, const Hello& hello);
    MatchBase::Refusal carryOut(Side side, const Request& request);
    MatchBase::Refusal receivePart(Side side, const QString& part);
    MatchBase::Refusal playForGuest(const QString& code);
    void hearProposal(Side side, const QString& game);
    void settleTakeBack(Side side, bool isAccepted);
    int seatOf(Side side) const { return side == Side::Host ? ownSeat() : m_view.guestSeat; }
    /// Brings the view up to date with the match.
    void review();
    void publish(bool isReply = false, const QString& refusal = {});

    GuestListener m_listener;
    QTimer m_retry;
    Terms::Brought m_brought;
    std::optional<GuestView> m_sent;
    bool m_guestSawEnd = false;
    bool m_isCarryingOut = false;
};

} // namespace parlour
