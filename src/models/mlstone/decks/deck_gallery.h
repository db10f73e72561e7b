#pragma once

#include "models/mlstone/decks/deck_draft.h"

#include <QAbstractListModel>

namespace parlour::mlstone {

/// The cards that a deck can be built from, by cost, with the user's own first.
class DeckGallery : public QAbstractListModel {
    Q_OBJECT

public:
    struct Filter {
        enum class Source : std::uint8_t { All, Own, BuiltInDeck, Draft };
        enum class Kind : std::uint8_t { All, Creatures, Spells };

        Source source = Source::All;
        int builtInDeck = 0; ///< its place in builtInDecks()
        Kind kind = Kind::All;
        int leastCost = 0;
        int mostCost = kMaxCardNumber;
        QString words = {}; ///< each must be in the name, the abilities or the rules text
    };

    explicit DeckGallery(const DeckDraft& draft);

    void setFilter(const Filter& filter);
    const CardKit& kit(int row) const { return at(m_shown, row); }
    int copies(int row) const { return m_draft->copiesOf(kit(row)); }
    /// Not valid if the card is not shown.
    QModelIndex indexOf(const CardKit& kit) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(m_shown); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<CardKit> fromSource() const;
    bool passes(const CardKit& kit) const;
    void refresh();

    const DeckDraft* m_draft;
    Filter m_filter;
    std::vector<CardKit> m_shown;
};

} // namespace parlour::mlstone
