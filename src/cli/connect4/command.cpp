#include "cli/connect4/command.h"

#include "cli/common/command_line.h"
#include "cli/common/friend_options.h"
#include "cli/connect4/adviser.h"
#include "cli/connect4/batch.h"
#include "cli/connect4/board_options.h"
#include "cli/connect4/program_options.h"
#include "cli/connect4/terminal_game.h"
#include "engine/connect4/depth_search.h"
#include "engine/connect4/repertoire/repertoire.h"
#include "formats/connect4/board_file.h"
#include "formats/connect4/book_resource.h"
#include "formats/connect4/move_string.h"
#include "language/common/literals.h"

#include <QRandomGenerator>

#include <limits>

namespace parlour::connect4 {
namespace {

constexpr int kMostThreads = 256;
constexpr int kMostMegabytes = 1 << 20;

void addOptions(CommandLine& options) {
    options.addNumber({"d", "depth"}, "Search N single moves ahead (default 8).", "N", 1,
                      std::numeric_limits<int>::max());
    options.add({"w", "winner"}, "Find the best column by exhaustive search.");
    options.add({"v", "verbose"}, "Also print what the column is worth.");
    options.add({"m", "move"}, "Print the board after a move in column N.", "N");
    options.add({"i", "interactive"}, "Play against the computer, from FILE or an empty board.");
    options.add({"print"}, "Print the board as it was read.");
    options.add({"lines"}, "Print each line of the game as a move string, the main line first.");
    options.add({"batch"}, "Print the exact score of the move string on each line of FILE.");
    options.add({"analyze"}, "Print the worth of every column: exact, or at the depth of -d.");
    options.add({"plan"}, "Print a proved plan for the player to move, as JSON.");
    options.add({"repertoire"}, "Print a way for the first player to win from the empty 7x6 board.");
    options.add({"review"}, "Judge every move of the game: best, good or mistake.");
    options.add({"size"}, "The board for move strings, uneven columns and new games (default 7x6).", "WxH");
    options.addNumber({"threads"}, "Threads for the exhaustive search (default: every core).", "N", 1, kMostThreads);
    options.addNumber({"memory"}, "Size of the exhaustive search's table (default 128).", "MB", 1, kMostMegabytes);
    options.addNumber({"seed"}, "Make the computer's play under -i or --match repeatable.", "N", 0,
                      std::numeric_limits<quint64>::max());
    options.add({"no-book"}, "Do not use the opening book.");
    options.exclusive({"move", "interactive", "print", "lines", "batch", "review"});
    options.exclusive({"move", "interactive", "print", "lines", "analyze", "review", "plan"});
    for (const char* exact : {"winner", "batch", "review", "plan"}) {
        options.exclusive({"depth", exact});
    }
    addFriendOptions(options);
    addProgramOptions(options);
    addBoardOptions(options);
    for (const char* other : {"move", "print", "lines", "batch", "review", "analyze", "plan", "winner", "depth"}) {
        options.exclusive({other, "host", "join", "program"});
        options.exclusive({other, "host", "join", "match"});
        options.exclusive({other, "repertoire"});
    }
    for (const char* other : {"interactive", "host", "join", "program", "match", "grade"}) {
        options.exclusive({other, "repertoire"});
    }
}

std::optional<Size> sizeOf(const CommandLine& options) {
    return options.has("size") ? readSize(options.value("size")) : Size{};
}

std::optional<QString> usageError(const CommandLine& options) {
    bool isNumber = false;
    options.value("move").toInt(&isNumber);
    if (options.has("move") && !isNumber) {
        return u"--move takes the number of a column, not \"%1\"."_s.arg(options.value("move"));
    }
    if (!sizeOf(options)) {
        return u"--size takes a width and a height from 4 to 9, such as 7x6, not \"%1\"."_s.arg(options.value("size"));
    }
    if (options.has("repertoire")) {
        return options.file() || sizeOf(options) != Size{}
                   ? std::optional(QStringLiteral("The repertoire starts from the empty 7x6 board, and takes no FILE."))
                   : std::nullopt;
    }
    if (playsFriend(options) && options.file()) {
        return u"A game with a friend starts from an empty board, and takes no FILE."_s;
    }
    if (!options.file() && !options.has("interactive") && !options.has("match") && !playsFriend(options)) {
        return u"Name a FILE, or - for standard input. See \"parlour-cli connect4 --help\"."_s;
    }
    const std::optional<QString> error = boardUsageError(options);
    return error ? error : programUsageError(options);
}

SolverOptions solverOptionsOf(const CommandLine& options) {
    SolverOptions solver;
    solver.threads = options.number("threads", solver.threads);
    solver.memoryMegabytes = options.number("memory", solver.memoryMegabytes);
    solver.book = options.has("no-book") ? nullptr : builtInBook();
    return solver;
}

Adviser adviserFor(const CommandLine& options, Console& console) {
    const int depth = options.number("depth", DepthSearch::kDefaultDepth);
    Adviser adviser(console, solverOptionsOf(options), options.has("winner") ? std::nullopt : std::optional(depth));
    if (options.has("interactive")) {
        adviser.varyPlay(options.number<quint64>("seed", QRandomGenerator::global()->generate64()));
    }
    return adviser;
}

ExitStatus printMove(const Position& position, int number, Console& console) {
    const Result<Position, MoveError> next = tryMove(position, std::max(number, 0) - 1);
    if (!next) {
        return console.fail(describe(next.error(), number));
    }
    console.write(writeBoard(*next));
    return ExitStatus::Success;
}

ExitStatus printBestMove(const Position& position, bool verbose, Adviser& adviser, Console& console) {
    const std::optional<RatedMove> move = adviser.bestMove(position);
    if (!move) {
        return ExitStatus::BadInput;
    }
    console.print(verbose ? inWords(*move, position.toMove()) : QString::number(move->column + 1));
    return ExitStatus::Success;
}

ExitStatus printAnalysis(const Position& position, Adviser& adviser, Console& console) {
    for (const int column : position.legalMoves()) {
        const std::optional<int> score = adviser.score(position, column);
        if (!score) {
            return ExitStatus::BadInput;
        }
        console.print(inWords({column, Worth::ofScore(position, *score)}, position.toMove()));
    }
    return ExitStatus::Success;
}

ExitStatus printAnalysisToDepth(const Position& position, int depth, Console& console) {
    const std::vector<RatedMove> moves = DepthSearch().rateMoves(position, depth).value();
    for (const RatedMove& move : moves) {
        console.print(inWords(move, position.toMove()));
    }
    return ExitStatus::Success;
}

ExitStatus printPlan(const Position& position, Adviser& adviser, Console& console) {
    const std::optional<QString> plan = adviser.planText(position);
    if (!plan) {
        return ExitStatus::BadInput;
    }
    console.print(*plan);
    return ExitStatus::Success;
}

ExitStatus printRepertoire(Console& console) {
    QStringList lines;
    for (const auto& [moves, move] : builtInRepertoire().entries()) {
        lines << (moves.empty() ? QStringLiteral("-") : QString::fromStdString(moves)) + u' ' +
                     (move.plan ? planJson(*move.plan) : QStringLiteral(R"({"column":%1})").arg(move.column + 1));
    }
    console.print(lines.join(u'\n'));
    return ExitStatus::Success;
}

BatchAnswer batchAnswerFor(const CommandLine& options) {
    if (options.has("plan")) {
        return BatchAnswer::Plan;
    }
    return options.has("analyze") ? BatchAnswer::EveryColumn : BatchAnswer::Score;
}

ExitStatus printReview(const Line& line, Adviser& adviser, Console& console) {
    if (line.moves.empty()) {
        return console.fail("There are no moves to review. Give a move string, or a board with a \"# moves:\" line.");
    }
    constexpr std::array kVerdicts{"best", "good", "mistake"};
    const std::vector<Position> positions = line.positions();
    QStringList lines;
    // From the end, so that the table holds the later positions when the harder, earlier ones are solved.
    for (auto index = line.moves.size(); index-- > 0;) {
        const std::optional<MoveReview> review = adviser.review(positions[index], line.moves[index]);
        if (!review) {
            return ExitStatus::BadInput;
        }
        lines.prepend(u"%1 %2 %3 %4"_s.arg(index + 1)
                          .arg(review->played.column + 1)
                          .arg(kVerdicts.at(static_cast<std::size_t>(review->verdict)))
                          .arg(review->best.column + 1));
    }
    console.print(lines.join(u'\n'));
    return ExitStatus::Success;
}

ExitStatus printLines(const SavedGame& game, Console& console) {
    const Parsed<Record> record = recordOf(game);
    console.notices({}, record.notices);
    for (const QString& line : moveStringsOf(record.value)) {
        console.print(line);
    }
    return ExitStatus::Success;
}

ExitStatus runOnGame(const SavedGame& game, const CommandLine& options, Adviser& adviser, Console& console) {
    if (options.has("lines")) {
        return printLines(game, console);
    }
    const Line& line = game.line;
    const Position position = line.end();
    if (options.has("print")) {
        console.write(writeBoard(position));
        return ExitStatus::Success;
    }
    if (options.has("review")) {
        return printReview(line, adviser, console);
    }
    if (position.isOver()) {
        const std::optional<Player> winner = position.winner();
        return console.fail(winner ? u"The game is over: player %1 has won."_s.arg(playerNumber(*winner))
                                   : u"The game is over: the board is full, and it is a tie."_s);
    }
    if (options.has("program")) {
        return runProgramOn(position, options, console);
    }
    if (options.has("move")) {
        return printMove(position, options.value("move").toInt(), console);
    }
    if (options.has("interactive")) {
        const int depth = options.number("depth", DepthSearch::kDefaultDepth);
        return playOnTerminal(position, options.has("winner") ? Level::Perfect : levelNear(depth), adviser, console);
    }
    if (options.has("analyze")) {
        return options.has("depth") ? printAnalysisToDepth(position, options.number("depth", 1), console)
                                    : printAnalysis(position, adviser, console);
    }
    if (options.has("plan")) {
        return printPlan(position, adviser, console);
    }
    return printBestMove(position, options.has("verbose"), adviser, console);
}

} // namespace

ExitStatus runCommand(const QStringList& arguments, Console& console) {
    CommandLine options("connect4", "Prints a good column for the player to move, or solves, reviews or plays a game.",
                        "A board or a move string; - is standard input.");
    addOptions(options);
    if (const std::optional<ExitStatus> status = options.parse(arguments, console)) {
        return *status;
    }
    if (const std::optional<QString> error = usageError(options)) {
        return console.misuse(*error);
    }
    if (options.has("repertoire")) {
        return printRepertoire(console);
    }
    const Size size = *sizeOf(options);
    if (playsFriend(options)) {
        Match<Rules> match(Record{Position(size)}, {});
        const auto bring = [size](int /*seat*/) { return sizeText(size); };
        return playOnTerminal(match, console, friendRunner(options, Terms::of<Rules>(), bring));
    }
    if (options.has("match") || options.has("grade")) {
        return (options.has("match") ? runMatch : runGrading)(options, size, solverOptionsOf(options), console);
    }
    Adviser adviser = adviserFor(options, console);
    if (options.has("batch")) {
        return runBatch({*options.file(), size, batchAnswerFor(options)}, adviser, console);
    }
    const std::optional<SavedGame> game =
        options.file() ? readBoardFile(options, size, console) : SavedGame{Line{Position(size)}};
    return game ? runOnGame(*game, options, adviser, console) : ExitStatus::BadInput;
}

} // namespace parlour::connect4
