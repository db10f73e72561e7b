#pragma once

#include "models/mlstone/activities/table_activity.h"
#include "models/mlstone/run/run_progress.h"

namespace parlour::mlstone {

/// The run between its games: who is beaten and who comes next, and the choice after a win.
class RunOverview : public TableActivity {
    Q_OBJECT

public:
    /// Without an id, it shows the person's current run, or else offers a new one.
    RunOverview(Model& model, const QString& id);

    QString kind() const override;
    Prompt prompt() const override;
    QString objectionTo(Command command) const override { return Activity::objectionTo(command); }
    QJsonObject state() const override { return {{"run", m_progress.thing.id}}; }
    bool holdsPlay() const override { return true; }

    const RunProgress& progress() const { return m_progress; }
    /// It is only looked at so far, and takes the place of the person's run when its first game is dealt.
    bool isNew() const { return m_progress.thing.id.isEmpty(); }
    bool isReadable() const { return !m_problem; }
    void offerNewRun(std::uint64_t seed);
    /// Takes a reward, unless another window has gone on with the run.
    void choose(const std::function<void(Run&)>& change);
    /// Whether the run is still as shown. If not, it is shown as it is.
    bool isUpToDate();
    void dealNextGame();

signals:
    void fightWanted();
    void newRunWanted();

private:
    void show(const RunProgress::Found& found);

    RunProgress m_progress;
    QString m_leftRun;
    std::optional<Problem> m_problem;
};

} // namespace parlour::mlstone
