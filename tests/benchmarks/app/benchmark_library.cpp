// Times start-up, a move, My Games and the statistics with an empty library and with 100,000 games, taking turns.
// Then it exports the large one, and imports that into an empty library twice.

#include "app/games.h"
#include "app/launcher.h"
#include "engine/common/random.h"
#include "language/common/literals.h"
#include "library/backup/backup.h"
#include "library/release/any_record.h"
#include "models/common/library_reader.h"
#include "models/common/preferences.h"
#include "records/connect4/record.h"
#include "widgets/home/my_games_dialog.h"
#include "widgets/home/statistics_dialog.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>

using namespace parlour;

namespace {

constexpr int kGames = 100'000;
constexpr int kRounds = 9;

void moveHomeTo(const QTemporaryDir& folder, std::optional<Library>& library) {
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    qputenv("XDG_DATA_HOME", folder.path().toUtf8());
    Preferences::instance().reload();
    library.emplace(dataFolder()).database().commitInBackground();
}

/// Whole random games, all of one person and one kind, which is the worst case for every query.
void fill(Library& library) {
    Random random(1);
    QList<Statement> change;
    for (int number = 1; number <= kGames; ++number) {
        connect4::Record game(connect4::Position(), {Participant::person(), Participant::computer("easy")});
        while (!game.state().isOver()) {
            game.append(random.pick(game.state().legalMoves()));
        }
        game.header.id = QString::number(random.next() | (1ULL << 63), 16);
        game.header.started = game.header.played = library.now().addSecs((number - kGames) * 600);
        game.header.winner = game.winnerAt(game.current);
        change += library.games().keeping(game, game.text(), {}) + Results::counting(game, library.people());
        if (number % 1000 == 0) {
            library.database().write(std::exchange(change, {}));
        }
    }
}

using Times = QMap<QString, QList<double>>;

void measure(Times& times, const QString& name, const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    times[name] << static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void showOnce(QDialog&& dialog) {
    dialog.show();
    QApplication::processEvents();
}

/// How long the window's thread is taken, and how long the answer is in coming.
template <class Work>
void measureReading(Times& times, Library& library, const QString& name, Work work) {
    LibraryReader reader(library);
    measure(times, name + ": answer", [&] {
        measure(times, name + ": pause", [&] { reader.read(work, [](const auto& /*answer*/) {}); });
        while (reader.isBusy()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    });
}

void playRound(Times& times, Library& library) {
    std::optional<Launcher> launcher;
    GameWindow* window = nullptr;
    measure(times, "start: home, then a game", [&] {
        launcher.emplace(library).showHome();
        QApplication::processEvents();
        window = launcher->showGame("connect4");
        QApplication::processEvents();
    });
    MatchBase& match = window->document().model().anyMatch();
    match.start(std::make_unique<connect4::Record>(connect4::Position()));
    for (const QChar column : u"4455663"_s) {
        measure(times, "a move", [&] { match.playCode(match.seatToMove(), column); });
    }
    measure(times, "My Games", [&] { showOnce(MyGamesDialog(Games::covers(), {}, library, window)); });
    measureReading(times, library, "a search that finds nothing",
                   [](Library& own) { return own.games().list({.search = "nothing"}, 100); });
    measureReading(times, library, "counting",
                   [](Library& own) { return own.results().statistics(kFirstPerson, "connect4"); });
    measure(times, "statistics", [&] { showOnce(StatisticsDialog(Games::covers(), "connect4", library, window)); });
}

bool carry(Library& library) {
    const QTemporaryDir folder;
    const QString file = folder.filePath("all.parlour");
    Library other(folder.filePath("other"));
    Times times;
    bool isFine = true;
    measure(times, "export", [&] { isFine = !exportBackup(library, file); });
    measure(times, "import", [&] { isFine = isFine && importBackup(other, file, recordOf).ok(); });
    measure(times, "import again", [&] { isFine = isFine && importBackup(other, file, recordOf).ok(); });
    for (const QString& name : times.keys()) {
        std::printf("%-47s %10.1f\n", qPrintable(name), times[name].first());
    }
    std::printf("The export has %lld MB.\n", QFileInfo(file).size() / 1'000'000);
    return isFine && other.games().list({}).size() >= kGames;
}

double median(QList<double> times) {
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const std::array<QTemporaryDir, 2> homes;
    std::optional<Library> library;
    moveHomeTo(homes[1], library);
    fill(*library);
    std::array<Times, 2> times;
    for (int round = 0; round < 2 * kRounds; ++round) {
        moveHomeTo(homes.at(round % 2), library);
        playRound(times.at(round % 2), *library);
    }
    std::printf("%-36s %10s %10s   (medians, ms)\n", "games in the library", "0", "100,000");
    for (const QString& name : times[0].keys()) {
        std::printf("%-36s %10.1f %10.1f\n", qPrintable(name), median(times[0][name]), median(times[1][name]));
    }
    return carry(*library) ? 0 : 1;
}
