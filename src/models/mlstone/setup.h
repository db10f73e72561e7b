#pragma once

#include "engine/mlstone/deals.h"
#include "engine/mlstone/decks.h"
#include "engine/mlstone/game.h"

#include <QCoreApplication>

namespace parlour::mlstone {

/// The choices of New Game, and their words.
struct Setup {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::Setup)

public:
    bool withDecks = false;
    Deal deal = Deal::Standard;
    PerSide<Deck> decks{Deck::Pack, Deck::Keep};
    Level level = Level::Classic;
    std::uint64_t seed = 0;

    /// The last choices, with a fresh seed that is short enough to read out.
    static Setup remembered();
    void remember() const;
    Game game() const;

    static QString title(Deal deal);
    static QString title(Deck deck);
    static QString title(Level level);
    static QString description(Deal deal);
    static QString description(Deck deck);
    static QString description(Level level);
};

} // namespace parlour::mlstone
