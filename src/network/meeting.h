#pragma once

#include "network/link.h"
#include "network/terms.h"
#include "play/match_base.h"

#include <QJsonObject>
#include <QPointer>

namespace parlour {

class Library;

/// What a meeting plays on. The match and the library outlive it.
struct Venue {
    MatchBase& match;
    Library& library;
    Terms terms;
    QString name = {}; ///< How the person here is shown to the friend.
    Patience patience = {};
};

/// One or more games against a friend on another computer, from either end.
///
/// It is remembered under the id of the game in the match until someone leaves, so destroying it only interrupts it.
class Meeting : public QObject {
    Q_OBJECT

public:
    using Started = Result<std::unique_ptr<Meeting>, QString>;
    enum class Phase { Starting, Linked, Interrupted, Ended };

    /// Listens on that address only. Port 0 is any free one. An interrupted game in the match goes on there.
    static Started host(const Venue& venue, const QHostAddress& address, quint16 port);
    static Started join(const Venue& venue, const Invitation& invitation);
    /// Goes on with the meeting that the game in the match belongs to. Null if there is none.
    static Started resume(const Venue& venue);
    /// The id of the latest open game that was hosted at that address, and at that port unless it is 0.
    static QString interruptedGame(const Venue& venue, const QHostAddress& address, quint16 port);

    /// The name that friends were last shown, or else that of the person at the computer.
    static QString usualName(Library& library);
    static void setUsualName(Library& library, const QString& name);

    const Invitation& invitation() const { return m_invitation; }
    bool isHost() const { return m_side == Side::Host; }
    Phase phase() const { return m_phase; }
    /// Why the link is down, or why the meeting ended; empty if the person here left.
    const QString& trouble() const { return m_trouble; }
    QString friendName() const;
    int round() const { return m_view.at.round; }

    bool isPlaying() const { return !m_view.isOver; }
    /// Whether the match holds this meeting's latest game.
    bool holdsGame() const { return round() > 0 && match().header().id == m_gameId; }
    /// Whether the friend is known to have all that happened here.
    virtual bool isSettled() const = 0;

    /// A game begins when both have brought their part for their next seat.
    int nextSeat() const { return round() == 0 ? ownSeat() : otherSeat(ownSeat()); }
    bool isReady() const { return isHost() ? m_view.hostIsReady : m_view.guestIsReady; }
    bool friendIsReady() const { return isHost() ? m_view.guestIsReady : m_view.hostIsReady; }
    void bring(const QString& part) { submit(Request::Kind::Bring, part); }

    /// A take-back removes the asker's last move and all that followed it, once the other accepts.
    bool canAskTakeBack() const;
    bool asksTakeBack() const { return m_view.takeBackAskedBy == m_side; }
    bool friendAsksTakeBack() const { return m_view.takeBackAskedBy != Side::Nobody && !asksTakeBack(); }
    void askTakeBack() { submit(Request::Kind::TakeBack); }
    void answerTakeBack(bool accept) { submit(accept ? Request::Kind::Accept : Request::Kind::Decline); }

    /// Tells the friend, and ends the meeting for good. An open game stays open.
    void leave();

signals:
    void changed();
    void notice(const QString& message);

protected:
    Meeting(Venue venue, Side side, Invitation invitation);

    /// Carries out a request of the person here.
    virtual void take(const Request& request) = 0;
    virtual void hear(const Message& message) = 0;
    virtual void linkFailed(Link::Fault fault) = 0;
    /// Stops listening or calling.
    virtual void stop() = 0;
    /// What else resuming needs.
    virtual QJsonObject ownMemory() const = 0;

    MatchBase& match() const { return m_venue.match; }
    const Venue& venue() const { return m_venue; }
    int ownSeat() const { return isHost() ? otherSeat(m_view.guestSeat) : m_view.guestSeat; }
    Seats seats() const;
    std::optional<NodeId> lastMoveOf(int seat) const;

    void submit(Request::Kind kind, const QString& text = {}) { take({kind, m_view.at, text}); }
    void useLink(Link* link);
    Link* link() const { return m_link; }
    void setPhase(Phase phase, const QString& trouble = {});
    void end(const QString& cause);
    /// Puts a game into the match as this meeting's.
    void begin(std::unique_ptr<RecordBase> record);
    /// Tells the person here how a take-back that they asked for was answered, if it was.
    void tellOfTakeBack(const GuestView& before);
    void remember();
    void recall(const QJsonObject& memory);
    static QString otherVersion(int protocol);

    Invitation m_invitation;
    GuestView m_view;
    QString m_friendName;

private:
    void followMatch();
    void hearGoodbye(const Goodbye& goodbye);

    Venue m_venue;
    Side m_side;
    Phase m_phase = Phase::Starting;
    QString m_trouble;
    QString m_gameId;
    QString m_memoryKey;
    QString m_memory;
    QPointer<Link> m_link;
    bool m_isBeginning = false;
};

} // namespace parlour
