#pragma once

#include "engine/common/result.h"
#include "engine/mlstone/deck_list.h"
#include "formats/common/problem.h"

#include <QCoreApplication>
#include <QStringList>

namespace parlour::mlstone {

struct ShelfDeck {
    QString key; ///< a built-in deck's name, or a file's name within the shelf's folder
    QString title;
    DeckList deck;
    bool builtIn = false;

    /// A sentence for a list of decks.
    QString description() const;
};

/// The built-in decks, and the user's, which are files in one folder.
class DeckShelf {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::DeckShelf)

public:
    /// The decks that can be played, the built-in ones first.
    static std::vector<ShelfDeck> all();
    /// One of all().
    static std::optional<ShelfDeck> find(const QString& key);

    static std::vector<ShelfDeck> builtIn();
    /// The user's decks by title, unfinished ones too. `problems` gets a sentence for each file that cannot be read.
    static std::vector<ShelfDeck> own(QStringList* problems = nullptr);

    static QString folder();
    /// A name for the deck's file that every system takes.
    static QString fileName(const DeckList& deck);
    /// `wanted`, with a number if a deck other than that of `ownKey` has this title.
    static QString freeTitle(const QString& wanted, const QString& ownKey = {});
    /// Saves the deck in place of that of `key`, which may be empty, and gives its key now: a file goes by its deck's
    /// name. A deck without cards has neither file nor key.
    static Result<QString, Problem> store(const DeckList& deck, const QString& key);
};

} // namespace parlour::mlstone
