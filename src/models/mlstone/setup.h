#pragma once

#include "engine/mlstone/deals.h"
#include "models/mlstone/decks/deck_shelf.h"
#include "records/mlstone/record.h"

namespace parlour {
class Profile;
}

namespace parlour::mlstone {

/// The choices of New Game, and their words.
struct Setup {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::Setup)

public:
    /// In place of a key: another built-in deck than the other side's, by the seed, and with effects if that has any.
    static constexpr auto kRandomDeck = "random";

    bool withDecks = false;
    Deal deal = Deal::Standard;
    /// The person here and their opponent, and the keys of their decks.
    Seats players{Participant::person(), computerAt(Level::Classic)};
    std::array<QString, 2> decks{"pack", "keep"};
    bool movesSecond = false;
    std::uint64_t seed = 0;
    bool withHeroes = false; ///< only with decks

    /// One that is short enough to read out.
    static std::uint64_t freshSeed();
    /// The last choices, for this person and with a fresh seed.
    static Setup remembered(const Profile& profile);
    void remember() const;
    /// The first of `shelf` stands in for a deck that is gone.
    Record record(const std::vector<ShelfDeck>& shelf = DeckShelf::builtIn()) const;
    /// The same start again.
    static Record replayOf(const Record& last);
    /// The same cards dealt anew. Two people keep their decks, and change places.
    static Record rematchOf(const Record& last, std::uint64_t seed);

    static QString title(Level level);
    static QString description(Deal deal);
    static QString description(Level level);
    /// The key and the title of each level, weakest first.
    static QList<std::pair<QString, QString>> levels();
};

} // namespace parlour::mlstone
