#pragma once

#include "models/common/worker.h"
#include "programs/connect4/trial_report.h"

namespace parlour::connect4 {

/// A match or a grading of a program, in the background. The report grows as it goes, and stays after cancel().
class ProgramTrial : public QObject {
    Q_OBJECT

public:
    ProgramTrial();

    void startMatch(const Program& program, Level level, int games);
    /// On positions that are made up for it, evenly from all stages of a game. They are the same every time.
    void startGrading(const Program& program, int positions);
    /// On the move strings of a file.
    void startGrading(const Program& program, const QString& path);
    /// Ends the program too.
    void cancel() { m_thread.cancel(); }

    bool isRunning() const { return m_thread.isBusy(); }
    int done() const { return m_done; }
    int total() const { return m_total; }
    const TrialReport& report() const { return m_report; }
    /// Why the trial stopped early, or what it skipped.
    const QString& trouble() const { return m_trouble; }

signals:
    void changed();
    /// It has run to its end, or was stopped.
    void ended();

private:
    using Request = Worker::Request;
    /// Gives a trouble, or nothing. Runs on the thread.
    using Work = std::function<QString(Trial&, const Request&)>;

    void start(const Program& program, int total, quint64 seed, const Work& work);
    void post(const Request& request, const std::function<void()>& change);
    bool grade(Trial& trial, const Request& request, const Line& line, const Result<int, QString>& column);
    bool gradeGame(Trial& trial, const Request& request, const TrialGame& game);
    /// A game or a position is done. These give the reason to stop, if there is one.
    QString count(Trial& trial, const Request& request, const QString& failure);
    QString pose(Trial& trial, const Request& request, const Program& program, const Line& line);
    QString gradeFile(Trial& trial, const Request& request, const Program& program, const QString& path);

    TrialReport m_report;
    QString m_trouble;
    int m_done = 0;
    int m_total = 0;
    Worker m_thread;
};

} // namespace parlour::connect4
