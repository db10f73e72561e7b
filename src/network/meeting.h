#pragma once

#include "network/link.h"
#include "network/terms.h"
#include "play/match_base.h"

#include <QJsonObject>
#include <QPointer>

namespace parlour {

class Library;
class Profile;

/// What a meeting plays on. The match and the profile outlive it.
struct Venue {
    MatchBase& match;
    const Profile& profile;
    Terms terms;
    QString name = {}; ///< How the person here is shown to the friend.
    Patience patience = {};
    QStringList games = {}; ///< Those that friends can change to here. A terminal has none.
};

/// A meeting that is to begin at the venue of its invitation's game.
struct Appointment {
    QString name;
    Invitation invitation;
    bool isHost = false;
    /// If the two have met under this invitation. Each then waits for the other.
    std::optional<QString> friendName = {};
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
    static Started keep(const Venue& venue, const Appointment& appointment);
    /// Goes on with the meeting that the game in the match belongs to. Null if there is none.
    /// A host that cannot listen has trouble(), and keeps trying.
    static Started resume(const Venue& venue);
    /// The same for the latest interrupted meeting whose invitation fits. Its game is put into the match.
    static Started takeUp(const Venue& venue, bool isHost, const std::function<bool(const Invitation&)>& fits);
    /// Whether this is an open game of a meeting that has ended, so that it can never go on.
    static bool wasLeft(Library& library, const QString& game, const GameHeader& header);

    /// The name that friends were last shown, or else the person's own.
    static QString usualName(const Profile& profile);
    static QString usualName(Library& library);
    static void setUsualName(const Profile& profile, const QString& name);

    const Invitation& invitation() const { return m_invitation; }
    bool isHost() const { return m_side == Side::Host; }
    Phase phase() const { return m_phase; }
    /// Why the link is down, or why the meeting ended; empty if the person here left.
    const QString& trouble() const { return m_trouble; }
    QString friendName() const;
    int round() const { return m_view.at.round; }

    bool isPlaying() const { return !m_view.isOver; }
    /// Whether the match holds this meeting's latest game, or before the first the game that it began over.
    bool holdsGame() const { return m_isBeginning || match().header().id == m_gameId; }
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

    /// Between games either may propose another. When the other proposes the same, the meeting ends with a sequel().
    bool canChangeTo(const QString& game) const {
        return m_venue.games.contains(game) && m_friendsGames.contains(game);
    }
    QString proposal() const { return canChangeTo(m_view.proposal) ? m_view.proposal : QString(); }
    bool isOwnProposal() const { return m_view.isHostsProposal == isHost(); }
    /// No game withdraws or declines the proposal.
    void propose(const QString& game) { submit(Request::Kind::Propose, game); }
    const std::optional<Appointment>& sequel() const { return m_sequel; }

    /// Tells the friend, and ends the meeting for good. An open game stays open.
    void leave();
    /// Ends it here, but it stays remembered under its game.
    void suspend();
    /// Whether there is something to come back for: a game with moves, or an end that the friend has not seen.
    bool isWorthKeeping() const;
    /// Suspends it if it is, and leaves otherwise.
    void setAside();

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
    void changeTo(const QString& game);
    /// Puts a game into the match as this meeting's.
    void begin(std::unique_ptr<RecordBase> record);
    /// Tells the person here how a take-back or a proposal of theirs was answered, if it was.
    void tellOfAnswer(const GuestView& before);
    void remember();
    void recall(const QJsonObject& memory);
    static QString otherVersion(int protocol);

    /// In hexadecimal digits. That of a game by message is shorter.
    static constexpr int kGameIdLength = 16;

    Invitation m_invitation;
    GuestView m_view;
    QString m_friendName;
    QStringList m_friendsGames;

private:
    static Started reopen(Venue venue, const QJsonObject& memory);
    void hearGoodbye(const Goodbye& goodbye);

    Venue m_venue;
    Side m_side;
    Phase m_phase = Phase::Starting;
    QString m_trouble;
    QString m_gameId;
    QString m_memoryKey;
    QString m_memory;
    std::optional<Appointment> m_sequel;
    QPointer<Link> m_link;
    bool m_isBeginning = false;
};

} // namespace parlour
