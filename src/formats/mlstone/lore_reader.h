#pragma once

#include "engine/mlstone/rulebook.h"
#include "formats/mlstone/bindings.h"

// What games and decks have in common. These throw a Problem, like the parsers.

namespace parlour::mlstone {

/// `list` is the binding's name, for the message.
Card toCard(const Datum& datum, const QString& list);

/// The Abilities, Effects, Tokens and Pictures whose names start with `prefix`.
Lore readLore(Bindings& bindings, const QString& prefix, bool withPictures, bool withHeroes = false);

/// The Hero, Power and Rules whose names start with `prefix`.
Hero readHero(Bindings& bindings, const QString& prefix, const Lore& lore);

} // namespace parlour::mlstone
