#include "engine/mlstone/events.h"
#include "engine/mlstone/hidden_cards.h"
#include "records/mlstone/record.h"

#include <algorithm>
#include <set>

// What a seat may see of a game with decks.

namespace parlour::mlstone {
namespace {

/// A side's cards in any line of a game, by their place in its first hand and then its deck.
struct Exposure {
    std::set<int> played;
    int drawn = 0;
};

Exposure exposureOf(const Record& record, Side side) {
    const auto& hand = record.start().camps[side].hand;
    Exposure exposure;
    for (const NodeId end : record.tree.lineEnds()) {
        std::map<PieceId, int> places;
        State state = record.start();
        state.numberPieces();
        for (const Card& card : state.camps[side].hand) {
            places.emplace(card.id, count(places));
        }
        std::vector<Event> events;
        for (const Action& action : record.tree.movesTo(end)) {
            advance(state, action, &events);
        }
        for (const Event& event : events) {
            if (event.piece.side == side && event.kind == Event::Kind::Drew) {
                places.emplace(event.piece.id, count(places));
            } else if (event.piece.side == side &&
                       (event.kind == Event::Kind::Played || event.kind == Event::Kind::Cast)) {
                exposure.played.insert(places.at(event.piece.id));
            }
        }
        exposure.drawn = std::max(exposure.drawn, count(places) - count(hand));
    }
    return exposure;
}

void blankUnplayed(Camp& camp, const Exposure& exposure) {
    int place = 0;
    const auto blank = [&](std::vector<Card>& cards) {
        for (Card& card : cards) {
            if (!exposure.played.contains(place++)) {
                card = {0, true, "?", 0, 0, card.id};
            }
        }
    };
    blank(camp.hand);
    if (camp.deck) {
        blank(*camp.deck);
    }
}

void copyLore(const std::string& name, const Lore& from, Lore& to) {
    const auto traits = from.traits.find(name);
    if (traits == from.traits.end() || !to.traits.insert(*traits).second) {
        return;
    }
    for (const CardEffect& effect : traits->second.effects) {
        if (effect.what == What::Summon) {
            to.tokens.emplace(effect.token, from.tokens.at(effect.token));
            copyLore(effect.token, from, to);
        }
    }
}

/// The rules of the cards that are there. Those of a hidden card would give its name away.
Lore loreInSight(const State& state, Side side) {
    const Lore all = state.loreOf(side);
    const Camp& camp = state.camps[side];
    Lore lore;
    const auto copy = [&](const auto& pieces) {
        for (const auto& piece : pieces) {
            copyLore(piece.name, all, lore);
        }
    };
    for (const CardEffect& effect : state.hero(side).effects()) {
        if (effect.what == What::Summon) {
            lore.tokens.emplace(effect.token, all.tokens.at(effect.token));
            copyLore(effect.token, all, lore);
        }
    }
    copy(camp.hand);
    copy(camp.creatures);
    copy(camp.deck.value_or(std::vector<Card>{}));
    return lore;
}

} // namespace

State Duel::viewOf(const State& state, int seat) {
    return mlstone::seenBy(state, sideIn(seat));
}

Record Duel::seenBy(const Record& record, int seat) {
    if (record.header.winner || !record.start().hasDecks()) {
        return record;
    }
    const Side own = sideIn(seat);
    State start = record.start();
    if (auto& deck = start.camps[own].deck) {
        std::ranges::sort(std::span(*deck).subspan(exposureOf(record, own).drawn), {}, &Card::name);
    }
    blankUnplayed(start.camps[other(own)], exposureOf(record, other(own)));
    start.setLore({loreInSight(start, Side::Player), loreInSight(start, Side::Ai)}, start.heroes());

    Record seen(std::move(start), {}, {0, record.details.cards});
    seen.header = record.header;
    std::map<NodeId, NodeId> here{{kRoot, kRoot}};
    for (const NodeId node : record.tree.inOrder()) {
        if (node != kRoot) {
            here[node] = seen.add(here[record.tree.parent(node)], record.tree.move(node)).value();
        }
    }
    seen.lineEnd = here[record.lineEnd];
    seen.current = here[record.current];
    return seen;
}

} // namespace parlour::mlstone
