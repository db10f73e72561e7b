#pragma once

#include "models/mlstone/activity.h"
#include "models/mlstone/run/run_progress.h"

namespace parlour::mlstone {

/// A game of a run. It takes its result to the run.
class RunGame : public Activity {
    Q_OBJECT

public:
    RunGame(Model& model, RunProgress progress);

    /// Deals the run's next game onto the table.
    static void start(Model& model, RunProgress progress);
    QString rivalName() const;

    void follow() override;

protected:
    Guidance onTurn() const override;
    Guidance atEnd() const override;

private:
    RunProgress m_progress;
    int m_stage;
};

} // namespace parlour::mlstone
