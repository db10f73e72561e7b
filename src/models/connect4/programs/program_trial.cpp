#include "models/connect4/programs/program_trial.h"

#include "formats/connect4/batch_file.h"
#include "formats/connect4/book_resource.h"
#include "models/common/preferences.h"
#include "models/connect4/wording.h"

#include <QRandomGenerator>

#include <algorithm>

namespace parlour::connect4 {

ProgramTrial::ProgramTrial() {
    connect(&m_thread, &Worker::busyChanged, this, [this](bool isBusy) {
        if (!isBusy) {
            emit ended();
        }
        emit changed();
    });
}

void ProgramTrial::start(const Program& program, int total, quint64 seed, const Work& work) {
    m_thread.cancel();
    m_report = {};
    m_done = 0;
    m_total = total;
    m_trouble = program.objection();
    if (m_trouble.isEmpty()) {
        // One thread, so that the program is not timed on a machine that the judge keeps busy. The judge works beside
        // the window's solver and only asks who wins, so a small table will do.
        constexpr int kMostMegabytes = 16;
        const int megabytes = std::min(Preferences::get(settings::kSolverMegabytes), kMostMegabytes);
        const SolverOptions options{1, static_cast<std::size_t>(megabytes), builtInBook()};
        m_thread.submit([this, work, options, seed](const Request& request) {
            Trial trial(options, seed, request.stopToken());
            post(request, [this, trouble = work(trial, request)] { m_trouble = trouble; });
        });
    }
    emit changed();
}

void ProgramTrial::post(const Request& request, const std::function<void()>& change) {
    request.post([this, change] {
        change();
        emit changed();
    });
}

bool ProgramTrial::grade(Trial& trial, const Request& request, const Line& line, const Result<int, QString>& column) {
    const Result<GradedAnswer, SolveError> answer = trial.grade(line, column);
    if (answer) {
        post(request, [this, answer] { m_report.add(*answer); });
    }
    return answer.ok();
}

bool ProgramTrial::gradeGame(Trial& trial, const Request& request, const TrialGame& game) {
    Line line = game.line;
    if (!game.failure.isEmpty() && !grade(trial, request, line, game.failure)) {
        return false;
    }
    // From the end, so that the table holds the later positions when the harder, earlier ones are solved.
    while (!line.moves.empty()) {
        const int column = line.moves.back();
        line.moves.pop_back();
        if (line.end().toMove() == game.first && !grade(trial, request, line, column)) {
            return false;
        }
    }
    return true;
}

QString ProgramTrial::count(Trial& trial, const Request& request, const QString& failure) {
    post(request, [this, pace = trial.pace()] {
        m_report.pace = pace;
        ++m_done;
    });
    return trial.keepsFailing(failure)
               ? tr("Stopped, since it keeps failing in the same way. %1").arg(Program::gistOf(failure))
               : QString();
}

QString ProgramTrial::pose(Trial& trial, const Request& request, const Program& program, const Line& line) {
    const Result<int, QString> column = trial.ask(program, line.end());
    return grade(trial, request, line, column) ? count(trial, request, column ? QString() : column.error())
                                               : Wording::outOfMemory();
}

void ProgramTrial::startMatch(const Program& program, Level level, int games) {
    start(program, games, QRandomGenerator::global()->generate64(),
          [this, program, level, games](Trial& trial, const Request& request) {
              for (int number = 0; number < games; ++number) {
                  const Result<TrialGame, SolveError> game = trial.play(program, level, {}, number);
                  if (!game || !gradeGame(trial, request, *game)) {
                      return Wording::outOfMemory();
                  }
                  post(request, [this, fate = game->fate, failed = !game->failure.isEmpty()] {
                      m_report.forfeits += failed ? 1 : 0;
                      m_report.add(fate);
                  });
                  if (QString trouble = count(trial, request, game->failure); !trouble.isEmpty()) {
                      return trouble;
                  }
              }
              return QString();
          });
}

void ProgramTrial::startGrading(const Program& program, int positions) {
    start(program, positions, 1, [this, program, positions](Trial& trial, const Request& request) {
        for (int number = 0; number < positions; ++number) {
            // The stages in turn, so that a grading that is cut short has seen them all.
            constexpr std::array kFewestDiscs{6, 17, 28};
            constexpr int kSpread = 8;
            const Result<Line, SolveError> line = trial.makeQuestion(kFewestDiscs.at(number % 3) + (number % kSpread));
            if (QString trouble = line ? pose(trial, request, program, *line) : Wording::outOfMemory();
                !trouble.isEmpty()) {
                return trouble;
            }
        }
        return QString();
    });
}

void ProgramTrial::startGrading(const Program& program, const QString& path) {
    start(program, 0, 1, [this, program, path](Trial& trial, const Request& request) {
        return gradeFile(trial, request, program, path);
    });
}

QString ProgramTrial::gradeFile(Trial& trial, const Request& request, const Program& program, const QString& path) {
    const ReadResult<QString> text = readTextFile(path, kMaxBatchBytes);
    if (!text) {
        return text.error().describe();
    }
    BatchFile file(text->value, {});
    QStringList troubles = file.notices();
    std::vector<Line> lines;
    int skipped = 0;
    for (auto next = file.next(); next && !request.stopToken().stop_requested(); next = file.next()) {
        if (*next) {
            lines.push_back((*next)->value.line);
        } else if (++skipped == 1) {
            troubles << next->error().describe();
        }
    }
    if (skipped > 0) {
        troubles << tr("%n line(s) of the file could not be used.", nullptr, skipped);
    } else if (lines.empty()) {
        troubles << tr("The file has no move strings.");
    }
    QString trouble = troubles.join(u' ');
    post(request, [this, trouble, total = static_cast<int>(lines.size())] {
        m_trouble = trouble;
        m_total = total;
    });
    for (const Line& line : lines) {
        if (QString reason = pose(trial, request, program, line); !reason.isEmpty()) {
            return reason;
        }
    }
    return trouble;
}

} // namespace parlour::connect4
