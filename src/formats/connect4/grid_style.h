#pragma once

#include "engine/connect4/position.h"

#include <QSet>
#include <QStringList>

#include <array>
#include <optional>

namespace parlour::connect4 {

/// Stands among the cells of a line for one that is empty by being left blank.
constexpr QStringView kBlankCell = u" ";

/// What a line of a drawn board is, and where it starts.
enum class GridLayout { RowsDown, RowsUp, ColumnsDown, ColumnsUp };
inline constexpr std::array kGridLayouts{GridLayout::RowsDown, GridLayout::RowsUp, GridLayout::ColumnsDown,
                                         GridLayout::ColumnsUp};

/// What a person says about a drawn board. The reader works out whatever is left unsaid.
struct GridStyle {
    /// None, or the cells for empty, player 1 and player 2. An empty string is one that is not known.
    QStringList symbols{};
    std::optional<GridLayout> layout{};
    /// Needed for columns of uneven length, and for cells that are all on one line.
    std::optional<Size> size{};
    /// The numbers of the lines to pass over. Every other line is then a row or the turn.
    std::optional<QSet<int>> skipped{};
    /// Overrules the text.
    std::optional<Player> turn{};

    bool isStated() const { return !symbols.isEmpty() || layout; }
    bool hasColumns() const { return layout == GridLayout::ColumnsDown || layout == GridLayout::ColumnsUp; }
    /// The lines are stacks of discs, each as high as it happens to be.
    bool hasStacks() const { return layout == GridLayout::ColumnsUp && size; }
    /// How many cells a line has, as the width, and how many lines there are, on a board of the expected size.
    Size textSize() const;
    /// The place of a cell in `symbols`, in either case unless both are there; -1 if it has none.
    qsizetype indexOf(const QString& cell) const;

    bool operator==(const GridStyle&) const = default;
};

/// `rows-down`, `rows-up`, `columns-down` or `columns-up`.
QString layoutKey(GridLayout layout);
std::optional<GridLayout> layoutNamed(const QString& key);

/// Three different cells, as in `.XO` or `0,1,-1`, of which only the first may be a space.
std::optional<QStringList> readSymbols(const QString& text);
/// Makes up a symbol for each that is not used.
QString writeSymbols(QStringList symbols);

} // namespace parlour::connect4
