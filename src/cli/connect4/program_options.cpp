#include "cli/connect4/program_options.h"

#include "cli/common/terminal_match.h"
#include "cli/connect4/batch.h"
#include "cli/connect4/terminal_game.h"
#include "formats/connect4/move_string.h"
#include "language/common/literals.h"
#include "programs/connect4/command_words.h"
#include "programs/connect4/trial_report.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace parlour::connect4 {
namespace {

constexpr int kUsualGames = 10;
constexpr int kMostGames = 1'000'000;
constexpr auto kNoMemoryForTrial = "There is not enough memory for the search. Give it less with --memory.";

Program programOf(const CommandLine& options) {
    return {options.value("program"), options.number("time-limit", Program::kUsualSeconds)};
}

std::vector<Contestant> contestantsOf(const CommandLine& options) {
    std::vector<Contestant> contestants;
    for (const QString& word : options.value("match").toLower().split(u',')) {
        if (const std::optional<Level> level = levelNamed(word.trimmed())) {
            contestants.emplace_back(*level);
        } else if (word.trimmed() == u"program") {
            contestants.emplace_back(programOf(options));
        } else {
            return {};
        }
    }
    return contestants;
}

QString fateInWords(Fate fate) {
    return QStringList{"loss", "tie", "win"}.at(static_cast<int>(fate));
}

} // namespace

void addProgramOptions(CommandLine& options) {
    options.add({"program"}, "Your own solver: it is given a board file's path, and prints a column.", "COMMAND");
    options.addNumber({"time-limit"}, "Seconds that the program has for a move (default 10).", "S", 1,
                      Program::kMostSeconds);
    options.add({"match"}, "Let two levels, or \"program\", play each other; prints A's wins, ties and losses.", "A,B");
    options.addNumber({"games"}, "The number of games of --match (default 10).", "N", 1, kMostGames);
    options.add({"grade"}, "Put each move string of FILE to the program; prints its wrong answers and its score.");
    options.exclusive({"match", "grade", "interactive"});
}

std::optional<QString> programUsageError(const CommandLine& options) {
    if (options.has("match") && contestantsOf(options).size() != 2) {
        return u"--match takes two of beginner, easy, medium, hard, expert, perfect and program, such as easy,hard."_s;
    }
    if (options.has("match") && options.file()) {
        return u"--match starts from an empty board, and takes no FILE."_s;
    }
    if (options.has("games") && !options.has("match")) {
        return u"--games belongs to --match."_s;
    }
    const bool needsProgram = options.has("grade") || options.has("time-limit") ||
                              options.value("match").contains(u"program", Qt::CaseInsensitive);
    if (needsProgram && !options.has("program")) {
        return u"Name the program's command with --program."_s;
    }
    return std::nullopt;
}

ExitStatus runMatch(const CommandLine& options, Size size, const SolverOptions& solver, Console& console) {
    if (const QString cause = programOf(options).objection(); options.has("program") && !cause.isEmpty()) {
        return console.fail(cause);
    }
    const std::vector<Contestant> contestants = contestantsOf(options);
    const int games = options.number("games", kUsualGames);
    Trial trial(solver, options.number<quint64>("seed", QRandomGenerator::global()->generate64()));
    TrialReport report;
    for (int game = 0; game < games; ++game) {
        console.progress(u"Game %1 of %2"_s.arg(game + 1).arg(games));
        const Result<TrialGame, SolveError> played = trial.play(contestants[0], contestants[1], size, game);
        if (!played) {
            return console.fail(kNoMemoryForTrial);
        }
        if (!played->failure.isEmpty()) {
            const QString moves = writeMoveString(played->line.moves);
            console.notice(u"Game %1, %2: %3"_s.arg(
                QString::number(game + 1), moves.isEmpty() ? "at the start" : "after " + moves, played->failure));
        }
        report.add(played->fate);
    }
    console.print(
        u"%1 %2 %3"_s.arg(report.count(Fate::Win)).arg(report.count(Fate::Tie)).arg(report.count(Fate::Loss)));
    return ExitStatus::Success;
}

ExitStatus runGrading(const CommandLine& options, Size size, const SolverOptions& solver, Console& console) {
    const Program program = programOf(options);
    if (const QString cause = program.objection(); !cause.isEmpty()) {
        return console.fail(cause);
    }
    Trial trial(solver, 0);
    int right = 0;
    int total = 0;
    const ExitStatus status =
        forEachPosition(*options.file(), size, console, [&](const QString& moves, const Position& position) {
            console.progress(u"%1 right of %2"_s.arg(right).arg(total));
            const Result<GradedAnswer, SolveError> answer = trial.grade({position}, program.choose(position));
            if (!answer) {
                console.notice(kNoMemoryForTrial);
                return false;
            }
            ++total;
            if (answer->isRight()) {
                ++right;
            } else if (answer->column) {
                console.print(u"%1 %2 %3 %4"_s.arg(moves, QString::number(*answer->column + 1),
                                                   fateInWords(answer->before), fateInWords(answer->after)));
            } else {
                console.print(moves + " - " + fateInWords(answer->before) + " failed");
                console.notice(moves + ": " + answer->column.error());
            }
            return true;
        });
    if (total > 0 || status == ExitStatus::Success) {
        console.print(u"%1/%2"_s.arg(right).arg(total));
    }
    return status;
}

ExitStatus runProgramOn(const Position& position, const CommandLine& options, Console& console) {
    const Program program = programOf(options);
    if (!options.has("interactive")) {
        const Result<int, QString> column = program.choose(position);
        if (!column) {
            return console.fail(column.error());
        }
        console.print(QString::number(*column + 1));
        return ExitStatus::Success;
    }
    const Participant other{Participant::Kind::Program,
                            tidiedName(QFileInfo(commandWords(program.command).value(0)).fileName())};
    return playOnTerminal(position, other, [&program](const Position& view) { return program.choose(view); }, console);
}

} // namespace parlour::connect4
