#include "cli/common/friend_options.h"

#include "cli/common/terminal_meeting.h"
#include "library/keeper.h"
#include "network/guest_listener.h"

#include <QUrl>

namespace parlour {
namespace {

/// `192.168.1.5`, `localhost:4000`, `::1` or `[::1]:4000`.
std::optional<std::pair<QHostAddress, quint16>> readPlace(const QString& text) {
    if (const QHostAddress bare(text); !bare.isNull()) {
        return std::pair(bare, 0);
    }
    const QUrl url("//" + text, QUrl::StrictMode);
    const QHostAddress address =
        url.host() == u"localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(url.host());
    if (!url.isValid() || address.isNull() || !url.path().isEmpty()) {
        return std::nullopt;
    }
    return std::pair(address, url.port(0));
}

Meeting::Started hostAt(const Venue& venue, const QHostAddress& address, quint16 port, Console& console) {
    const QString id = Meeting::interruptedGame(venue, address, port);
    std::unique_ptr<RecordBase> kept = venue.match.anyRecord().parse(venue.library.games().text(id));
    if (id.isEmpty() || !kept || Keeper::isHeld(venue.library, id)) {
        return Meeting::host(venue, address, port);
    }
    console.notice("The game that was interrupted goes on. Quit it to start another.");
    venue.match.start(std::move(kept));
    Meeting::Started resumed = Meeting::resume(venue);
    // There is none to go on with if another copy has taken the game meanwhile.
    return resumed && !*resumed ? Meeting::host(venue, address, port) : std::move(resumed);
}

/// Listening everywhere is no address that a friend can reach.
Invitation reachable(Invitation invitation) {
    const QHostAddress address(invitation.address);
    if (address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6) {
        const QList<QHostAddress> own = GuestListener::ownAddresses();
        const auto first = std::ranges::find(own, address.protocol(), &QHostAddress::protocol);
        invitation.address = first == own.end() ? invitation.address : first->toString();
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
                u"--host takes an IP address of this computer and perhaps a port, such as %1:40000."_qs.arg(
                    GuestListener::ownAddresses().value(0, QHostAddress(QHostAddress::LocalHost)).toString()));
        }
        if (options.has("join") && !invitation) {
            return console.misuse("--join takes a whole invitation: parlour://ADDRESS:PORT/GAME/SECRET.");
        }
        Library& library = Library::shared();
        Keeper keeper(match, library);
        QObject::connect(&match, &MatchBase::changed, &keeper, [&] { keeper.keep(); });
        tellOfLibrary(console, keeper);
        const Venue venue{match, library, terms,
                          options.has("name") ? options.value("name") : Meeting::usualName(library)};
        const Meeting::Started meeting =
            invitation ? Meeting::join(venue, *invitation) : hostAt(venue, place->first, place->second, console);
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
