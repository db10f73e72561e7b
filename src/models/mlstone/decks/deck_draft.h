#pragma once

#include "engine/common/result.h"
#include "engine/mlstone/deck_list.h"

#include <QObject>
#include <QStringList>

namespace parlour::mlstone {

/// A card with the tokens that it needs, which is all that goes from one deck to another.
struct CardKit {
    CardDesign design;
    std::vector<CardDesign> tokens = {};

    /// Takes from `source` the tokens that the card summons, and those that they do.
    static CardKit of(const CardDesign& design, std::span<const CardDesign> source);
    const std::string& name() const { return design.card.name; }
    bool isBuiltIn() const;
    bool operator==(const CardKit&) const = default;
};

/// The deck in the builder. Every change is saved to the shelf at once.
class DeckDraft : public QObject {
    Q_OBJECT

public:
    struct Snapshot {
        DeckList deck;
        std::vector<CardKit> spares; ///< the user's cards whose last copy was taken out

        bool operator==(const Snapshot&) const = default;
    };

    /// Starts with an empty deck.
    DeckDraft();

    /// Goes on to the user's deck of `key`; or, without a key, to a new deck like this one under a free name.
    void open(DeckList deck, const QString& key = {});

    const DeckList& deck() const { return m_now.deck; }
    /// Empty until the deck has a file.
    const QString& key() const { return m_key; }
    /// Why the last change is not on the shelf; empty if it is.
    const QString& saveProblem() const { return m_saveProblem; }
    int copiesOf(const CardKit& kit) const;
    /// The number of cards at each cost; the last also counts all dearer ones.
    QList<int> costCurve() const;
    /// The cards of this deck and the user's others that are not built in, and the spares.
    std::vector<CardKit> ownCards() const;
    /// The names of the spares that no deck holds, and which therefore end with this draft.
    QStringList homelessCards() const;

    void rename(const QString& title);
    /// Adds one copy, or says why not.
    std::optional<QString> add(const CardKit& kit);
    void remove(const CardKit& kit);
    /// Why put() cannot be done.
    std::optional<QString> whyNotPut(const CardKit& kit, const std::optional<CardKit>& replaced) const;
    /// Turns the copies of `replaced` into `kit`, or adds one if there are none. Its tokens replace their namesakes.
    void put(const CardKit& kit, const std::optional<CardKit>& replaced);
    /// Empties the deck, which takes it off the shelf.
    void discard();

    const Snapshot& snapshot() const { return m_now; }
    void restore(const Snapshot& snapshot);

signals:
    void opened();
    void edited();

private:
    Result<DeckList, QString> deckWith(const CardKit& kit, const std::optional<CardKit>& replaced) const;
    std::vector<CardKit> shelvedCards() const;
    void save();

    Snapshot m_now;
    QString m_key;
    QString m_saveProblem;
    std::vector<CardKit> m_cardsElsewhere;
};

} // namespace parlour::mlstone
