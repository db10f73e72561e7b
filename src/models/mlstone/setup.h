#pragma once

#include "engine/mlstone/deals.h"
#include "records/mlstone/record.h"

namespace parlour::mlstone {

/// The choices of New Game, and their words.
struct Setup {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::Setup)

public:
    bool withDecks = false;
    Deal deal = Deal::Standard;
    /// The person here and their opponent, and the keys of their decks.
    Seats players{Participant::person(), computerAt(Level::Classic)};
    std::array<QString, 2> decks{"pack", "keep"};
    bool movesSecond = false;
    std::uint64_t seed = 0;

    /// The last choices, with a fresh seed that is short enough to read out.
    static Setup remembered();
    /// The same for the game after this one: two people take turns to move first.
    static Setup after(const GameHeader& game);
    void remember() const;
    Record record() const;
    /// The first built-in deck stands in for one that is gone.
    static DeckList deckOf(const QString& key);

    static QString title(Level level);
    static QString description(Deal deal);
    static QString description(Level level);
    /// The key and the title of each level, weakest first.
    static QList<std::pair<QString, QString>> levels();
};

} // namespace parlour::mlstone
