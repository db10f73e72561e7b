#include "formats/mlstone/state_reader.h"

#include "formats/mlstone/file_limits.h"
#include "formats/mlstone/lore_reader.h"
#include "language/mlstone/codes.h"

#include <algorithm>
#include <span>

namespace parlour::mlstone {
namespace {

class StateReader {
public:
    StateReader(Bindings& bindings, QString prefix) : m_bindings(bindings), m_prefix(std::move(prefix)) {}

    State read(bool withExtras) && {
        readBothLores(withExtras);
        for (const Side side : kSides) {
            readCamp(side);
        }
        m_state.energy = number("Energy", 1, 0, kMaxNumber);
        m_state.turn = std::max(m_state.energy, 1);
        if (withExtras) {
            readExtras();
        }
        if (const auto cause = whyBeyondLimits(m_state)) {
            refuse({}, *cause);
        }
        m_state.numberPieces();
        return std::move(m_state);
    }

private:
    const Datum* find(const QString& name) { return m_bindings.find(m_prefix + name); }

    int number(const QString& name, int fallback, int min, int max) {
        const Datum* datum = find(name);
        return datum != nullptr ? toNumber(*datum, m_prefix + name, min, max) : fallback;
    }

    std::span<const Datum> list(const QString& name) {
        const Datum* datum = find(name);
        return datum != nullptr ? toList(*datum, m_prefix + name) : std::span<const Datum>();
    }

    std::optional<std::vector<Card>> cards(const QString& name) {
        if (find(name) == nullptr) {
            return std::nullopt;
        }
        std::vector<Card> pile;
        for (const Datum& item : list(name)) {
            pile.push_back(toCard(item, m_prefix + name));
        }
        return pile;
    }

    void readBothLores(bool withExtras) {
        const bool withHeroes = withExtras && (find("Hero") != nullptr || find("AIHero") != nullptr);
        const Lore lore = readLore(m_bindings, m_prefix, withExtras, withHeroes);
        const auto isBound = [this](const QString& name) { return find("AI" + name) != nullptr; };
        const bool aiHasItsOwn =
            withExtras && std::ranges::any_of(QStringList{"Abilities", "Effects", "Tokens", "Pictures"}, isBound);
        const Lore aiLore = aiHasItsOwn ? readLore(m_bindings, m_prefix + "AI", true, withHeroes) : lore;
        PerSide<Hero> heroes;
        if (withHeroes) {
            heroes = {readHero(m_bindings, m_prefix, lore), readHero(m_bindings, m_prefix + "AI", aiLore)};
        }
        m_state.setLore({lore, aiLore}, heroes);
    }

    void readCamp(Side side) {
        Camp& camp = m_state.camps[side];
        camp.health = number(bindingName(side, "Health"), kStartingHealth, -kMaxNumber, kMaxNumber);
        const auto hand = cards(bindingName(side, "Hand"));
        if (!hand) {
            refuse({1, 1},
                   Bindings::tr("%1 is missing: a game needs both hands.").arg(m_prefix + bindingName(side, "Hand")));
        }
        camp.hand = *hand;
        camp.deck = cards(bindingName(side, "Deck"));

        const QString table = tableName(side);
        for (const Datum& item : list(table)) {
            const auto& fields = toTuple(item, table, "(name, attack, health)");
            const std::string& name = toText(fields[0], table + ", name");
            const int attack = toNumber(fields[1], table + ", attack", 0, kMaxCardNumber);
            const int health = toNumber(fields[2], table + ", health", 1, kMaxNumber);
            camp.creatures.push_back({name, attack, health, health, true, m_state.abilitiesOf(side, name).shield});
        }
    }

    Creature& creatureAt(Side side, const Datum& place, const QString& what) {
        auto& creatures = m_state.camps[side].creatures;
        return at(creatures, toNumber(place, m_prefix + what, 1, count(creatures)) - 1);
    }

    void readExtras() {
        m_state.energy = number("EnergyLeft", m_state.energy, 0, m_state.hasEffects() ? kMaxNumber : m_state.turn);
        const Datum* aiToMove = find("AIToMove");
        m_state.toMove = aiToMove != nullptr && toBoolean(*aiToMove, "AIToMove") ? Side::Ai : Side::Player;
        const Datum* powerUsed = find("PowerUsed");
        m_state.powerUsed = powerUsed != nullptr && toBoolean(*powerUsed, "PowerUsed");
        for (const Datum& place : list("Resting")) {
            creatureAt(m_state.toMove, place, "Resting").ready = false;
        }
        for (const Side side : kSides) {
            m_state.camps[side].fatigue = number(bindingName(side, "Fatigue"), 0, 0, kMaxNumber);
            const QString shields = bindingName(side, "SpentShields");
            for (const Datum& place : list(shields)) {
                creatureAt(side, place, shields).shielded = false;
            }
            const QString given = bindingName(side, "GivenShields");
            for (const Datum& place : list(given)) {
                creatureAt(side, place, given).shielded = true;
            }
            const QString full = bindingName(side, "FullHealth");
            for (const Datum& item : list(full)) {
                const auto& fields = toTuple(item, full, "(place, health)");
                const int health = toNumber(fields[1], full, 1, kMaxNumber);
                creatureAt(side, fields[0], full).fullHealth = health;
            }
        }
    }

    Bindings& m_bindings;
    QString m_prefix;
    State m_state;
};

} // namespace

State readState(Bindings& bindings, const QString& prefix, bool withExtras) {
    return StateReader(bindings, prefix).read(withExtras);
}

} // namespace parlour::mlstone
