#pragma once

#include "models/mlstone/activities/table_activity.h"
#include "models/mlstone/run/run_progress.h"

namespace parlour::mlstone {

/// A game of a run. It takes its result to the run.
class RunGame : public TableActivity {
    Q_OBJECT

public:
    static constexpr auto kKind = "run";

    RunGame(Model& model, RunProgress progress);

    /// It begins with the run's overview. The state may name a "run" by its id, and ask for the "fight" on the table.
    static Way way(Model& model);
    /// Deals the run's next game onto the table.
    static void start(Model& model, RunProgress progress);

    QString kind() const override { return kKind; }
    Role role() const override { return Role::Leader; }
    QString questionBeforeHint() const override;
    QString objectionTo(Command command) const override;
    void follow() override;

protected:
    Prompt onTurn() const override;
    Prompt atEnd() const override;

private:
    void showRun();

    RunProgress m_progress;
    int m_stage;
    bool m_knowsOfHelp; ///< the person has been told what help costs
};

} // namespace parlour::mlstone
