#pragma once

#include "network/meeting.h"

namespace parlour {

/// The end whose match holds only what its seat may see. Its moves go to the host, and come back in the record.
class GuestMeeting final : public Meeting {
    Q_OBJECT

public:
    /// `memory` is empty for a new meeting.
    GuestMeeting(const Venue& venue, const Invitation& invitation, const QJsonObject& memory);
    ~GuestMeeting() override;

    bool isSettled() const override { return m_unanswered.isEmpty(); }

private:
    void take(const Request& request) override;
    void hear(const Message& message) override;
    void linkFailed(Link::Fault fault) override;
    void stop() override;
    QJsonObject ownMemory() const override;

    void call();
    void updateReferee();
    MatchBase::Refusal sendMove(const QString& code);
    bool show(const GuestView& view);
    QString causeOf(Link::Fault fault) const;

    QList<Request> m_unanswered;    ///< Sent again on each new link.
    QPointer<MatchBase> m_refereed; ///< A model's match goes before its activities.
    QTimer m_retry;
    int m_firstTries = 0;
};

} // namespace parlour
