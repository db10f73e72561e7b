#pragma once

#include "engine/mlstone/deck_list.h"
#include "library/things.h"

#include <QCoreApplication>

namespace parlour {
class Library;
}

namespace parlour::mlstone {

struct ShelfDeck {
    QString key; ///< a built-in deck's name, or a thing's id
    QString title;
    DeckList deck;
    std::optional<Thing> thing = {}; ///< of a deck that someone has built

    /// A sentence for a list of decks.
    QString description() const;
};

/// The built-in decks, and those in the library, which are everyone's.
class DeckShelf {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::DeckShelf)

public:
    static constexpr auto kKind = "mlstone/deck";

    explicit DeckShelf(Library& library) : m_library(library) {}

    static std::vector<ShelfDeck> builtIn();
    /// The decks that can be played, the built-in ones first.
    std::vector<ShelfDeck> playable() const;
    /// By title, unfinished ones too. `problems` gets a sentence for whatever cannot be read.
    std::vector<ShelfDeck> own(QStringList* problems = nullptr) const;
    std::vector<ShelfDeck> deleted() const;

    /// A name for the deck's file that every system takes.
    static QString fileName(const DeckList& deck);
    /// `wanted`, with a number if a deck other than that of `ownKey` has this title.
    QString freeTitle(const QString& wanted, const QString& ownKey = {}) const;
    /// An empty deck that is on the shelf once it is saved.
    static ShelfDeck blank();
    /// Saves `changed` in place of `base`. What another window has done to it since stays, and is in the answer.
    ShelfDeck save(const ShelfDeck& base, const DeckList& changed) const;
    void setDeleted(const QString& key, bool isDeleted) const;

private:
    std::vector<ShelfDeck> decksOf(const Stored<QList<Thing>>& things, QStringList* problems) const;

    Library& m_library;
};

} // namespace parlour::mlstone
