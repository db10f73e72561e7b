#include "programs/connect4/program.h"

#include "formats/connect4/board_file.h"
#include "formats/connect4/move_string.h"
#include "language/common/printable.h"
#include "programs/connect4/command_words.h"
#include "programs/connect4/process_group.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <algorithm>

namespace parlour::connect4 {
namespace {

constexpr qsizetype kMostOutput = 1 << 16;
constexpr qsizetype kErrorsShown = 2000;

struct ProgramRun {
    enum class End { Exited, Crashed, NotStarted, TimedOut, Flooded, Cancelled };

    End end = End::Exited;
    int status = 0;
    QByteArray output = {};
    QByteArray errors = {}; ///< Only their end.
};

ProgramRun runProgram(const QStringList& words, std::chrono::seconds limit, const std::stop_token& stop) {
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    ProcessGroup group;
    if (!group.start(process, words)) {
        return {ProgramRun::End::NotStarted, 0, {}, process.errorString().toUtf8()};
    }
    const QDeadlineTimer deadline(limit);
    ProgramRun run;
    for (bool isRunning = true; isRunning && run.end == ProgramRun::End::Exited;) {
        constexpr int kSliceMs = 10;
        process.waitForFinished(kSliceMs);
        isRunning = process.state() != QProcess::NotRunning;
        run.output += process.readAllStandardOutput();
        run.errors = (run.errors + process.readAllStandardError().right(kErrorsShown)).right(kErrorsShown);
        if (run.output.size() > kMostOutput) {
            run.end = ProgramRun::End::Flooded;
        } else if (isRunning && (stop.stop_requested() || deadline.hasExpired())) {
            run.end = stop.stop_requested() ? ProgramRun::End::Cancelled : ProgramRun::End::TimedOut;
        }
    }
    process.kill();
    process.waitForFinished();
    if (run.end == ProgramRun::End::Exited && process.exitStatus() == QProcess::CrashExit) {
        run.end = ProgramRun::End::Crashed;
    }
    run.status = process.exitCode();
    if (run.errors.size() == kErrorsShown) {
        // From the start of a line.
        run.errors = run.errors.mid(run.errors.chopped(1).indexOf('\n') + 1);
    }
    return run;
}

QString failureOf(const ProgramRun& run, int seconds) {
    switch (run.end) {
    case ProgramRun::End::Exited:
        return run.status == 0 ? QString() : Program::tr("The program failed with exit status %1.").arg(run.status);
    case ProgramRun::End::Crashed:
        return Program::tr("The program crashed.");
    case ProgramRun::End::NotStarted:
        return Program::tr("The program could not be started.");
    case ProgramRun::End::TimedOut:
        return Program::tr("The program ran past its time limit of %1 s.").arg(seconds);
    case ProgramRun::End::Flooded:
        return Program::tr("The program printed more than 64 KiB.");
    case ProgramRun::End::Cancelled:
        break;
    }
    return Program::tr("The program was stopped.");
}

} // namespace

QString Program::objection() const {
    const QString file = commandWords(command).value(0);
    if (file.isEmpty()) {
        return command.trimmed().isEmpty() ? tr("The command is empty.") : tr("A quote in the command is not closed.");
    }
    // Windows finds "solver.exe" by the name "solver".
    const QFileInfo named(file);
    const bool hasFolder = named.fileName() != file;
    const QString found = hasFolder ? QStandardPaths::findExecutable(named.fileName(), {named.absolutePath()})
                                    : QStandardPaths::findExecutable(file);
    const QFileInfo info(found.isEmpty() && hasFolder ? file : found);
    if (!info.isFile()) {
        return tr("The program “%1” was not found.").arg(printable(file));
    }
    return info.isExecutable()
               ? QString()
               : tr("“%1” is not executable. Put its interpreter, such as python3, before it.").arg(printable(file));
}

/// The first word of the last line, so that a program may print its thoughts first and a score after.
Result<int, QString> Program::columnIn(const QString& output, const Position& position) {
    const QString line = output.trimmed().section(u'\n', -1).simplified();
    bool isNumber = false;
    const int number = line.section(u' ', 0, 0).toShort(&isNumber);
    if (!isNumber) {
        constexpr int kLongestQuote = 60;
        return line.isEmpty()
                   ? tr("The program printed nothing.")
                   : tr("The program printed “%1”, which is not a column.").arg(printable(line.left(kLongestQuote)));
    }
    const Result<Position, MoveError> next = tryMove(position, number - 1);
    if (!next) {
        return tr("The program’s move is illegal. %1").arg(describe(next.error(), number)) +
               (number == 0 ? u' ' + tr("Columns count from 1.") : QString());
    }
    return number - 1;
}

QString Program::gistOf(const QString& failure) {
    const QStringList lines = failure.split(u'\n', Qt::SkipEmptyParts);
    if (lines.size() < 2) {
        return failure;
    }
    // A traceback indents its frames, whether they come before the error, as in Python, or after it, as in Java.
    const auto last =
        std::find_if(lines.rbegin(), lines.rend() - 1, [](const QString& line) { return !line[0].isSpace(); });
    return lines.first() + u' ' + (last == lines.rend() - 1 ? lines.last() : *last).simplified();
}

Result<int, QString> Program::choose(const Position& position, const std::stop_token& stop) const {
    if (QString cause = objection(); !cause.isEmpty()) {
        return cause;
    }
    // Not a QTemporaryFile, which stays open: on Windows many programs could not read it then.
    const QTemporaryDir folder(QDir::temp().filePath("parlour"));
    const QString board = QDir::toNativeSeparators(folder.filePath("board.txt"));
    QFile file(board);
    if (!file.open(QIODevice::WriteOnly) || file.write(writeBoard(position).toUtf8()) < 0 || !file.flush()) {
        return tr("The board file for the program could not be written (%1).")
            .arg(folder.isValid() ? file.errorString() : folder.errorString());
    }
    file.close();
    const ProgramRun run = runProgram(commandWords(command) << board, std::chrono::seconds(seconds), stop);
    const QString failure = failureOf(run, seconds);
    Result<int, QString> column = failure.isEmpty() ? columnIn(QString::fromUtf8(run.output), position) : failure;
    // The file's name differs from run to run, which would make equal failures look different.
    const QString errors =
        printableLines(QString::fromUtf8(run.errors).trimmed().replace("\r\n", "\n").replace(board, "BOARD"));
    if (column || errors.isEmpty()) {
        return column;
    }
    return column.error() + u'\n' + errors;
}

} // namespace parlour::connect4
