#pragma once

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <variant>

namespace parlour {

inline constexpr int kProtocolVersion = 1;
inline constexpr qsizetype kLongestMessage = 1 << 20;

enum class Side { Nobody, Host, Guest };

/// A moment of a meeting. A request names the one that it was made at, so it is never carried out twice.
struct Moment {
    int round = 0; ///< How many games have begun.
    int moves = 0;
    int takeBacks = 0;

    bool operator==(const Moment&) const = default;
};

/// The guest's first message.
struct Hello {
    int protocol = kProtocolVersion;
    QString game = {};
    QString name = {};
    QStringList games = {}; ///< Those that the guest can change to.

    bool operator==(const Hello&) const = default;
};

/// Every other message of the guest.
struct Request {
    enum class Kind { Bring, Move, GiveUp, TakeBack, Accept, Decline, SawEnd, Propose };

    Kind kind = Kind::Move;
    Moment at = {};
    QString text = {}; ///< What is brought, a move's code, or the game proposed (none says no).

    bool operator==(const Request&) const = default;
};

/// All that the guest may know. The host sends it whole, after every request and every change.
struct GuestView {
    QString hostName = {};
    Moment at = {};
    int guestSeat = 0;   ///< In the latest game; before the first, in that one.
    QString record = {}; ///< The latest game's file, as the guest's seat may see it.
    bool isOver = true;  ///< No game is going on.
    bool hostIsReady = false;
    bool guestIsReady = false;
    Side takeBackAskedBy = Side::Nobody;
    bool isReply = false; ///< It answers the oldest request that had no answer.
    QString refusal = {};
    QStringList games = {}; ///< Those that the host can change to.
    QString proposal = {};  ///< Another game, which one side would like to play next.
    bool isHostsProposal = false;

    bool operator==(const GuestView&) const = default;
};

/// The last message of either side. Like `Hello`, it keeps its form in every version.
struct Goodbye {
    enum class Reason { Left, Replaced, OtherVersion, OtherGame };

    Reason reason = Reason::Left;
    int protocol = kProtocolVersion;
    QString game = {}; ///< With OtherGame: what is now played under this invitation.

    bool operator==(const Goodbye&) const = default;
};

struct Ping {
    bool operator==(const Ping&) const = default;
};

using Message = std::variant<Ping, Hello, Request, GuestView, Goodbye>;

/// One line of JSON.
QByteArray encode(const Message& message);
std::optional<Message> decode(const QByteArray& line);

/// Cuts a stream into messages, however it arrives. After a malformed or an oversized one it gives no more.
class MessageReader {
public:
    void add(const QByteArray& bytes);
    std::optional<Message> next();
    bool isBroken() const { return m_broken; }

private:
    QByteArray m_bytes;
    qsizetype m_searched = 0;
    bool m_broken = false;
};

} // namespace parlour
