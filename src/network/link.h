#pragma once

#include "network/invitation.h"
#include "network/message.h"

#include <QElapsedTimer>
#include <QHostAddress>
#include <QObject>
#include <QTimer>

#include <chrono>

class QSslSocket;

namespace parlour {

/// How long the other side may take. Tests shorten these.
struct Patience {
    std::chrono::milliseconds greeting{10'000}; ///< From connecting to the first message.
    std::chrono::milliseconds silence{20'000};  ///< Each side pings four times in this span.
    std::chrono::milliseconds retry{2'000};
};

/// An encrypted stream of messages between two who know one secret. It deletes itself once it has closed.
class Link : public QObject {
    Q_OBJECT

public:
    enum class Fault { Refused, UnknownHost, Unreachable, WrongSecret, Cut, Silent, Misbehaved };

    /// False where Qt's TLS plug-in or its cipher is missing. No link is made without them.
    static bool canEncrypt();
    static Link* connectTo(const Invitation& invitation, const Patience& patience, QObject* parent);
    /// The host's end, which also drops a flood.
    static Link* accept(qintptr descriptor, const QString& secret, const Patience& patience, QObject* parent);
    /// Waits, two seconds at most, until every goodbye has arrived. For a program that is about to end.
    static void finishGoodbyes();

    QHostAddress peer() const;
    void send(const Message& message);
    /// Ends the link, after a last message if one is given. No signal follows.
    void close(const std::optional<Goodbye>& goodbye = {});

signals:
    void opened();
    /// Never a ping.
    void received(const parlour::Message& message);
    void failed(parlour::Link::Fault fault);

private:
    Link(const QString& secret, const Patience& patience, QObject* parent);

    void read();
    bool affords(qsizetype cost);
    void fail(Fault fault);
    void failFromSocket();
    void linger();

    QSslSocket* m_socket;
    Patience m_patience;
    MessageReader m_reader;
    QTimer m_deadline;
    QTimer m_pings;
    QElapsedTimer m_sinceRefill;
    std::optional<qint64> m_allowance;
    bool m_wasReached = false;
    bool m_wasGreeted = false;
    bool m_isClosed = false;
};

} // namespace parlour
