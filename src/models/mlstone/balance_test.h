#pragma once

#include "engine/mlstone/match.h"
#include "models/common/search_thread.h"

namespace parlour::mlstone {

/// Lets the expert play a deal against itself in the background.
class BalanceTest : public QObject {
    Q_OBJECT

public:
    static constexpr int kGames = 40;

    BalanceTest();

    void start(const State& deal);
    /// Stops, and keeps the tally so far.
    void cancel() { m_search.cancel(); }
    /// Stops, and forgets the tally.
    void clear();

    bool isRunning() const { return m_search.isBusy(); }
    /// The Player's results.
    const Tally& tally() const { return m_tally; }

signals:
    void changed();

private:
    Tally m_tally;
    SearchThread m_search;
};

} // namespace parlour::mlstone
