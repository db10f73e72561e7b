#pragma once

#include "engine/mlstone/deck_list.h"
#include "engine/mlstone/opponent.h"
#include "language/mlstone/viewpoint.h"
#include "records/common/game_record.h"

#include <QCoreApplication>

namespace parlour::mlstone {

constexpr int seatOf(Side side) {
    return side == Side::Player ? 0 : 1;
}

constexpr Side sideIn(int seat) {
    return seat == 0 ? Side::Player : Side::Ai;
}

Participant computerAt(Level level);
/// Nothing for anyone but the computer at a level that it knows.
std::optional<Level> levelOf(const Participant& participant);

/// Whether two people take turns at this screen.
bool sharesScreen(const GameHeader& header);
/// For whoever is at this computer, without names. Of two people, the one on `acting` sits at the bottom.
Viewpoint viewpointOf(const GameHeader& header, Side acting);

/// MLStone's rules, as the code that all games share asks for them.
struct Duel {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::Duel)

public:
    using State = mlstone::State;
    using Move = Action;
    using Record = GameRecord<Duel>;

    struct Details {
        std::uint64_t seed = 0;      ///< of the computer's choices
        PerSide<QString> cards = {}; ///< the name of each side's deck, or of the deal; empty for a deal made by hand

        bool operator==(const Details&) const = default;
    };

    static constexpr auto kGame = "mlstone";
    /// Among Details::cards, the deck that a run has built.
    static constexpr auto kRunDeck = "run";
    static constexpr int kInviterSeat = 0;

    static Result<State, QString> apply(const State& state, const Action& action);
    static int seatToMove(const State& state) { return seatOf(state.toMove); }
    static std::optional<Winner> winner(const State& state);
    /// For the computer, which knows what cards each side brought, but not where the unseen ones are.
    static State viewOf(const State& state, int seat);
    /// For someone elsewhere: until the game has ended, the other side's cards are blanks unless they were played.
    static Record seenBy(const Record& record, int seat);
    static QString code(const Action& action);
    static std::optional<Action> moveOf(const QString& code);
    static ReadResult<Record> read(const QString& text);
    static QString write(const Record& record);
    static QString caption(const Record& record);
    static QString material(const Record& record, int seat) { return record.details.cards[sideIn(seat)]; }

    /// A new game between two decks.
    static Record deal(const PerSide<DeckList>& decks, const Seats& seats, std::uint64_t seed,
                       const PerSide<Hero>& heroes = {});
    /// The same from the texts of two deck files, in an order that nobody knows; or else a sentence on what is wrong.
    static Result<Record, QString> meet(const std::array<QString, 2>& brought);
    /// Prepares a file for play. One that Parlour did not deal has no result without help, since anyone can write
    /// an easy win.
    static void admit(Record& record);
    /// The words for one of Details::cards.
    static QString cardsTitle(const QString& key);
};

using Record = Duel::Record;

} // namespace parlour::mlstone
