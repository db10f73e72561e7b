#pragma once

#include "engine/mlstone/deck_list.h"
#include "engine/mlstone/match.h"
#include "models/common/worker.h"

namespace parlour::mlstone {

/// The share of the points that some games gave, a tie being half a win, and Wilson's 95% interval around it.
struct BalanceScore {
    double share = 0;
    double low = 0;
    double high = 1;

    static BalanceScore of(const Tally& tally);
    /// "55% ± 10", by the interval's longer side.
    QString text() const;
};

/// Lets the computer play both sides of many games in the background.
class BalanceTest : public QObject {
    Q_OBJECT

public:
    static constexpr int kGamesOfADeal = 40;
    static constexpr int kGamesAnOpponent = 100;

    /// Where nothing is shuffled, the expert would play the same game over and over.
    static int gamesOf(const State& deal) { return deal.hasDecks() ? kGamesOfADeal : 1; }

    BalanceTest();

    /// One tally, the Player's. A side with a deck gets a new hand from all its cards for each game.
    void start(const State& deal);
    /// A tally of `deck` for each built-in deck. They take turns, and so do the seats.
    void start(const DeckList& deck, Level level);
    /// Stops, and keeps the tallies so far.
    void cancel() { m_search.cancel(); }
    /// Stops, and forgets the tallies.
    void clear();

    bool isRunning() const { return m_search.isBusy(); }
    const std::vector<Tally>& tallies() const { return m_tallies; }
    Tally total() const;

signals:
    void changed();

private:
    struct Pairing {
        State start;
        Side tested;
    };
    using Pairer = std::function<Pairing(int tally, int round, std::uint64_t seed)>;

    void run(int tallies, int rounds, Level level, const Pairer& pairer);

    std::vector<Tally> m_tallies;
    Worker m_search;
};

} // namespace parlour::mlstone
