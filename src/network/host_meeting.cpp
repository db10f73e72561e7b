#include "network/host_meeting.h"

#include <QScopedValueRollback>

namespace parlour {

HostMeeting::HostMeeting(const Venue& venue, const Invitation& invitation, const QJsonObject& memory)
    : Meeting(venue, Side::Host, invitation), m_listener(invitation, venue.patience),
      m_brought{memory["firstPart"].toString(), memory["secondPart"].toString()} {
    recall(memory);
    m_view.games = venue.games;
    if (round() == 0) {
        m_view.hostName = this->venue().name;
        m_view.guestSeat = otherSeat(venue.terms.inviterSeat);
    }
    m_guestSawEnd = memory["guestSawEnd"].toBool();
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &HostMeeting::listen);
    connect(&m_listener, &GuestListener::admitted, this, &HostMeeting::admit);
    connect(&m_listener, &GuestListener::turnedAwayVersion, this,
            [this](int protocol) { emit notice(otherVersion(protocol)); });
    connect(&match(), &MatchBase::changed, this, [this] {
        if (!m_isCarryingOut) {
            publish();
        }
    });
    listen();
    // A new invitation that cannot be served must not take the place of the one that is remembered.
    if (m_listener.isListening() || memory["invitation"] == invitation.text()) {
        publish();
    }
}

void HostMeeting::listen() {
    if (m_listener.listen(QHostAddress(m_invitation.address), m_invitation.port)) {
        m_invitation.port = m_listener.serverPort();
        setPhase(phase());
    } else {
        m_retry.start(venue().patience.retry);
        setPhase(phase(), whyNotListening());
    }
}

QString HostMeeting::whyNotListening() const {
    switch (m_listener.serverError()) {
    case QAbstractSocket::AddressInUseError:
        return tr("Port %1 is in use by another program, or by another copy of Parlour.").arg(m_invitation.port);
    case QAbstractSocket::SocketAddressNotAvailableError:
        return tr("%1 is not an address of this computer.").arg(m_invitation.address);
    case QAbstractSocket::SocketAccessError:
        return tr("Port %1 is reserved for the system. Choose one above 1023.").arg(m_invitation.port);
    default:
        return tr("Parlour cannot listen on %1 (%2).").arg(m_invitation.address, m_listener.errorString());
    }
}

void HostMeeting::stop() {
    m_retry.stop();
    m_listener.close();
}

QJsonObject HostMeeting::ownMemory() const {
    return {{"firstPart", m_brought[0]}, {"secondPart", m_brought[1]}, {"guestSawEnd", m_guestSawEnd}};
}

void HostMeeting::admit(Link* link, const Hello& hello) {
    if (phase() == Phase::Ended) {
        // A guest who is dropped calls again, and finds the sequel.
        link->close(sequel() ? std::nullopt : std::optional(Goodbye{}));
        return;
    }
    useLink(link);
    m_friendName = round() == 0 ? hello.name : m_friendName;
    m_friendsGames = hello.games;
    m_sent.reset();
    setPhase(Phase::Linked);
    publish();
}

void HostMeeting::linkFailed(Link::Fault fault) {
    setPhase(Phase::Interrupted, fault == Link::Fault::Misbehaved
                                     ? tr("The other side sent something that Parlour does not, and was dropped.")
                                     : QString());
}

void HostMeeting::take(const Request& request) {
    const MatchBase::Refusal refusal = carryOut(Side::Host, request);
    publish(false, refusal.value_or(QString()));
}

void HostMeeting::hear(const Message& message) {
    const auto* request = std::get_if<Request>(&message);
    if (request == nullptr) {
        link()->close();
        linkFailed(Link::Fault::Misbehaved);
        return;
    }
    const GuestView before = m_view;
    const MatchBase::Refusal refusal = carryOut(Side::Guest, *request);
    publish(true, refusal.value_or(QString()));
    tellOfAnswer(before);
}

/// A request for a moment that has passed was carried out before the link dropped, or was overtaken.
MatchBase::Refusal HostMeeting::carryOut(Side side, const Request& request) {
    const QScopedValueRollback carryingOut(m_isCarryingOut, true);
    const bool isThisRound = request.at.round == round();
    const bool isNow = request.at == m_view.at && isPlaying();
    switch (request.kind) {
    case Request::Kind::Bring:
        return isThisRound && !isPlaying() ? receivePart(side, request.text) : std::nullopt;
    case Request::Kind::Move:
        return isNow ? playForGuest(request.text) : std::nullopt;
    case Request::Kind::GiveUp:
        if (isThisRound && isPlaying()) {
            match().giveUp(seatOf(side));
        }
        break;
    case Request::Kind::TakeBack:
        if (isNow && m_view.takeBackAskedBy == Side::Nobody && lastMoveOf(seatOf(side))) {
            m_view.takeBackAskedBy = side;
        }
        break;
    case Request::Kind::Accept:
    case Request::Kind::Decline:
        if (isNow) {
            settleTakeBack(side, request.kind == Request::Kind::Accept);
        }
        break;
    case Request::Kind::SawEnd:
        m_guestSawEnd = m_guestSawEnd || (isThisRound && !isPlaying());
        break;
    case Request::Kind::Propose:
        if (isThisRound && !isPlaying()) {
            hearProposal(side, request.text);
        }
        break;
    }
    return std::nullopt;
}

void HostMeeting::hearProposal(Side side, const QString& game) {
    const bool isHosts = side == Side::Host;
    if (!canChangeTo(game)) {
        m_view.proposal.clear();
    } else if (game == m_view.proposal && isHosts != m_view.isHostsProposal) {
        changeTo(game);
    } else {
        m_view.proposal = game;
        m_view.isHostsProposal = isHosts;
        (isHosts ? m_view.hostIsReady : m_view.guestIsReady) = false;
    }
}

MatchBase::Refusal HostMeeting::receivePart(Side side, const QString& part) {
    const int hostSeat = nextSeat();
    m_brought[side == Side::Host ? hostSeat : otherSeat(hostSeat)] = part;
    (side == Side::Host ? m_view.hostIsReady : m_view.guestIsReady) = true;
    m_view.proposal.clear();
    if (!isReady() || !friendIsReady()) {
        return std::nullopt;
    }
    m_view.hostIsReady = m_view.guestIsReady = false;
    Terms::Deal deal = venue().terms.deal(std::exchange(m_brought, {}));
    if (!deal) {
        QString cause = tr("The game cannot begin. %1").arg(deal.error());
        emit notice(cause);
        return cause;
    }
    m_view.guestSeat = otherSeat(hostSeat);
    (*deal)->header = {.seats = seats()};
    begin(std::move(*deal));
    m_view.at = {round() + 1};
    m_view.isOver = m_guestSawEnd = false;
    return std::nullopt;
}

MatchBase::Refusal HostMeeting::playForGuest(const QString& code) {
    const NodeId last = match().shape().lineEnd();
    if (match().current() != last && match().anyRecord().seatToMoveAt(last) == m_view.guestSeat) {
        match().goTo(last);
    }
    return match().playCode(m_view.guestSeat, code);
}

void HostMeeting::settleTakeBack(Side side, bool isAccepted) {
    if (m_view.takeBackAskedBy == Side::Nobody || m_view.takeBackAskedBy == side) {
        return;
    }
    const std::optional<NodeId> move = lastMoveOf(seatOf(std::exchange(m_view.takeBackAskedBy, Side::Nobody)));
    if (isAccepted && move) {
        // Counted first: after a crash in between, the move that is taken back must not be played again.
        ++m_view.at.takeBacks;
        remember();
        match().remove(*move);
    }
}

void HostMeeting::review() {
    if (!isPlaying()) {
        return;
    }
    const std::unique_ptr<RecordBase> record = match().anyRecord().clone();
    record->current = record->lineEnd = record->shape().lineEnd();
    for (const NodeId node : record->shape().inOrder()) {
        record->shape().setNote(node, {});
    }
    m_view.record = record->textSeenBy(m_view.guestSeat);
    const std::optional<Winner> winner = record->header.winner;
    if (std::exchange(m_view.at.moves, record->moveCount()) != record->moveCount() || winner) {
        m_view.takeBackAskedBy = Side::Nobody;
    }
    // From here on the record stays as it ended, whatever the host goes on to try.
    m_view.isOver = winner.has_value();
}

void HostMeeting::publish(bool isReply, const QString& refusal) {
    if (phase() == Phase::Ended) {
        return;
    }
    review();
    remember();
    if (link() != nullptr && (isReply || !refusal.isEmpty() || m_sent != m_view)) {
        GuestView message = m_view;
        message.isReply = isReply;
        message.refusal = refusal;
        link()->send(message);
        m_sent = m_view;
    }
    emit changed();
}

} // namespace parlour
