#pragma once

#include "network/guest_listener.h"
#include "network/meeting.h"

namespace parlour {

/// The end whose match holds the whole game and checks every move.
class HostMeeting final : public Meeting {
    Q_OBJECT

public:
    /// `memory` is empty for a new meeting.
    static Started open(const Venue& venue, const Invitation& invitation, const QJsonObject& memory);
    HostMeeting(const Venue& venue, const Invitation& invitation, const QJsonObject& memory);

    bool isSettled() const override { return isPlaying() || round() == 0 || m_guestSawEnd; }

private:
    void take(const Request& request) override;
    void hear(const Message& message) override;
    void linkFailed(Link::Fault fault) override;
    void stop() override { m_listener.close(); }
    QJsonObject ownMemory() const override;

    void admit(Link* link, const QString& name);
    MatchBase::Refusal carryOut(Side side, const Request& request);
    MatchBase::Refusal receivePart(Side side, const QString& part);
    MatchBase::Refusal playForGuest(const QString& code);
    void settleTakeBack(Side side, bool isAccepted);
    int seatOf(Side side) const { return side == Side::Host ? ownSeat() : m_view.guestSeat; }
    /// Brings the view up to date with the match.
    void review();
    void publish(bool isReply = false, const QString& refusal = {});

    GuestListener m_listener;
    Terms::Brought m_brought;
    std::optional<GuestView> m_sent;
    bool m_guestSawEnd = false;
    bool m_isCarryingOut = false;
};

} // namespace parlour
