#include "models/mlstone/decks/balance_test.h"

#include "engine/common/confidence.h"
#include "engine/common/random.h"
#include "engine/mlstone/decks.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

State dealtAnew(State state, std::uint64_t seed) {
    Random random(seed);
    for (const Side side : kSides) {
        Camp& camp = state.camps[side];
        if (!camp.deck) {
            continue;
        }
        std::vector<Card> cards = camp.hand;
        cards.insert(cards.end(), camp.deck->begin(), camp.deck->end());
        // So that it makes no difference which cards began in the hand.
        std::ranges::sort(cards, {}, [](const Card& card) {
            return std::tie(card.name, card.cost, card.spell, card.attack, card.health);
        });
        random.shuffle(cards);
        const auto firstInDeck = cards.begin() + count(camp.hand);
        camp.hand.assign(cards.begin(), firstInDeck);
        camp.deck.emplace(firstInDeck, cards.end());
    }
    state.numberPieces();
    return state;
}

} // namespace

BalanceScore BalanceScore::of(const Tally& tally) {
    if (tally.games() == 0) {
        return {};
    }
    const double share = (tally.wins + (tally.ties / 2.0)) / tally.games();
    const auto [low, high] = wilsonInterval(share, tally.games());
    return {share, low, high};
}

QString BalanceScore::text() const {
    return BalanceTest::tr("%1% ± %2").arg(qRound(share * 100)).arg(qRound(std::max(share - low, high - share) * 100));
}

BalanceTest::BalanceTest() {
    connect(&m_search, &Worker::busyChanged, this, &BalanceTest::changed);
}

void BalanceTest::start(const State& deal) {
    run(1, gamesOf(deal), Level::Expert, [deal](int /*tally*/, int /*round*/, std::uint64_t seed) {
        return Pairing{dealtAnew(deal, seed), Side::Player};
    });
}

void BalanceTest::start(const DeckList& deck, Level level) {
    run(count(builtInDecks()), kGamesAnOpponent, level, [deck](int tally, int round, std::uint64_t seed) {
        const DeckList& opponent = builtInDecks()[static_cast<std::size_t>(tally)];
        return round % 2 == 0 ? Pairing{dealGame(deck, opponent, seed), Side::Player}
                              : Pairing{dealGame(opponent, deck, seed), Side::Ai};
    });
}

void BalanceTest::run(int tallies, int rounds, Level level, const Pairer& pairer) {
    m_tallies.assign(static_cast<std::size_t>(tallies), {});
    m_search.submit([this, tallies, rounds, level, pairer](const Worker::Request& request) {
        Random random(1);
        for (int game = 0; game < tallies * rounds; ++game) {
            const int place = game % tallies;
            const Pairing pairing = pairer(place, game / tallies, random.next());
            const Outcome result = playOut(pairing.start, {level, level}, random.next(), request.stopToken());
            if (request.stopToken().stop_requested()) {
                return;
            }
            const bool isWon = result == (pairing.tested == Side::Player ? Outcome::PlayerWon : Outcome::AiWon);
            request.post([this, place, result, isWon] {
                Tally& tally = at(m_tallies, place);
                int& decided = isWon ? tally.wins : tally.losses;
                ++(result == Outcome::Tie ? tally.ties : decided);
                emit changed();
            });
        }
    });
    emit changed();
}

void BalanceTest::clear() {
    cancel();
    m_tallies.clear();
    emit changed();
}

Tally BalanceTest::total() const {
    Tally sum;
    for (const Tally& tally : m_tallies) {
        sum = {sum.wins + tally.wins, sum.ties + tally.ties, sum.losses + tally.losses};
    }
    return sum;
}

} // namespace parlour::mlstone
