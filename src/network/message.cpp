#include "network/message.h"

#include "records/common/game_header.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace parlour {
namespace {

constexpr int kLargestCount = 1'000'000;

QStringList requestNames() {
    return {"bring", "move", "give-up", "take-back", "accept", "decline", "saw-end", "propose"};
}

QStringList reasonNames() {
    return {"left", "replaced", "other-version", "other-game"};
}

QStringList sideNames() {
    return {"nobody", "host", "guest"};
}

QJsonObject withMoment(QJsonObject object, const Moment& at) {
    object["round"] = at.round;
    object["moves"] = at.moves;
    object["takeBacks"] = at.takeBacks;
    return object;
}

QJsonObject toJson(const Ping& /*ping*/) {
    return {{"type", "ping"}};
}

QJsonObject toJson(const Hello& hello) {
    return {{"type", "hello"},
            {"protocol", hello.protocol},
            {"game", hello.game},
            {"name", hello.name},
            {"games", QJsonArray::fromStringList(hello.games)}};
}

QJsonObject toJson(const Request& request) {
    return withMoment({{"type", requestNames().at(static_cast<int>(request.kind))}, {"text", request.text}},
                      request.at);
}

QJsonObject toJson(const GuestView& view) {
    return withMoment({{"type", "standing"},
                       {"name", view.hostName},
                       {"guestSeat", view.guestSeat},
                       {"record", view.record},
                       {"over", view.isOver},
                       {"hostReady", view.hostIsReady},
                       {"guestReady", view.guestIsReady},
                       {"takeBackAskedBy", sideNames().at(static_cast<int>(view.takeBackAskedBy))},
                       {"reply", view.isReply},
                       {"refusal", view.refusal},
                       {"games", QJsonArray::fromStringList(view.games)},
                       {"proposal", view.proposal},
                       {"hostProposes", view.isHostsProposal}},
                      view.at);
}

QJsonObject toJson(const Goodbye& goodbye) {
    return {{"type", "goodbye"},
            {"reason", reasonNames().at(static_cast<int>(goodbye.reason))},
            {"protocol", goodbye.protocol},
            {"game", goodbye.game}};
}

/// Takes the fields of a message, and remembers whether one was missing or out of range.
class MessageFields {
public:
    explicit MessageFields(QJsonObject object) : m_object(std::move(object)) {}

    bool areSound() const { return m_sound; }

    int count(QStringView key, int most = kLargestCount) {
        const int value = m_object.value(key).toInt(-1);
        m_sound = m_sound && value >= 0 && value <= most;
        return value;
    }
    QString text(QStringView key) {
        m_sound = m_sound && m_object.value(key).isString();
        return m_object.value(key).toString();
    }
    bool flag(QStringView key) {
        m_sound = m_sound && m_object.value(key).isBool();
        return m_object.value(key).toBool();
    }
    template <class Enum>
    Enum choice(QStringView key, const QStringList& names) {
        const qsizetype index = names.indexOf(text(key));
        m_sound = m_sound && index >= 0;
        return static_cast<Enum>(std::max<qsizetype>(index, 0));
    }
    Moment moment() { return {count(u"round"), count(u"moves"), count(u"takeBacks")}; }
    /// A field that Parlour 1.1 does not send.
    QJsonValue optional(QStringView key) const { return m_object.value(key); }
    QStringList games() const { return optional(u"games").toVariant().toStringList(); }

private:
    QJsonObject m_object;
    bool m_sound = true;
};

Message messageFrom(MessageFields& fields) {
    const QString type = fields.text(u"type");
    if (type == u"ping") {
        return Ping{};
    }
    if (type == u"hello") {
        // Of another version's greeting, only the version is sure to be there.
        const int protocol = fields.count(u"protocol");
        return protocol != kProtocolVersion
                   ? Hello{protocol}
                   : Hello{protocol, fields.text(u"game"), tidiedName(fields.text(u"name")), fields.games()};
    }
    if (type == u"goodbye") {
        return Goodbye{fields.choice<Goodbye::Reason>(u"reason", reasonNames()), fields.count(u"protocol"),
                       fields.optional(u"game").toString()};
    }
    if (type == u"standing") {
        return GuestView{tidiedName(fields.text(u"name")),
                         fields.moment(),
                         fields.count(u"guestSeat", 1),
                         fields.text(u"record"),
                         fields.flag(u"over"),
                         fields.flag(u"hostReady"),
                         fields.flag(u"guestReady"),
                         fields.choice<Side>(u"takeBackAskedBy", sideNames()),
                         fields.flag(u"reply"),
                         fields.text(u"refusal"),
                         fields.games(),
                         fields.optional(u"proposal").toString(),
                         fields.optional(u"hostProposes").toBool()};
    }
    return Request{fields.choice<Request::Kind>(u"type", requestNames()), fields.moment(), fields.text(u"text")};
}

} // namespace

QByteArray encode(const Message& message) {
    const QJsonObject object = std::visit([](const auto& content) { return toJson(content); }, message);
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<Message> decode(const QByteArray& line) {
    MessageFields fields(QJsonDocument::fromJson(line).object());
    const Message message = messageFrom(fields);
    return fields.areSound() ? std::optional(message) : std::nullopt;
}

void MessageReader::add(const QByteArray& bytes) {
    if (!m_broken) {
        m_bytes += bytes;
    }
}

std::optional<Message> MessageReader::next() {
    const qsizetype end = m_bytes.indexOf('\n', m_searched);
    m_searched = end < 0 ? m_bytes.size() : 0;
    if (end < 0 && m_bytes.size() <= kLongestMessage) {
        return std::nullopt;
    }
    std::optional<Message> message = end >= 0 && end <= kLongestMessage ? decode(m_bytes.left(end)) : std::nullopt;
    m_broken = !message;
    m_bytes.remove(0, m_broken ? m_bytes.size() : end + 1);
    return message;
}

} // namespace parlour
