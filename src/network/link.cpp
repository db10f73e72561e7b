#include "network/link.h"

#include <QEventLoop>
#include <QNetworkProxy>
#include <QSslCipher>
#include <QSslConfiguration>
#include <QSslPreSharedKeyAuthenticator>
#include <QSslSocket>

#include <algorithm>

namespace parlour {
namespace {

/// The key alone proves who is there, and each link has keys of its own. Qt offers pre-shared keys up to TLS 1.2.
constexpr auto kCipher = "ECDHE-PSK-CHACHA20-POLY1305";

// A guest's messages are paid for in bytes from an allowance that refills.
constexpr qint64 kCostOfMessage = 4096;
constexpr qint64 kFullAllowance = 500 * kCostOfMessage;
constexpr qint64 kRefillPerSecond = 20 * kCostOfMessage;

constexpr qint64 kReadAtOnce = 1 << 16;
constexpr qint64 kMostUnsent = 4 * kLongestMessage;

QSslConfiguration preSharedKeyOnly() {
    QSslConfiguration configuration;
    configuration.setProtocol(QSsl::TlsV1_2);
    configuration.setCiphers({QSslCipher(kCipher)});
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone); // There are no certificates.
    configuration.setSslOption(QSsl::SslOptionDisableSessionTickets, true);
    return configuration;
}

} // namespace

bool Link::canEncrypt() {
    return QSslSocket::supportsSsl() && !QSslCipher(kCipher).isNull();
}

Link::Link(const QString& secret, const Patience& patience, QObject* parent)
    : QObject(parent), m_socket(new QSslSocket(this)), m_patience(patience) {
    m_socket->setSslConfiguration(preSharedKeyOnly());
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->setReadBufferSize(kReadAtOnce);
    connect(m_socket, &QSslSocket::preSharedKeyAuthenticationRequired, this,
            [secret](QSslPreSharedKeyAuthenticator* authenticator) {
                authenticator->setIdentity("parlour");
                authenticator->setPreSharedKey(secret.toLatin1());
            });
    connect(m_socket, &QSslSocket::connected, this, [this] { m_wasReached = true; });
    connect(m_socket, &QSslSocket::encrypted, this, [this] {
        if (m_socket->sessionCipher().name() != QLatin1String(kCipher)) {
            fail(Fault::WrongSecret);
            return;
        }
        m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_pings.start(m_patience.silence / 4);
        emit opened();
    });
    // Queued, so that no one closes the socket from inside its own reading.
    connect(m_socket, &QSslSocket::readyRead, this, &Link::read, Qt::QueuedConnection);
    connect(m_socket, &QSslSocket::errorOccurred, this, &Link::failFromSocket, Qt::QueuedConnection);
    connect(&m_pings, &QTimer::timeout, this, [this] { send(Ping{}); });
    connect(&m_deadline, &QTimer::timeout, this, [this] { fail(m_wasReached ? Fault::Silent : Fault::Unreachable); });
    m_deadline.start(patience.greeting);
}

Link* Link::connectTo(const Invitation& invitation, const Patience& patience, QObject* parent) {
    auto* link = new Link(invitation.secret, patience, parent);
    link->m_socket->connectToHostEncrypted(invitation.address, invitation.port);
    return link;
}

Link* Link::accept(qintptr descriptor, const QString& secret, const Patience& patience, QObject* parent) {
    auto* link = new Link(secret, patience, parent);
    link->m_wasReached = true;
    link->m_allowance = kFullAllowance;
    link->m_sinceRefill.start();
    if (link->m_socket->setSocketDescriptor(descriptor)) {
        link->m_socket->startServerEncryption();
    }
    return link;
}

QHostAddress Link::peer() const {
    return m_socket->peerAddress();
}

void Link::send(const Message& message) {
    if (m_isClosed || !m_socket->isEncrypted() || m_socket->state() != QAbstractSocket::ConnectedState) {
        return;
    }
    if (m_socket->bytesToWrite() + m_socket->encryptedBytesToWrite() > kMostUnsent) {
        QTimer::singleShot(0, this, [this] { fail(Fault::Silent); });
        return;
    }
    m_socket->write(encode(message));
    m_socket->flush();
}

bool Link::affords(qsizetype cost) {
    if (!m_allowance) {
        return true;
    }
    m_allowance = std::min(*m_allowance + (m_sinceRefill.restart() * kRefillPerSecond / 1000), kFullAllowance) - cost;
    return *m_allowance >= 0;
}

void Link::read() {
    if (m_isClosed || !m_socket->isEncrypted()) {
        return;
    }
    const QByteArray bytes = m_socket->isOpen() ? m_socket->readAll() : QByteArray();
    m_reader.add(bytes);
    bool isAfforded = affords(bytes.size());
    while (isAfforded && !m_isClosed) {
        const std::optional<Message> message = m_reader.next();
        if (!message) {
            break;
        }
        isAfforded = affords(kCostOfMessage);
        const bool isPing = std::holds_alternative<Ping>(*message);
        m_wasGreeted = m_wasGreeted || !isPing;
        if (m_wasGreeted) {
            m_deadline.start(m_patience.silence);
        }
        if (!isPing) {
            emit received(*message);
        }
    }
    if (!isAfforded || m_reader.isBroken()) {
        fail(Fault::Misbehaved);
    }
}

void Link::failFromSocket() {
    read();
    switch (m_socket->error()) {
    case QAbstractSocket::ConnectionRefusedError:
        fail(Fault::Refused);
        break;
    case QAbstractSocket::HostNotFoundError:
        fail(Fault::UnknownHost);
        break;
    case QAbstractSocket::SslHandshakeFailedError:
        fail(Fault::WrongSecret);
        break;
    default:
        fail(m_wasReached ? Fault::Cut : Fault::Unreachable);
    }
}

void Link::fail(Fault fault) {
    if (!m_isClosed) {
        close();
        emit failed(fault);
    }
}

void Link::close(const std::optional<Goodbye>& goodbye) {
    if (m_isClosed) {
        return;
    }
    if (goodbye) {
        send(*goodbye);
    }
    m_isClosed = true;
    m_deadline.stop();
    m_pings.stop();
    if (goodbye) {
        linger();
    } else {
        deleteLater();
    }
}

/// Closing at once could reset the connection, and then Windows throws away what the friend has not yet read.
void Link::linger() {
    constexpr std::chrono::seconds kLongest{2};
    setParent(QCoreApplication::instance());
    QTimer::singleShot(kLongest, this, &QObject::deleteLater);
    const auto leaveIfHeard = [this] {
        m_reader.add(m_socket->isOpen() ? m_socket->readAll() : QByteArray());
        bool isDone = m_reader.isBroken() || m_socket->state() != QAbstractSocket::ConnectedState;
        while (const std::optional<Message> message = m_reader.next()) {
            isDone = isDone || std::holds_alternative<Goodbye>(*message);
        }
        if (isDone) {
            deleteLater();
        }
    };
    connect(m_socket, &QSslSocket::readyRead, this, leaveIfHeard, Qt::QueuedConnection);
    connect(m_socket, &QSslSocket::disconnected, this, leaveIfHeard, Qt::QueuedConnection);
    QTimer::singleShot(0, this, leaveIfHeard);
}

void Link::finishGoodbyes() {
    while (const Link* link = QCoreApplication::instance()->findChild<Link*>({}, Qt::FindDirectChildrenOnly)) {
        QEventLoop waiting;
        connect(link, &QObject::destroyed, &waiting, &QEventLoop::quit);
        if (waiting.exec() != 0) {
            return; // The program has been told to quit again, so no loop will run.
        }
    }
}

} // namespace parlour
