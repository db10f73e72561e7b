// Times the exact solver on a file of positions, beside any other solver. See docs/internals/solver.md.

#include "engine/common/random.h"
#include "engine/connect4/exact/solver.h"
#include "formats/connect4/book_resource.h"
#include "formats/connect4/move_string.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <sys/resource.h>

using namespace parlour::connect4;

namespace {

struct Case {
    QByteArray moves;
    Position position;
    std::optional<int> score;
};

struct Run {
    std::vector<int> scores;
    double cpuSeconds = 0;
    double wallSeconds = 0;
    std::optional<std::uint64_t> nodes;
};

double cpuSeconds(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
}

Case parseCase(const QByteArray& line, Size size) {
    const QList<QByteArray> fields = line.simplified().split(' ');
    Case result{fields[0] == "-" ? QByteArray() : fields[0], Position(size), std::nullopt};
    for (const char move : result.moves) {
        if (result.position.isOver() || !result.position.canPlay(move - '1')) {
            throw std::runtime_error("not a game: " + fields[0].toStdString());
        }
        result.position = result.position.played(move - '1');
    }
    if (fields.size() > 1) {
        result.score = fields[1].toInt();
    }
    return result;
}

std::vector<Case> readCases(const QString& path, Size size, std::size_t most) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("cannot read " + path.toStdString());
    }
    std::vector<Case> cases;
    for (const QByteArray& line : file.readAll().split('\n')) {
        if (!line.trimmed().isEmpty() && cases.size() < most) {
            cases.push_back(parseCase(line, size));
        }
    }
    return cases;
}

bool canWinAtOnce(const Position& position) {
    return std::ranges::any_of(position.legalMoves(), [&](int column) { return position.winsWith(column); });
}

/// Each move leaves no win at once, and a column is the likelier the nearer it is to the centre.
std::vector<Case> randomCases(Size size, int discs, std::size_t count) {
    parlour::Random random(1);
    std::vector<Case> cases;
    for (Case game{{}, Position(size), {}}; cases.size() < count;) {
        std::vector<int> lots;
        for (const int column : game.position.legalMoves()) {
            if (!canWinAtOnce(game.position.played(column))) {
                lots.insert(lots.end(), 1 + std::min(column, size.width - 1 - column), column);
            }
        }
        if (game.position.discCount() == discs) {
            cases.push_back(game);
        } else if (!lots.empty()) {
            const int column = random.pick(lots);
            game = {game.moves + static_cast<char>('1' + column), game.position.played(column), {}};
            continue;
        }
        game = {{}, Position(size), {}};
    }
    return cases;
}

Run runOurs(const std::vector<Case>& cases, SolverOptions options) {
    Run run;
    const double before = cpuSeconds(RUSAGE_SELF);
    QElapsedTimer timer;
    timer.start();
    Solver solver(options);
    for (const Case& one : cases) {
        const auto score = solver.score(one.position);
        if (!score.ok()) {
            throw std::runtime_error("not enough memory");
        }
        run.scores.push_back(score.value());
    }
    run.cpuSeconds = cpuSeconds(RUSAGE_SELF) - before;
    run.wallSeconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    run.nodes = solver.nodes();
    return run;
}

Run runPeer(const std::vector<Case>& cases, const QString& command) {
    Run run;
    const double before = cpuSeconds(RUSAGE_CHILDREN);
    QElapsedTimer timer;
    timer.start();
    QProcess peer;
    peer.startCommand(command);
    for (const Case& one : cases) {
        peer.write(one.moves + '\n');
    }
    peer.closeWriteChannel();
    if (!peer.waitForFinished(-1) || peer.exitStatus() != QProcess::NormalExit || peer.exitCode() != 0) {
        throw std::runtime_error("failed: " + command.toStdString());
    }
    run.cpuSeconds = cpuSeconds(RUSAGE_CHILDREN) - before;
    run.wallSeconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    for (const Case& one : cases) {
        const QByteArray answer = peer.readLine().mid(one.moves.size()).simplified();
        run.scores.push_back(answer.isEmpty() ? -one.position.size().area() : answer.split(' ')[0].toInt());
    }
    static const QRegularExpression nodes(QStringLiteral(R"(nodes (\d+))"));
    if (const auto match = nodes.match(QString::fromUtf8(peer.readAllStandardError())); match.hasMatch()) {
        run.nodes = match.captured(1).toULongLong();
    }
    return run;
}

/// Returns the number of scores that differ from the file's, or from ours where the file has none.
int report(const QString& name, const Run& run, const Run& ours, const std::vector<Case>& cases) {
    int wrong = 0;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        wrong += run.scores[i] != cases[i].score.value_or(ours.scores[i]) ? 1 : 0;
    }
    std::printf("%9.3f %9.3f %12s %7.2f %6d  %s\n", run.cpuSeconds, run.wallSeconds,
                run.nodes ? std::to_string(*run.nodes).c_str() : "-", run.cpuSeconds / ours.cpuSeconds, wrong,
                qPrintable(name));
    std::fflush(stdout);
    return wrong;
}

int benchmark(const QCommandLineParser& parser) {
    const std::optional<Size> size = readSize(parser.value("size"));
    if (!size) {
        throw std::runtime_error("no such size");
    }
    const std::size_t count = parser.value("first").toULongLong();
    const int discs = std::clamp(parser.value("discs").toInt(), 0, size->area() / 2);
    const auto cases = parser.isSet("discs") ? randomCases(*size, discs, count)
                                             : readCases(parser.positionalArguments()[0], *size, count);
    std::printf("%zu positions\n%9s %9s %12s %7s %6s\n", cases.size(), "CPU s", "wall s", "nodes", "ratio", "wrong");
    const Run ours = runOurs(cases, {parser.value("threads").toInt(), parser.value("memory").toULongLong(),
                                     parser.isSet("book") ? builtInBook() : nullptr});
    int wrong = report("Parlour", ours, ours, cases);
    for (const QString& peer : parser.values("peer")) {
        wrong += report(peer, runPeer(cases, peer), ours, cases);
    }
    return wrong == 0 ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("FILE", "A line for each position: MOVES (- for none), and its SCORE if known.");
    parser.addOptions({
        {"peer", "Reads MOVES lines and writes MOVES SCORE lines; may write 'nodes N' to standard error.", "COMMAND"},
        {"first", "Use only this many positions.", "N", "1000"},
        {"discs", "Instead of FILE: seeded positions with this many discs.", "N"},
        {"size", "The board.", "WxH", "7x6"},
        {"threads", "Our threads.", "N", "1"},
        {"memory", "Our table.", "MB", "64"},
        {"book", "Use our opening book."},
    });
    parser.process(application);
    if (parser.positionalArguments().size() != (parser.isSet("discs") ? 0 : 1)) {
        parser.showHelp(2);
    }
    try {
        return benchmark(parser);
    } catch (const std::runtime_error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
