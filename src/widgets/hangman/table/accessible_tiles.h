#pragma once

namespace parlour::hangman {

/// Has screen readers take a TileGroup or a card for a named group, a Tile for a button with its spoken name, and a
/// stack whose property `silent` is set for nothing worth a word.
void installAccessibleTiles();

} // namespace parlour::hangman
