#pragma once

#include "models/mlstone/activities/table_activity.h"
#include "models/mlstone/run/run_progress.h"

namespace parlour::mlstone {

/// The run between its games: the choice of a hero, of rewards and of the next boss, and the runs that are over.
class RunOverview : public TableActivity {
    Q_OBJECT

public:
    enum class View { Heroes, Run, PastRuns, Unreadable };

    /// Without an id, it shows the person's run, or else the heroes.
    RunOverview(Model& model, const QString& id);

    QString kind() const override;
    Prompt prompt() const override;
    // No game is in sight, whatever lies on the table.
    // NOLINTNEXTLINE(bugprone-parent-virtual-call)
    QString objectionTo(Command command) const override { return Activity::objectionTo(command); }
    QJsonObject state() const override { return {{"run", m_progress.thing.id}}; }
    bool holdsPlay() const override { return true; }

    View view() const { return m_view; }
    /// The one that View::Run shows.
    const RunProgress& progress() const { return m_progress; }
    const std::vector<RunProgress>& pastRuns() const { return m_past; }
    /// One beyond the hardest that the person has won.
    RunDifficulty hardestOpen() const;
    /// What a difficulty adds to the one before.
    static QString hardship(RunDifficulty difficulty);
    /// What the next win opens.
    QString goal() const;
    /// The person's best past run with a hero, in a line.
    QString bestOf(const std::string& hero) const;
    /// "Sexton, 5 of 8 beaten", and the like.
    static QString title(const RunProgress& progress);
    /// The themes of its bundles, the most taken first.
    static QString build(const Run& run);

    /// The run that the person had goes among the past ones.
    void startRun(const HeroDesign& design, RunDifficulty difficulty, std::uint64_t seed);
    void showPastRun(int index);
    /// Takes a reward, unless another window has gone on with the run.
    void choose(int option);
    /// Whether the run is still as shown. If not, it is shown as it is.
    bool isUpToDate();
    /// Whether its latest game has begun and is to be continued.
    bool hasOpenFight() const;
    /// `option` is the boss, if there is a choice.
    void dealNextGame(int option);

signals:
    void fightWanted();

private:
    void show(const RunProgress::Found& found);
    void showCurrent();
    void showHeroes();
    void showPastRuns();
    void change(const std::function<void(Run&)>& choice);
    void skip();
    void takeBack();
    Prompt choicePrompt() const;
    Prompt endPrompt() const;
    Prompt heroesPrompt() const;

    View m_view = View::Heroes;
    RunProgress m_progress;
    std::vector<RunProgress> m_past;
    std::vector<Run> m_before; ///< each choice since the last fight
    bool m_hasOpenRun = false;
    Problem m_problem;
};

} // namespace parlour::mlstone
