#pragma once

#include "models/mlstone/decks/deck_shelf.h"
#include "models/mlstone/decks/own_cards.h"

#include <QObject>

namespace parlour::mlstone {

/// The deck in the builder. Every change is saved to the shelf at once.
class DeckDraft : public QObject {
    Q_OBJECT

public:
    struct Snapshot {
        QString key; ///< going to another deletes this deck, and brings that one back
        DeckList deck;
        std::vector<CardKit> cards; ///< of OwnCards

        bool operator==(const Snapshot&) const = default;
    };

    /// Starts with an empty deck.
    explicit DeckDraft(Library& library);

    /// Goes on to one of the user's decks. A deleted one comes back.
    void open(const ShelfDeck& shelved);
    /// Goes on to a new deck like this one, under a free name.
    void create(DeckList deck);

    const DeckShelf& shelf() const { return m_shelf; }
    const DeckList& deck() const { return m_now.deck; }
    const QString& key() const { return m_now.key; }
    int copiesOf(const CardKit& kit) const;
    /// The number of cards at each cost; the last also counts all dearer ones.
    QList<int> costCurve() const;
    /// The cards of this deck and the user's others that are not built in, and those in no deck.
    std::vector<CardKit> ownCards() const;
    /// Whether it is one of those in no deck.
    bool isSpare(const CardKit& kit) const;

    void rename(const QString& title);
    /// Adds one copy, or says why not.
    std::optional<QString> add(const CardKit& kit);
    void remove(const CardKit& kit);
    /// Why put() cannot be done.
    std::optional<QString> whyNotPut(const CardKit& kit, const std::optional<CardKit>& replaced) const;
    /// Turns the copies of `replaced` into `kit`, or adds one if there are none. Its tokens replace their namesakes.
    void put(const CardKit& kit, const std::optional<CardKit>& replaced);
    /// Deletes the deck but not its own cards, and goes on to an empty one.
    void discard();
    void deleteSpare(const CardKit& kit);

    const Snapshot& snapshot() const { return m_now; }
    void restore(const Snapshot& snapshot);

signals:
    void opened();
    void edited();
    /// In place of edited(): another window's changes have come into the deck, and no earlier snapshot has them.
    void merged();

private:
    Result<DeckList, QString> deckWith(const CardKit& kit, const std::optional<CardKit>& replaced) const;
    std::vector<CardKit> shelvedCards() const;
    void show(const ShelfDeck& stored, const DeckList& deck);

    DeckShelf m_shelf;
    OwnCards m_cards;
    Snapshot m_now;
    QHash<QString, ShelfDeck> m_stored; ///< as last read or saved, by key
    std::vector<CardKit> m_cardsElsewhere;
};

} // namespace parlour::mlstone
