#include "models/mlstone/balance_test.h"

#include "engine/mlstone/decks.h"

namespace parlour::mlstone {

BalanceTest::BalanceTest() {
    connect(&m_search, &SearchThread::busyChanged, this, &BalanceTest::changed);
}

void BalanceTest::start(const State& deal) {
    clear();
    m_search.submit([this, deal](const SearchThread::Request& request) {
        const auto report = [&](const Tally& tally) {
            request.post([this, tally] {
                m_tally = tally;
                emit changed();
            });
        };
        const auto dealer = [&](std::uint64_t seed) { return withDecksShuffled(deal, seed); };
        measureBalance(dealer, Level::Expert, kGames, 1, report, request.stopToken());
    });
}

void BalanceTest::clear() {
    cancel();
    m_tally = {};
    emit changed();
}

} // namespace parlour::mlstone
