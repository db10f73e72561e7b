#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace parlour::mlstone {

inline constexpr int kStartingHealth = 30;
inline constexpr int kMaxCardsASide = 200;
inline constexpr int kMaxCardNumber = 1'000'000;
/// Bounds health and the turn count. It is below 2^30, where Standard ML's integers end.
inline constexpr int kMaxNumber = 1'000'000'000;

enum class Side : std::uint8_t { Player, Ai };
inline constexpr std::array kSides{Side::Player, Side::Ai};

constexpr Side other(Side side) {
    return side == Side::Player ? Side::Ai : Side::Player;
}

/// One value for each side.
template <typename T>
struct PerSide {
    T player{};
    T ai{};

    T& operator[](Side side) { return side == Side::Player ? player : ai; }
    const T& operator[](Side side) const { return side == Side::Player ? player : ai; }
    bool operator==(const PerSide&) const = default;
};

struct Card {
    int cost = 0;
    bool spell = false;
    std::string name; ///< UTF-8, or whatever bytes the file's escapes gave
    int attack = 0;
    int health = 0;

    bool operator==(const Card&) const = default;
};

struct Abilities {
    bool taunt = false;
    bool charge = false;
    bool shield = false;

    bool operator==(const Abilities&) const = default;
};

struct Creature {
    std::string name;
    int attack = 0;
    int health = 0;
    int fullHealth = 0; ///< below this the creature counts as wounded
    bool ready = true;  ///< only the side to move has creatures that are not
    bool shielded = false;

    bool operator==(const Creature&) const = default;
};

/// Everything that one side owns.
struct Camp {
    int health = kStartingHealth;
    std::vector<Card> hand;
    std::vector<Creature> creatures;
    std::optional<std::vector<Card>> deck; ///< top card first; a side without one never draws
    int fatigue = 0;                       ///< what the last draw from an empty deck cost

    bool operator==(const Camp&) const = default;
};

struct State {
    PerSide<Camp> camps;
    std::map<std::string, Abilities> abilities; ///< by card name
    Side toMove = Side::Player;
    int turn = 1;
    int energy = 1; ///< what the side to move has left

    Camp& mover() { return camps[toMove]; }
    const Camp& mover() const { return camps[toMove]; }
    /// With decks, the opposing hand and the order of both decks are hidden.
    bool hasDecks() const { return camps.player.deck || camps.ai.deck; }

    Abilities abilitiesOf(const std::string& name) const {
        const auto found = abilities.find(name);
        return found == abilities.end() ? Abilities{} : found->second;
    }

    bool operator==(const State&) const = default;
};

/// The element at a signed index: places in a hand or on the table are counted in `int`.
template <typename List>
auto& at(List& list, int index) {
    return list[static_cast<std::size_t>(index)];
}

template <typename List>
int count(const List& list) {
    return static_cast<int>(list.size());
}

} // namespace parlour::mlstone
