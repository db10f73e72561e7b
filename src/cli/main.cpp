#include "cli/common/console.h"
#include "cli/common/standard_streams.h"
#include "cli/connect4/command.h"
#include "cli/games/command.h"
#include "cli/hangman/command.h"
#include "cli/library/command.h"
#include "cli/mlstone/command.h"
#include "cli/practice/command.h"
#include "language/common/language.h"
#include "language/common/literals.h"
#include "library/library.h"
#include "models/connect4/learning/today.h"
#include "models/hangman/today.h"
#include "models/mlstone/today.h"

#include <QCoreApplication>

using namespace parlour;

namespace {

constexpr auto kUsage = R"(Usage: parlour-cli GAME [options] [FILE]

Games:
  connect4    solve, analyse or play Connect Four
  hangman     play Hangman, read word lists, suggest letters
  mlstone     play or solve the card duel MLStone

parlour-cli games lists the games that were played here.
parlour-cli practice lists what is being practised, and how much of it is due.
parlour-cli library checks, exports and imports all that was made here.

Options:
  -h, --help  show this help; after GAME, that game's options
  --version   show the version)";

ExitStatus dispatch(const QStringList& arguments, Console& console) {
    const QString first = arguments.value(0);
    const QStringList rest = arguments.mid(1);
    if (first == u"connect4") {
        return connect4::runCommand(rest, console);
    }
    if (first == u"hangman") {
        return hangman::runCommand(rest, console);
    }
    if (first == u"mlstone") {
        return mlstone::runCommand(rest, console);
    }
    if (first == u"games") {
        return runGamesCommand(rest, console);
    }
    if (first == u"practice") {
        return runPracticeCommand(rest, console, console.library(), {connect4::today, hangman::today, mlstone::today});
    }
    if (first == u"library") {
        return runLibraryCommand(rest, console, console.library());
    }
    if (first == u"-h" || first == u"--help") {
        console.print(kUsage);
        return ExitStatus::Success;
    }
    if (first == u"--version") {
        console.print("parlour-cli " + QCoreApplication::applicationVersion());
        return ExitStatus::Success;
    }
    return console.misuse((first.isEmpty() ? u"Name a game."_s : u"Unknown game \"%1\"."_s.arg(first)) + "\n\n" +
                          kUsage);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("parlour-cli");
    QCoreApplication::setApplicationVersion(PARLOUR_VERSION);
    const Language english(QLocale::c());

    const StandardStreams streams = openStandardStreams();
    if (!streams.in->isOpen() || !streams.out->isOpen() || !streams.err->isOpen()) {
        return static_cast<int>(ExitStatus::BadInput);
    }
    Library library(dataFolder());
    Console console(*streams.in, *streams.out, *streams.err, streams.errIsTerminal, library);
    return static_cast<int>(console.finish(dispatch(QCoreApplication::arguments().mid(1), console)));
}
