#include "formats/connect4/drawn/stacks.h"

#include "formats/connect4/drawn/grid_block.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace parlour::connect4 {
namespace {

struct Stacks {
    Q_DECLARE_TR_FUNCTIONS(Stacks)
};

/// Without a label such as `3:` or `Column 3:`.
QStringList discsIn(const BoardLine& line) {
    static const QRegularExpression label(R"(^(?:\pL+\s*)?[\da-i]\s*[:)]\s*)",
                                          QRegularExpression::CaseInsensitiveOption);
    return line.text().contains(label) ? BoardLine(QString(line.text()).remove(label), 0).cells() : line.cells();
}

/// A mistyped disc leaves a line a stack, so that it is refused and not skipped.
bool isStack(const BoardLine& line, const GridStyle& style) {
    const QStringList cells = discsIn(line);
    const auto known = std::ranges::count_if(cells, [&](const QString& cell) {
        return style.symbols.isEmpty() ? discOf(cell[0]) || isEmptySymbol(cell[0]) || cell[0].unicode() >= u'■'
                                       : style.indexOf(cell) >= 0;
    });
    if (known == cells.size()) {
        return cells.size() <= Size::kMaxSide || !line.isRule();
    }
    return 2 * known >= cells.size() && !line.looksLikeTurn() && !line.isColumnLabels() && !line.isRule();
}

QString emptyCellOf(const BoardLines& stacks, const GridStyle& style) {
    const QStringList kinds = kindsOf(stacks);
    const auto found = std::ranges::find_if(kinds, [&](const QString& cell) {
        return style.symbols.isEmpty() ? cell.size() == 1 && isEmptySymbol(cell[0]) : style.indexOf(cell) == 0;
    });
    return found == kinds.end() ? kBlankCell.toString() : *found;
}

} // namespace

bool areUnevenColumns(const BoardLines& lines) {
    std::map<qsizetype, std::size_t> lengths;
    std::size_t stacks = 0;
    for (const BoardLine& line : lines) {
        if (std::ranges::all_of(line.symbols(), [](QChar symbol) { return discOf(symbol).has_value(); })) {
            ++lengths[line.symbols().size()];
            ++stacks;
        } else if (!line.isTitle() && !line.looksLikeTurn()) {
            return false;
        }
    }
    const auto isFullBoard = [&](const auto& length) {
        return length.first >= Size::kMinSide && length.second >= Size::kMinSide && length.second + 2 >= stacks;
    };
    return stacks >= 3 && lengths.size() > 1 && lengths.rbegin()->first <= Size::kMaxSide &&
           std::ranges::none_of(lengths, isFullBoard);
}

QStringList fillStacks(BoardLines& lines, const GridStyle& style) {
    const Size size = style.textSize();
    std::vector<BoardLine*> stacks;
    BoardLines filled;
    for (BoardLine& line : lines) {
        if (isStack(line, style)) {
            stacks.push_back(&line);
            filled.push_back(line);
            filled.back().setCells(discsIn(line));
        }
    }
    const auto isBlank = [](const BoardLine* line) { return line->cells().isEmpty(); };
    const auto hasSurplus = [&] { return std::ssize(stacks) > size.height; };
    if (kindsOf(filled).isEmpty() && stacks.size() < Size::kMinSide) {
        return {};
    }
    const bool isDoubtful = std::ssize(stacks) < size.height || (hasSurplus() && isBlank(stacks.front()));
    while (hasSurplus() && isBlank(stacks.back())) {
        stacks.pop_back();
    }
    if (std::ssize(stacks) == size.height + 1 && stacks.back()->cells().size() == 1) {
        stacks.pop_back(); // The turn.
    }
    while (hasSurplus() && isBlank(stacks.front())) {
        stacks.erase(stacks.begin());
    }
    const QString empty = emptyCellOf(filled, style);
    const auto fill = [&](BoardLine& line) {
        const QStringList cells = discsIn(line);
        line.setCells(cells + QStringList(std::max<qsizetype>(size.width - cells.size(), 0), empty));
    };
    for (BoardLine* stack : stacks) {
        fill(*stack);
    }
    BoardLine missing({}, 0);
    fill(missing);
    lines.insert(lines.begin() + (stacks.back() - lines.data()) + 1,
                 std::max<qsizetype>(size.height - std::ssize(stacks), 0), missing);
    return isDoubtful ? QStringList{Stacks::tr("There is not one line for each column, so empty columns were added or "
                                               "dropped at the ends.")}
                      : QStringList();
}

} // namespace parlour::connect4
