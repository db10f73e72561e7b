#include "formats/connect4/grid_style.h"

#include "formats/connect4/drawn/board_line.h"

#include <algorithm>

namespace parlour::connect4 {
namespace {

constexpr std::array kLayoutKeys{"rows-down", "rows-up", "columns-down", "columns-up"};

} // namespace

Size GridStyle::textSize() const {
    const Size board = size.value_or(Size{});
    return hasColumns() ? Size{board.height, board.width} : board;
}

qsizetype GridStyle::indexOf(const QString& cell) const {
    if (symbols.contains(cell)) {
        return symbols.indexOf(cell);
    }
    const auto found = std::ranges::find_if(
        symbols, [&](const QString& symbol) { return symbol.compare(cell, Qt::CaseInsensitive) == 0; });
    return found == symbols.end() ? -1 : found - symbols.begin();
}

QString layoutKey(GridLayout layout) {
    return kLayoutKeys.at(static_cast<std::size_t>(layout));
}

std::optional<GridLayout> layoutNamed(const QString& key) {
    const auto* layout = std::ranges::find(kGridLayouts, key, layoutKey);
    return layout == kGridLayouts.end() ? std::nullopt : std::optional(*layout);
}

std::optional<QStringList> readSymbols(const QString& text) {
    QStringList symbols = text.count(u',') == 2 ? text.split(u',') : charactersOf(text);
    for (qsizetype index = 0; index < symbols.size(); ++index) {
        const QStringList cells = BoardLine(symbols[index], 0).cells();
        if (index == 0 && symbols[index].trimmed().isEmpty()) {
            symbols[index] = kBlankCell.toString();
        } else if (cells.isEmpty()) {
            return std::nullopt;
        } else {
            symbols[index] = cells.join(QString());
        }
    }
    return symbols.removeDuplicates() == 0 && symbols.size() == 3 ? std::optional(symbols) : std::nullopt;
}

QString writeSymbols(QStringList symbols) {
    for (qsizetype index = 0; index < symbols.size(); ++index) {
        for (const QChar spare : QStringView(index == 0 ? u".0_" : u"XOY")) {
            if (symbols[index].isEmpty() && !symbols.contains(spare, Qt::CaseInsensitive)) {
                symbols[index] = spare;
            }
        }
    }
    const QString joined = symbols.join(QString());
    return charactersOf(joined) == symbols ? joined : symbols.join(u',');
}

} // namespace parlour::connect4
