#include "cli/games/command.h"

#include "cli/common/command_line.h"
#include "language/common/literals.h"
#include "language/common/printable.h"
#include "library/release/migrations.h"
#include "records/common/record_fields.h"

namespace parlour {
namespace {

QString lineOf(const GameSummary& game) {
    const GameHeader& header = game.header;
    QStringList fields{header.id,
                       game.game,
                       header.played.toString(Qt::ISODate),
                       header.seats[0].code(),
                       header.seats[1].code(),
                       header.winner ? winnerCode(*header.winner) : "open",
                       QString::number(game.moves),
                       header.assisted ? "assisted" : "unassisted",
                       game.caption};
    for (QString& field : fields) {
        field = printable(field);
    }
    return fields.join(u'\t') + u'\n';
}

} // namespace

ExitStatus runGamesCommand(const QStringList& arguments, Console& console) {
    CommandLine options("games", "List the games that were played here, newest first: id, game, time, first seat, "
                                 "second seat, winner, moves, help and caption, with tabs between.");
    options.add({"show"}, "Print one game as its file would hold it.", "ID");
    options.add({"search"}, "List only the games with all these words in a name, the caption or a note.", "WORDS");
    options.exclusive({"show", "search"});
    if (const auto status = options.parse(arguments, console)) {
        return *status;
    }
    Library& library = console.library();
    migrateOnOpening(library);
    const QString id = options.value("show").trimmed().toLower();
    QString output;
    if (options.has("show")) {
        output = library.games().find(id) ? library.games().text(id) : QString();
    } else {
        for (const GameSummary& game : library.games().list({.search = options.value("search")})) {
            output += lineOf(game);
        }
    }
    console.notices({}, library.database().takeNotices());
    if (const auto problem = library.database().read({"SELECT 1"}); !problem) {
        return console.fail(problem.error().describe());
    }
    if (options.has("show") && output.isEmpty()) {
        return console.fail(u"There is no game \"%1\". \"parlour-cli games\" lists the ids."_s.arg(printable(id)));
    }
    console.write(output);
    return ExitStatus::Success;
}

} // namespace parlour
