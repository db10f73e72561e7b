#pragma once

#include "engine/connect4/plans/referee.h"

#include <vector>

namespace parlour::connect4::plans {

/// An attack, and its game against the draft in hand. A changed draft plays the same game up to the first turn that it
/// decides otherwise, so only the rest is played again, and most games not at all.
template <typename Grid>
class Trial {
public:
    using Bits = typename Grid::Bits;
    static constexpr int kSameGame = -1;

    explicit Trial(const Attack& attack) : m_attack(attack) {}

    double weight = 1;

    [[nodiscard]] bool fails() const { return m_fails; }
    [[nodiscard]] const Attack& attack() const { return m_attack; }
    [[nodiscard]] std::vector<Turn<Bits>>& turns() { return m_turns; }

    void play(const Draft& draft, Referee<Grid>& referee) {
        m_turns.clear();
        m_fails = !referee.survives(draft, m_attack, [this](const Turn<Bits>& turn) { m_turns.push_back(turn); });
        m_isBlamed = false;
        summarise();
    }

    /// The first turn that a changed copy of the draft decides otherwise, or kSameGame.
    [[nodiscard]] int parting(const Draft& changed) const {
        const auto partners = static_cast<Bits>(changed.changedPartners());
        const auto places = static_cast<Bits>(changed.changedPlaces());
        if (((partners & m_lasts) | (places & m_byOrder)) == 0) {
            return kSameGame;
        }
        for (int index = 0; index < std::ssize(m_turns); ++index) {
            const Turn<Bits>& turn = m_turns[index];
            if (((partners & Grid::bit(turn.last)) | (places & turn.byOrder)) != 0 &&
                changed.choices(turn.last, turn.landing) != turn.choices) {
                return index;
            }
        }
        return kSameGame;
    }

    [[nodiscard]] bool beats(const Draft& changed, int parting, Referee<Grid>& referee) const {
        return parting == kSameGame ? m_fails
                                    : !referee.survivesFrom(m_turns[parting], changed, m_attack, [](const auto&) {});
    }

    /// The changed draft becomes the one in hand.
    void follow(const Draft& changed, int parting, Referee<Grid>& referee) {
        if (parting == kSameGame && (static_cast<Bits>(changed.changedPartners()) & m_lasts) == 0) {
            return;
        }
        if (parting != kSameGame) {
            const Turn<Bits> from = m_turns[parting];
            m_turns.resize(parting);
            m_fails = !referee.survivesFrom(from, changed, m_attack,
                                            [this](const Turn<Bits>& turn) { m_turns.push_back(turn); });
            m_isBlamed = false;
        }
        // The same move may now be made for another reason.
        for (Turn<Bits>& turn : m_turns) {
            turn.byOrder = changed.answer(turn.last, turn.landing) == 0 ? turn.landing : 0;
        }
        summarise();
    }

    /// Ends a failing game at the move that threw the goal away. Asking from the end spares the solver the early
    /// positions, which are its costliest.
    void blame(Referee<Grid>& referee) {
        if (m_isBlamed || m_turns.empty()) {
            return;
        }
        const auto spoils = [&](std::size_t index) { return referee.spoils(m_turns[index], m_turns[index].chosen); };
        std::size_t mistake = m_turns.size() - 1;
        while (mistake > 0 && spoils(mistake - 1)) {
            --mistake;
        }
        m_turns.resize(mistake + 1);
        summarise();
        m_isBlamed = true;
    }

private:
    void summarise() {
        m_lasts = m_byOrder = 0;
        for (const Turn<Bits>& turn : m_turns) {
            m_lasts |= Grid::bit(turn.last);
            m_byOrder |= turn.byOrder;
        }
    }

    Bits m_lasts = 0;   ///< Of all turns.
    Bits m_byOrder = 0; ///< Of all turns.
    bool m_fails = false;
    bool m_isBlamed = false;
    std::vector<Turn<Bits>> m_turns;
    Attack m_attack;
};

} // namespace parlour::connect4::plans
