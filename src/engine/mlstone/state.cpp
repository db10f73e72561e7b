#include "engine/mlstone/state.h"

namespace parlour::mlstone {

Traits State::traitsOf(Side side, const std::string& name) const {
    Traits traits = rulebook.traitsOf(side, name);
    traits.abilities = abilitiesOf(side, name);
    return traits;
}

Lore State::loreOf(Side side) const {
    Lore lore = rulebook.lore(side);
    for (const auto& [name, shared] : abilities) {
        if (shared != Abilities{}) {
            lore.traits[name].abilities = abilitiesOf(side, name);
        }
    }
    return lore;
}

void State::setLore(PerSide<Lore> lore, PerSide<Hero> newHeroes) {
    const auto dropEmpty = [](Lore& part) {
        std::erase_if(part.traits, [](const auto& entry) { return entry.second == Traits{}; });
    };
    dropEmpty(lore.player);
    dropEmpty(lore.ai);
    abilities.clear();
    if (lore.player == lore.ai) {
        for (auto& [name, traits] : lore.player.traits) {
            if (traits.abilities != Abilities{}) {
                abilities[name] = std::exchange(traits.abilities, {});
            }
        }
        dropEmpty(lore.player);
        lore.ai = lore.player;
    }
    rulebook = Rulebook(std::move(lore), std::move(newHeroes));
}

void State::numberPieces() {
    const auto number = [this](auto& pieces) {
        for (auto& piece : pieces) {
            piece.id = piece.id == kNoPiece ? nextId++ : piece.id;
        }
    };
    for (const Side side : kSides) {
        number(camps[side].hand);
        number(camps[side].creatures);
    }
}

} // namespace parlour::mlstone
