#pragma once

#include "engine/mlstone/deck_list.h"
#include "formats/common/parsed.h"

#include <QCoreApplication>

namespace parlour::mlstone {

/// A deck as people type it: a line for each card, such as "2 Acorn", "2x Acorn" or "Acorn x2", in any case.
/// Lines that begin with # or // are skipped, but a first one of these names the deck.
class TypedDeck {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::TypedDeck)

public:
    /// A name means the card of the first of `sources` that has it, or else a built-in card.
    static ReadResult<DeckList> read(const QString& text, const std::vector<DeckList>& sources = {});
    /// With the English names, so that it is read in any language.
    static QString write(const DeckList& deck);
};

} // namespace parlour::mlstone
