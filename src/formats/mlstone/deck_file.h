#pragma once

#include "engine/mlstone/deck_list.h"
#include "formats/common/parsed.h"

namespace parlour::mlstone {

inline constexpr QStringView kDeckSuffix = u"deck";

/// A deck file, or a TypedDeck of cards that are built in or among `sources`.
/// It may be unfinished: ask whyUnplayable() before dealing from it.
ReadResult<DeckList> readDeck(const QString& text, const std::vector<DeckList>& sources = {});
/// The same from a path.
ReadResult<DeckList> readDeckFile(const QString& path);
/// Legal Standard ML, in ASCII. readDeck() gives the deck back, with its tokens in the order of their names, unless
/// whyUnsavable() objects.
QString writeDeck(const DeckList& deck);

/// A sentence on what a deck file could not hold: two cards of one name, a missing token, too many cards.
std::optional<QString> whyUnsavable(const DeckList& deck);
/// A sentence on why no game can be dealt from the deck: the above, or the number of its cards.
std::optional<QString> whyUnplayable(const DeckList& deck);

} // namespace parlour::mlstone
