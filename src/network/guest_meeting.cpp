#include "network/guest_meeting.h"

#include "language/common/printable.h"
#include "library/profile.h"

#include <QCryptographicHash>
#include <QJsonArray>

#include <algorithm>

namespace parlour {
namespace {

/// Not the host's own id, for both ends may share a library.
QString guestIdFor(const QString& hostId, int length) {
    const QByteArray hash = QCryptographicHash::hash("guest " + hostId.toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.toHex().left(length));
}

void copyNotes(const RecordBase& from, RecordBase& to) {
    const std::vector<NodeId> old = from.shape().path(from.shape().lineEnd());
    const std::vector<NodeId> fresh = to.shape().path(to.shape().lineEnd());
    for (std::size_t step = 0; step < std::min(old.size(), fresh.size()); ++step) {
        to.shape().setNote(fresh[step], from.shape().note(old[step]));
    }
}

} // namespace

GuestMeeting::GuestMeeting(const Venue& venue, const Invitation& invitation, const QJsonObject& memory)
    : Meeting(venue, Side::Guest, invitation), m_refereed(&venue.match) {
    recall(memory);
    for (const auto& line : memory["unanswered"].toArray()) {
        const std::optional<Message> message = decode(line.toString().toUtf8());
        if (message && std::holds_alternative<Request>(*message)) {
            m_unanswered << std::get<Request>(*message);
        }
    }
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &GuestMeeting::call);
    if (!memory.isEmpty()) {
        remember();
    }
    updateReferee();
    call();
}

GuestMeeting::~GuestMeeting() {
    if (phase() != Phase::Ended && m_refereed) {
        m_refereed->setReferee(std::nullopt);
    }
}

QJsonObject GuestMeeting::ownMemory() const {
    QJsonArray lines;
    for (const Request& request : m_unanswered) {
        lines << QString::fromUtf8(encode(request));
    }
    return {{"unanswered", lines}};
}

void GuestMeeting::call() {
    useLink(Link::connectTo(m_invitation, venue().patience, this));
    connect(link(), &Link::opened, this, [this] {
        link()->send(Hello{kProtocolVersion, m_invitation.game, venue().name, venue().games});
        for (const Request& request : std::as_const(m_unanswered)) {
            link()->send(request);
        }
    });
}

void GuestMeeting::stop() {
    m_retry.stop();
    match().setReferee(std::nullopt);
}

void GuestMeeting::updateReferee() {
    if (isPlaying()) {
        match().setReferee(MatchBase::Referee{[this](const QString& code) { return sendMove(code); },
                                              [this] { submit(Request::Kind::GiveUp); }});
    } else {
        match().setReferee(std::nullopt);
    }
}

MatchBase::Refusal GuestMeeting::sendMove(const QString& code) {
    if (std::ranges::count(m_unanswered, Request::Kind::Move, &Request::kind) > 0) {
        return tr("Your last move is still on its way.");
    }
    submit(Request::Kind::Move, code);
    return std::nullopt;
}

void GuestMeeting::take(const Request& request) {
    if (m_unanswered.contains(request) || phase() == Phase::Ended) {
        return;
    }
    if (encode(request).size() > kLongestMessage) {
        emit notice(tr("That is too large to send."));
        return;
    }
    m_unanswered << request;
    remember();
    if (link() != nullptr) {
        link()->send(request);
    }
    emit changed();
}

void GuestMeeting::hear(const Message& message) {
    const auto* view = std::get_if<GuestView>(&message);
    const GuestView before = m_view;
    if (view != nullptr && view->isReply && !m_unanswered.isEmpty()) {
        m_unanswered.removeFirst();
    }
    if (view == nullptr || !show(*view)) {
        end(tr("Your friend’s program sent a game that cannot be read. Do you both have the same version?"));
        return;
    }
    if (phase() == Phase::Ended) {
        return;
    }
    updateReferee();
    remember();
    if (round() > 0 && !isPlaying() && (!before.isOver || before.at != m_view.at || phase() != Phase::Linked)) {
        submit(Request::Kind::SawEnd);
    }
    setPhase(Phase::Linked);
    tellOfAnswer(before);
    if (!view->refusal.isEmpty()) {
        constexpr int kLongestRefusal = 300;
        emit notice(printable(view->refusal.left(kLongestRefusal)));
    }
}

bool GuestMeeting::show(const GuestView& view) {
    const bool isNewRound = view.at.round != round();
    const bool hasNews = view.at.round > 0 && (isNewRound || (isPlaying() && view.record != m_view.record));
    std::unique_ptr<RecordBase> record = hasNews ? match().anyRecord().parse(view.record) : nullptr;
    if (hasNews && !record) {
        return false;
    }
    m_view = view;
    m_friendName = view.hostName;
    m_friendsGames = view.games;
    if (!hasNews) {
        return true;
    }
    record->header.seats = seats();
    if (isNewRound) {
        // A game that is joined again starts from what was kept, which a take-back may since have shortened.
        record->header.id = guestIdFor(record->header.id, kGameIdLength);
        std::unique_ptr<RecordBase> kept = record->parse(venue().profile.library().games().text(record->header.id));
        begin(kept ? std::move(kept) : record->clone());
    }
    record->header.id = match().header().id;
    copyNotes(match().anyRecord(), *record);
    if (!match().header().winner) {
        match().catchUp(std::move(record));
    }
    return true;
}

QString GuestMeeting::causeOf(Link::Fault fault) const {
    const QString place = m_invitation.address + u':' + QString::number(m_invitation.port);
    switch (fault) {
    case Link::Fault::Refused:
        return tr("Nobody is hosting at %1. Your friend may have closed Parlour, or made a new invitation.").arg(place);
    case Link::Fault::UnknownHost:
        return tr("No computer named %1 was found.").arg(m_invitation.address);
    case Link::Fault::Unreachable:
        return tr("%1 does not answer. You may be on different networks, or a firewall may be in the way.").arg(place);
    case Link::Fault::WrongSecret:
        return tr("The invitation’s secret was not accepted. It may be mistyped, or from an earlier invitation.");
    case Link::Fault::Misbehaved:
    case Link::Fault::Silent:
        return tr("%1 is reached, but Parlour does not answer there.").arg(place);
    case Link::Fault::Cut:
        break;
    }
    return tr("The link was cut.");
}

void GuestMeeting::linkFailed(Link::Fault fault) {
    constexpr int kMostFirstTries = 5;
    if (phase() == Phase::Starting && (fault != Link::Fault::Cut || ++m_firstTries == kMostFirstTries)) {
        end(causeOf(fault));
        return;
    }
    // A link that was working is likely to work again at once, and so is one to a host who is changing game.
    const bool isSoon =
        phase() == Phase::Linked || (phase() == Phase::Interrupted && ++m_firstTries <= kMostFirstTries);
    m_retry.start(isSoon ? venue().patience.retry / 10 : venue().patience.retry);
    setPhase(phase() == Phase::Starting ? Phase::Starting : Phase::Interrupted, causeOf(fault));
}

} // namespace parlour
