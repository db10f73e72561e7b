#include "cli/common/terminal_match.h"

#include "library/backup/backup.h"
#include "library/keeper.h"

#include <QEventLoop>

namespace parlour {

void tellOfLibrary(Console& console, const QObject& listener) {
    Database& database = console.library().database();
    const auto tellCondition = [&console, &database] {
        const QString trouble = database.trouble();
        console.notices({}, database.takeNotices() + QStringList(trouble.isEmpty() ? 0 : 1, trouble));
    };
    QObject::connect(&database, &Database::conditionChanged, &listener, tellCondition);
    tellCondition();
}

ExitStatus playMatchOnTerminal(MatchBase& match, Console& console, const std::function<bool()>& takeTurn) {
    Library& library = console.library();
    ExitStatus status = ExitStatus::Success;
    QEventLoop waiting;
    tellOfLibrary(console, waiting);

    const Seats wanted = match.header().seats;
    Keeper keeper(match, library);
    // The command line has the last word on the opponent, whatever the library remembers of this game.
    Seats seats = match.header().seats;
    for (const int seat : {0, 1}) {
        seats[seat] = seats[seat].isPerson() && wanted[seat].isPerson() ? seats[seat] : wanted[seat];
    }
    match.setSeats(seats);
    QObject::connect(&match, &MatchBase::changed, &waiting, [&] {
        keeper.keep();
        waiting.quit();
    });
    QObject::connect(&match, &MatchBase::seatFailed, &waiting, [&](int /*seat*/, const QString& cause) {
        status = cause.isEmpty() ? ExitStatus::BadInput : console.fail(cause);
    });
    match.goOn();
    while (!match.isOver() && status == ExitStatus::Success) {
        if (!match.awaitsPerson()) {
            waiting.exec();
        } else if (!takeTurn()) {
            break;
        }
    }
    // In a large library that would hold up the prompt. `parlour-cli library` makes it there, and tells of a failure.
    if (!library.database().isLarge()) {
        backUpDaily(library);
    }
    return status;
}

Participant personAtTerminal(const Console& console) {
    return console.library().people().current().seated();
}

} // namespace parlour
