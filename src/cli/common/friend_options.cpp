#include "cli/common/friend_options.h"

#include "cli/common/terminal_meeting.h"
#include "library/keeper.h"
#include "library/profile.h"
#include "network/guest_listener.h"

#include <QRegularExpression>

namespace parlour {
namespace {

/// `192.168.1.5`, `localhost:4000`, `::1` or `[fe80::1%eth0]:4000`.
std::optional<std::pair<QHostAddress, quint16>> readPlace(const QString& text) {
    if (const QHostAddress bare(text); !bare.isNull()) {
        return std::pair(bare, 0);
    }
    static const QRegularExpression pattern(R"(^(?|\[(.+)\]|([^:]+))(?::(\d{1,5}))?$)");
    const QRegularExpressionMatch match = pattern.match(text);
    const QHostAddress address(match.captured(1).toLower() == u"localhost" ? "127.0.0.1" : match.captured(1));
    const int port = match.captured(2).toInt();
    return address.isNull() || !std::in_range<quint16>(port)
               ? std::nullopt
               : std::optional(std::pair(address, static_cast<quint16>(port)));
}

Meeting::Started hostAt(const Venue& venue, const QHostAddress& address, quint16 port, Console& console) {
    Meeting::Started earlier = Meeting::takeUp(venue, true, [&](const Invitation& invitation) {
        return QHostAddress(invitation.address) == address && (port == 0 || port == invitation.port);
    });
    if (!earlier || !*earlier) {
        return Meeting::host(venue, address, port);
    }
    Meeting& meeting = **earlier;
    if (meeting.trouble().isEmpty()) {
        console.notice(meeting.isPlaying() ? "The game that was interrupted goes on. Quit it to start another."
                                           : "The invitation from before still holds.");
        return earlier;
    }
    if (meeting.isPlaying()) {
        return meeting.trouble();
    }
    meeting.leave();
    return Meeting::host(venue, address, port);
}

Meeting::Started joinAt(const Venue& venue, const Invitation& invitation) {
    Meeting::Started earlier = Meeting::takeUp(venue, false, std::bind_front(std::equal_to(), invitation));
    return earlier && *earlier ? std::move(earlier) : Meeting::join(venue, invitation);
}

/// Listening everywhere is no address that a friend can reach.
Invitation reachable(Invitation invitation) {
    const QHostAddress address(invitation.address);
    if (address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6) {
        const QList<QHostAddress> own = GuestListener::ownAddresses();
        const auto first = std::ranges::find(own, address.protocol(), &QHostAddress::protocol);
        invitation.address = first == own.end() ? invitation.address : first->toString().section(u'%', 0, 0);
    }
    return invitation;
}

} // namespace

void addFriendOptions(CommandLine& options) {
    options.add({"host"}, "Print an invitation, wait at this address of yours, and play the friend who joins.",
                "ADDRESS[:PORT]");
    options.add({"join"}, "Play the friend who sent this invitation.", "INVITATION");
    options.add({"name"}, "Your name, as the friend sees it.", "NAME");
    options.exclusive({"host", "join"});
}

bool playsFriend(const CommandLine& options) {
    return options.has("host") || options.has("join");
}

MatchRunner friendRunner(const CommandLine& options, const Terms& terms, const Bringer& bring) {
    return [&options, terms, bring](MatchBase& match, Console& console, const std::function<bool()>& takeTurn) {
        const auto place = readPlace(options.value("host"));
        const std::optional<Invitation> invitation = Invitation::find(options.value("join"));
        if (options.has("host") && !place) {
            return console.misuse(
                QStringLiteral("--host takes an IP address of this computer and perhaps a port, such as %1:40000.")
                    .arg(GuestListener::ownAddresses().value(0, QHostAddress(QHostAddress::LocalHost)).toString()));
        }
        if (options.has("join") && !invitation) {
            return console.misuse("--join takes a whole invitation: parlour://ADDRESS:PORT/GAME/SECRET.");
        }
        Library& library = console.library();
        Keeper keeper(match, library);
        QObject::connect(&match, &MatchBase::changed, &keeper, [&] { keeper.keep(); });
        tellOfLibrary(console, keeper);
        const Profile profile(library);
        const Venue venue{match, profile, terms,
                          options.has("name") ? options.value("name") : Meeting::usualName(profile)};
        const Meeting::Started meeting =
            invitation ? joinAt(venue, *invitation) : hostAt(venue, place->first, place->second, console);
        if (!meeting) {
            return console.fail(meeting.error());
        }
        if ((*meeting)->isHost()) {
            console.print(reachable((*meeting)->invitation()).text());
            console.notice("Send your friend that line. It works on one network or a VPN; otherwise forward the port.");
        }
        return TerminalMeeting(**meeting, match, console).play(bring, takeTurn);
    };
}

} // namespace parlour
