#include "app/launcher.h"
#include "app/stop_requests.h"
#include "library/library.h"
#include "models/common/sound_player.h"
#include "models/common/voice.h"
#include "models/home/daily_backups.h"
#include "network/link.h"
#include "widgets/common/look/icons.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScopeGuard>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <string_view>

using namespace parlour;

namespace {

constexpr int kWrongUsage = 2;

/// Help and the version must work without a display, which QApplication would insist on.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    const bool onlyText = std::any_of(argv + 1, argv + argc, [](std::string_view word) {
        return word == "-h" || word == "--help" || word == "--help-all" || word == "--version";
    });
    return onlyText ? std::make_unique<QCoreApplication>(argc, argv) : std::make_unique<QApplication>(argc, argv);
}

int misuse(const QString& message) {
    std::fprintf(stderr, "parlour: %s See \"parlour --help\".\n", qUtf8Printable(message));
    return kWrongUsage;
}

} // namespace

int main(int argc, char** argv) {
    // On Windows a quotation mark in a link would begin further arguments, and Qt's own can load code.
    if (argc > 2 && Launcher::isLink(QString::fromUtf8(argv[1]))) {
        argc = 2;
    }
    const auto application = makeApplication(argc, argv);
    QCoreApplication::setApplicationName("parlour");
    QCoreApplication::setApplicationVersion(PARLOUR_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("Connect Four, Hangman and MLStone.");
    parser.addHelpOption();
    parser.addOption({"version", "Show the version."});
    parser.addOption({"game", "Start with connect4, hangman or mlstone.", "NAME"});
    parser.addPositionalArgument("FILE", "A saved game, a board, a deal or a word list; or a parlour:// invitation.",
                                 "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments())) {
        return misuse(parser.errorText());
    }
    if (parser.isSet("version")) {
        parser.showVersion();
    }
    parser.process(*application);

    QApplication::setApplicationDisplayName("Parlour");
    QApplication::setDesktopFileName("org.example.parlour");
    QApplication::setWindowIcon(themedIcon("parlour"));
    const auto lastWords = qScopeGuard(Link::finishGoodbyes);
    SoundPlayer player;
    Voice::usePlugin(PluginThread::besideProgram("speech"));
    Library library(dataFolder());
    library.database().commitInBackground();
    Launcher launcher(library);
    const DailyBackups backups(library);
    onStopRequest(launcher, [&launcher] { launcher.stop(); });
    QObject::connect(&launcher, &Launcher::sounded, &player, &SoundPlayer::play);
    if (parser.isSet("game") && launcher.showGame(parser.value("game")) == nullptr) {
        return misuse("--game takes connect4, hangman or mlstone.");
    }
    // Inside the loop, for a file may open a dialog, and exec() forgets a request to stop that came before it.
    QTimer::singleShot(0, &launcher, [&] {
        for (const QString& argument : parser.positionalArguments()) {
            launcher.open(argument);
        }
    });
    if (!parser.isSet("game") && parser.positionalArguments().isEmpty()) {
        launcher.resume();
    }
    return QApplication::exec();
}
