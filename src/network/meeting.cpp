#include "network/meeting.h"

#include "library/library.h"
#include "network/guest_meeting.h"
#include "network/host_meeting.h"

#include <QScopedValueRollback>

namespace parlour {
namespace {

Memos meetingsOf(const Venue& venue) {
    return venue.library.memos("meetings/" + venue.match.anyRecord().game());
}

QJsonObject memoryOfGame(const Venue& venue) {
    return meetingsOf(venue).getObject(venue.match.header().id);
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
    const Invitation invitation{address.toString(), port, venue.match.anyRecord().game(), Invitation::newSecret()};
    const QJsonObject memory = memoryOfGame(venue);
    const bool goesOn = memory["isHost"].toBool() && !standingIn(memory).isOver;
    return HostMeeting::open(venue, invitation, goesOn ? memory : QJsonObject());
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

Meeting::Started Meeting::resume(const Venue& venue) {
    const QJsonObject memory = memoryOfGame(venue);
    const std::optional<Invitation> invitation = Invitation::find(memory["invitation"].toString());
    if (!invitation) {
        return std::unique_ptr<Meeting>();
    }
    if (!Link::canEncrypt()) {
        return withoutEncryption();
    }
    Venue named = venue;
    named.name = memory["name"].toString();
    return memory["isHost"].toBool() ? HostMeeting::open(named, *invitation, memory)
                                     : Started(std::make_unique<GuestMeeting>(named, *invitation, memory));
}

QString Meeting::interruptedGame(const Venue& venue, const QHostAddress& address, quint16 port) {
    for (const Memo& memo : meetingsOf(venue).all()) {
        const QJsonObject memory = storedObject(memo.value);
        const std::optional<Invitation> invitation = Invitation::find(memory["invitation"].toString());
        if (invitation && memory["isHost"].toBool() && QHostAddress(invitation->address) == address &&
            (port == 0 || port == invitation->port) && !standingIn(memory).isOver &&
            !venue.library.games().text(memo.key).isEmpty()) {
            return memo.key;
        }
    }
    return {};
}

QString Meeting::usualName(Library& library) {
    const Person person = library.people().current();
    return library.memos("meetings", person.id).get("name").value_or(person.name);
}

void Meeting::setUsualName(Library& library, const QString& name) {
    library.memos("meetings", library.people().current().id).set("name", tidiedName(name));
}

Meeting::Meeting(Venue venue, Side side, Invitation invitation)
    : m_invitation(std::move(invitation)), m_venue(std::move(venue)), m_side(side) {
    m_venue.name = tidiedName(m_venue.name);
    connect(&match(), &MatchBase::changed, this, &Meeting::followMatch);
}

QString Meeting::friendName() const {
    return m_friendName.isEmpty() ? tr("Your friend") : m_friendName;
}

Seats Meeting::seats() const {
    Seats seats;
    const std::optional<int> own = holdsGame() ? match().header().solePerson() : std::nullopt;
    seats[ownSeat()] = own ? match().header().seats[*own] : m_venue.library.people().current().seated();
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
    return m_phase == Phase::Linked && isPlaying() && holdsGame() && m_view.takeBackAskedBy == Side::Nobody &&
           lastMoveOf(ownSeat());
}

void Meeting::tellOfTakeBack(const GuestView& before) {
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
        end(tr("Your friend is hosting another game."));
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

void Meeting::followMatch() {
    if (m_isBeginning) {
        return;
    }
    if (isPlaying() && !holdsGame()) {
        // It stays remembered under its game, and goes on when that is opened again.
        m_memoryKey.clear();
        end(m_friendName.isEmpty() ? tr("The game with your friend waits in My Games.")
                                   : tr("The game with %1 waits in My Games.").arg(m_friendName));
    } else if (isPlaying() && !match().header().has(Participant::Kind::Remote)) {
        leave();
    } else if (!m_memoryKey.isEmpty() && m_memoryKey != match().header().id) {
        remember();
    }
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
    const QString text = storedText(memory);
    const QString before = std::exchange(m_memoryKey, match().header().id);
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
    m_gameId = memory["game"].toString();
    m_memoryKey = match().header().id;
    m_phase = round() > 0 ? Phase::Interrupted : Phase::Starting;
}

} // namespace parlour
