#include "formats/connect4/drawn/cell_colours.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace parlour::connect4 {
namespace {

struct Colour {
    QStringView glyphs;
    QStringView name; ///< As in a chat's `:red_circle:`.
    bool mayBeEmpty;
    QChar alone; ///< Its symbol where no other disc is on the board.
};

/// Of two kinds of disc, the earlier is player 1's.
constexpr std::array kColours{
    Colour{u"🔴🟥", u":red_", false, u'R'},     Colour{u"❌✖", u":cross_", false, u'R'},
    Colour{u"⚫⬛◼●", u":black_", true, u'R'},  Colour{u"🟠🟧", u":orange_", false, u'R'},
    Colour{u"🟡🟨", u":yellow_", false, u'Y'},  Colour{u"🟢🟩", u":green_", false, u'Y'},
    Colour{u"🟣🟪", u":purple_", false, u'Y'},  Colour{u"⭕", u":ring_", false, u'Y'},
    Colour{u"🔵", u"blue_circle", true, u'Y'},  Colour{u"🟦", u"blue_square", true, u'Y'},
    Colour{u"⚪⬜◻○◯", u":white_", true, u'Y'}, Colour{u"🔘🔲🔳➖·□", u":button_", true, u'Y'},
};

const Colour* colourOf(const QString& cell) {
    const auto* colour = std::ranges::find_if(
        kColours, [&](const Colour& each) { return each.glyphs.contains(cell) || cell.contains(each.name); });
    return colour == kColours.end() ? nullptr : colour;
}

/// The colour that is commonest at the top or, for a board that is upside down, at the bottom.
const Colour* emptyColour(const std::vector<QStringList>& rows, const QStringList& cells) {
    const auto count = [](const QStringList& among, const Colour& colour) {
        return std::ranges::count(among, &colour, colourOf);
    };
    const auto kinds = std::ranges::count_if(kColours, [&](const Colour& colour) { return count(cells, colour) > 0; });
    const auto weight = [&](const Colour& colour) -> qsizetype {
        const bool isHalfOfFullBoard = kinds == 2 && std::abs((2 * count(cells, colour)) - cells.size()) <= 1;
        if (!colour.mayBeEmpty || isHalfOfFullBoard) {
            return 0;
        }
        const bool fillsBottom = count(rows.back(), colour) == rows.back().size();
        return (count(fillsBottom ? rows.back() : rows.front(), colour) * cells.size()) + count(cells, colour);
    };
    const auto* colour = std::ranges::max_element(kColours, {}, weight);
    return weight(*colour) > 0 ? colour : nullptr;
}

QHash<QString, QChar> symbolsForEmoji(const std::vector<QStringList>& rows, const QStringList& cells) {
    const bool hasPlainEmpty = std::ranges::any_of(
        cells, [](const QString& cell) { return cell == kBlankCell || isEmptySymbol(cell.front()); });
    const Colour* empty = hasPlainEmpty ? nullptr : emptyColour(rows, cells);
    std::vector<const Colour*> discs;
    for (const Colour& colour : kColours) {
        if (&colour != empty && std::ranges::count(cells, &colour, colourOf) > 0) {
            discs.push_back(&colour);
        }
    }
    while (discs.size() > 2) {
        discs.erase(std::ranges::min_element(
            discs, {}, [&](const Colour* colour) { return std::ranges::count(cells, colour, colourOf); }));
    }
    QHash<QString, QChar> symbols{{"🔴", u'R'}, {"🟡", u'Y'}}; // For a turn that names a side with no disc yet.
    for (const QString& cell : cells) {
        const Colour* colour = colourOf(cell);
        const auto disc = std::ranges::find(discs, colour);
        if (colour != nullptr && colour == empty) {
            symbols[cell] = u'.';
        } else if (disc == discs.end()) {
            symbols.remove(cell);
        } else {
            symbols[cell] = discs.size() == 1 ? colour->alone : QChar(disc == discs.begin() ? u'R' : u'Y');
        }
    }
    return symbols;
}

} // namespace

QHash<QString, QChar> symbolsForColours(const BoardLines& lines) {
    std::vector<QStringList> rows;
    QStringList cells;
    for (const BoardLine& line : lines) {
        const auto known = std::ranges::count_if(line.cells(), [](const QString& cell) {
            return cell == u"-1" || cell == kBlankCell || isEmptySymbol(cell.front()) || discOf(cell.front()) ||
                   colourOf(cell) != nullptr;
        });
        const bool isRule = line.isRule() && !(line.isUniform() && line.symbols().front() == u'_');
        if (known >= Size::kMinSide && known <= qsizetype{2} * Size::kMaxSide && known + 1 >= line.cells().size() &&
            !isRule) {
            rows.push_back(line.cells());
            cells += line.cells();
        }
    }
    if (std::ranges::any_of(cells, colourOf)) {
        return symbolsForEmoji(rows, cells);
    }
    if (!rows.empty() && 2 * cells.count(u"-1") > cells.size() + 1) {
        // No player has more than half of the cells, so -1 is the empty one.
        return cells.contains(u"0") ? QHash<QString, QChar>{{"-1", u'0'}, {"0", u'1'}, {"1", u'2'}}
                                    : QHash<QString, QChar>{{"-1", u'0'}};
    }
    if (cells.contains(u"2")) {
        return cells.contains(u"0") ? QHash<QString, QChar>() : QHash<QString, QChar>{{"-1", u'0'}};
    }
    return {{"-1", u'2'}};
}

} // namespace parlour::connect4
