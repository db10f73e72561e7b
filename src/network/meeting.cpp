#include "network/meeting.h"

#include "library/keeper.h"
#include "library/profile.h"
#include "network/guest_meeting.h"
#include "network/host_meeting.h"

#include <QScopedValueRollback>

namespace parlour {
namespace {

/// These hold secrets, so backups leave them out.
Memos meetingsOf(Library& library, const QString& game) {
    return library.memos("meetings/" + game);
}

Memos meetingsOf(const Venue& venue) {
    return meetingsOf(venue.profile.library(), venue.match.anyRecord().game());
}

/// Before its first game a meeting lies over another, which may have a meeting of its own.
QString keyOf(const QString& gameId, int round) {
    return round == 0 ? "over/" + gameId : gameId;
}

GuestView standingIn(const QJsonObject& memory) {
    const std::optional<Message> message = decode(memory["standing"].toString().toUtf8());
    return message && std::holds_alternative<GuestView>(*message) ? std::get<GuestView>(*message) : GuestView{};
}

QString withoutEncryption() {
    return Meeting::tr("The link cannot be encrypted, because Qt’s TLS plug-in or OpenSSL is missing.");
}

} // namespace

Meeting::Started Meeting::host(const Venue& venue, const QHostAddress& address, quint16 port) {
    if (!Link::canEncrypt()) {
        return withoutEncryption();
    }
    // A scope names one of this computer's interfaces, and only a link-local address needs it.
    const QString place = address.isLinkLocal() ? address.toString() : address.toString().section(u'%', 0, 0);
    const Invitation invitation{place, port, venue.match.anyRecord().game(), Invitation::newSecret()};
    const QJsonObject memory = meetingsOf(venue).getObject(venue.match.header().id);
    const bool goesOn = memory["isHost"].toBool() && !standingIn(memory).isOver;
    auto meeting = std::make_unique<HostMeeting>(venue, invitation, goesOn ? memory : QJsonObject());
    return meeting->trouble().isEmpty() ? Started(std::move(meeting)) : meeting->trouble();
}

Meeting::Started Meeting::join(const Venue& venue, const Invitation& invitation) {
    if (!Link::canEncrypt()) {
        return withoutEncryption();
    }
    if (invitation.game != venue.match.anyRecord().game()) {
        return tr("This invitation is for another game (%1). Open that game, and join there.").arg(invitation.game);
    }
    return Started(std::make_unique<GuestMeeting>(venue, invitation, QJsonObject()));
}

Meeting::Started Meeting::keep(const Venue& venue, const Appointment& appointment) {
    if (!appointment.friendName) {
        Venue named = venue;
        named.name = appointment.name;
        return join(named, appointment.invitation);
    }
    return reopen(venue, {{"invitation", appointment.invitation.text()},
                          {"isHost", appointment.isHost},
                          {"name", appointment.name},
                          {"friend", *appointment.friendName}});
}

Meeting::Started Meeting::reopen(Venue venue, const QJsonObject& memory) {
    const std::optional<Invitation> invitation = Invitation::find(memory["invitation"].toString());
    if (!invitation) {
        return std::unique_ptr<Meeting>();
    }
    if (!Link::canEncrypt()) {
        return withoutEncryption();
    }
    venue.name = memory["name"].toString();
    return memory["isHost"].toBool() ? Started(std::make_unique<HostMeeting>(venue, *invitation, memory))
                                     : Started(std::make_unique<GuestMeeting>(venue, *invitation, memory));
}

Meeting::Started Meeting::resume(const Venue& venue) {
    const QString id = venue.match.header().id;
    Memos meetings = meetingsOf(venue);
    const QJsonObject memory = meetings.getObject(meetings.get(keyOf(id, 0)) ? keyOf(id, 0) : id);
    // Parlour 1.1 carried a finished meeting along to whatever was played next.
    if (standingIn(memory).at.round > 0 && memory["game"] != id) {
        meetings.remove(id);
        return std::unique_ptr<Meeting>();
    }
    return reopen(venue, memory);
}

Meeting::Started Meeting::takeUp(const Venue& venue, bool isHost, const std::function<bool(const Invitation&)>& fits) {
    Library& library = venue.profile.library();
    for (const Memo& memo : meetingsOf(venue).all()) {
        const QJsonObject memory = storedObject(memo.value);
        const GuestView view = standingIn(memory);
        const QString id = memo.key.section(u'/', -1);
        const std::optional<Invitation> invitation = Invitation::find(memory["invitation"].toString());
        if (!invitation || memory["isHost"].toBool() != isHost || !fits(*invitation) || Keeper::isHeld(library, id)) {
            continue;
        }
        // An invitation from a window may have gone to someone else. What is brought is asked anew.
        if (view.at.round == 0 && (!isHost || view.games == venue.games)) {
            meetingsOf(venue).remove(memo.key);
            return keep(venue, {venue.name, *invitation, isHost, memory["friend"].toString()});
        }
        const QString text = library.games().text(id);
        auto record = venue.match.anyRecord().parse(text.isEmpty() ? memory["opening"].toString() : text);
        if (!view.isOver && record) {
            venue.match.start(std::move(record));
            return resume(venue);
        }
    }
    return std::unique_ptr<Meeting>();
}

bool Meeting::wasLeft(Library& library, const QString& game, const GameHeader& header) {
    return header.has(Participant::Kind::Remote) && !header.winner && header.id.size() == kGameIdLength &&
           !meetingsOf(library, game).get(header.id);
}

QString Meeting::usualName(const Profile& profile) {
    return profile.memos("meetings").get("name").value_or(profile.person().name);
}

QString Meeting::usualName(Library& library) {
    return usualName(Profile(library));
}

void Meeting::setUsualName(const Profile& profile, const QString& name) {
    profile.memos("meetings").set("name", tidiedName(name));
}

Meeting::Meeting(Venue venue, Side side, Invitation invitation)
    : m_invitation(std::move(invitation)), m_venue(std::move(venue)), m_side(side), m_gameId(match().header().id) {
    m_venue.name = tidiedName(m_venue.name);
    connect(&match(), &MatchBase::changed, this, [this] {
        if (!holdsGame()) {
            setAside();
        }
    });
}

QString Meeting::friendName() const {
    return m_friendName.isEmpty() ? tr("Your friend") : m_friendName;
}

Seats Meeting::seats() const {
    Seats seats;
    // In the middle of a game the person stays, whoever has come to the computer since.
    const GameHeader& header = match().header();
    const std::optional<int> own =
        header.has(Participant::Kind::Remote) && !header.winner ? header.solePerson() : std::nullopt;
    seats[ownSeat()] = own ? header.seats[*own] : m_venue.profile.person().seated();
    seats[otherSeat(ownSeat())] = {Participant::Kind::Remote, m_friendName};
    return seats;
}

std::optional<NodeId> Meeting::lastMoveOf(int seat) const {
    const TreeShape& shape = match().shape();
    for (NodeId node = shape.lineEnd(); node != kRoot; node = shape.parent(node)) {
        if (match().anyRecord().seatToMoveAt(shape.parent(node)) == seat) {
            return node;
        }
    }
    return std::nullopt;
}

bool Meeting::canAskTakeBack() const {
    return m_phase == Phase::Linked && isPlaying() && m_view.takeBackAskedBy == Side::Nobody && lastMoveOf(ownSeat());
}

void Meeting::tellOfAnswer(const GuestView& before) {
    const bool hadProposed = !before.proposal.isEmpty() && before.isHostsProposal == isHost();
    if (hadProposed && m_view.proposal.isEmpty() && !m_view.isReply && !isPlaying()) {
        emit notice(tr("%1 would rather stay with this game.").arg(friendName()));
    }
    if (before.takeBackAskedBy != m_side || asksTakeBack()) {
        return;
    }
    if (m_view.at.takeBacks > before.at.takeBacks) {
        emit notice(tr("%1 let you take back your move.").arg(friendName()));
    } else if (m_view.at == before.at && isPlaying()) {
        emit notice(tr("%1 would rather let the move stand.").arg(friendName()));
    }
}

void Meeting::useLink(Link* link) {
    if (m_link) {
        m_link->close(Goodbye{Goodbye::Reason::Replaced});
    }
    m_link = link;
    connect(link, &Link::received, this, [this](const Message& message) {
        if (const auto* goodbye = std::get_if<Goodbye>(&message)) {
            hearGoodbye(*goodbye);
        } else {
            hear(message);
        }
    });
    connect(link, &Link::failed, this, [this](Link::Fault fault) {
        m_link = nullptr;
        linkFailed(fault);
    });
}

void Meeting::hearGoodbye(const Goodbye& goodbye) {
    switch (goodbye.reason) {
    case Goodbye::Reason::Left:
        end(tr("%1 has left.").arg(friendName()));
        break;
    case Goodbye::Reason::Replaced:
        end(tr("The invitation is now being used somewhere else."));
        break;
    case Goodbye::Reason::OtherVersion:
        end(otherVersion(goodbye.protocol));
        break;
    case Goodbye::Reason::OtherGame:
        if (!isHost() && !isPlaying() && m_venue.games.contains(goodbye.game)) {
            changeTo(goodbye.game);
        } else {
            end(tr("Your friend is hosting another game."));
        }
        break;
    }
}

QString Meeting::otherVersion(int protocol) {
    return protocol > kProtocolVersion ? tr("Your friend has a newer version of Parlour. Update yours to play.")
                                       : tr("Your friend has an older version of Parlour, and must update it to play.");
}

void Meeting::setPhase(Phase phase, const QString& trouble) {
    m_phase = phase;
    m_trouble = trouble;
    emit changed();
}

void Meeting::leave() {
    if (m_link) {
        m_link->close(Goodbye{});
    }
    end({});
}

void Meeting::suspend() {
    m_memoryKey.clear();
    end({});
}

bool Meeting::isWorthKeeping() const {
    return isPlaying() ? m_view.at.moves > 0 : round() > 0 && m_phase != Phase::Linked && !isSettled();
}

void Meeting::setAside() {
    isWorthKeeping() ? suspend() : leave();
}

/// A guest who misses the goodbye calls again, and gets the same from the host's next listener.
void Meeting::changeTo(const QString& game) {
    if (m_link && isHost()) {
        m_link->close(Goodbye{.reason = Goodbye::Reason::OtherGame, .game = game});
    }
    m_sequel = {m_venue.name, m_invitation, isHost(), m_friendName};
    m_sequel->invitation.game = game;
    end({});
}

void Meeting::end(const QString& cause) {
    if (m_phase == Phase::Ended) {
        return;
    }
    if (!m_memoryKey.isEmpty()) {
        meetingsOf(m_venue).remove(std::exchange(m_memoryKey, {}));
    }
    if (m_link) {
        m_link->close();
    }
    match().disconnect(this);
    stop();
    setPhase(Phase::Ended, cause);
}

void Meeting::begin(std::unique_ptr<RecordBase> record) {
    {
        const QScopedValueRollback beginning(m_isBeginning, true);
        match().start(std::move(record));
    }
    m_gameId = match().header().id;
}

void Meeting::remember() {
    if (m_phase == Phase::Ended) {
        return;
    }
    GuestView view = m_view;
    if (isPlaying() || !isHost()) {
        view.record.clear(); // The library has it.
    }
    QJsonObject memory = ownMemory();
    memory["invitation"] = m_invitation.text();
    memory["isHost"] = isHost();
    memory["name"] = m_venue.name;
    memory["friend"] = m_friendName;
    memory["game"] = m_gameId;
    memory["standing"] = QString::fromUtf8(encode(view));
    if (isPlaying() && match().anyRecord().moveCount() == 0) {
        memory["opening"] = match().anyRecord().text(); // The library keeps a game from its first move.
    }
    const QString text = storedText(memory);
    const QString before = std::exchange(m_memoryKey, keyOf(m_gameId, round()));
    if (std::exchange(m_memory, text) != text || before != m_memoryKey) {
        meetingsOf(m_venue).set(m_memoryKey, text);
    }
    if (!before.isEmpty() && before != m_memoryKey) {
        meetingsOf(m_venue).remove(before);
    }
}

void Meeting::recall(const QJsonObject& memory) {
    if (memory.isEmpty()) {
        return;
    }
    m_view = standingIn(memory);
    m_friendName = memory["friend"].toString();
    // Parlour 1.1 kept every meeting under the bare id.
    m_memoryKey = meetingsOf(m_venue).getObject(m_gameId) == memory ? m_gameId : keyOf(m_gameId, round());
    m_phase = round() > 0 || !isHost() || !m_friendName.isEmpty() ? Phase::Interrupted : Phase::Starting;
}

} // namespace parlour
