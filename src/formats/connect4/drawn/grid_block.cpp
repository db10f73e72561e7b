#include "formats/connect4/drawn/grid_block.h"

#include <algorithm>

namespace parlour::connect4 {
namespace {

constexpr int kMostKinds = 3;

void addKinds(const BoardLine& line, QStringList& kinds, Qt::CaseSensitivity cases) {
    for (const QString& cell : line.cells()) {
        if (!kinds.contains(cell, cases)) {
            kinds << cell;
        }
    }
}

/// A line with corners. One of dashes alone may be a row.
bool isCorneredRule(const BoardLine& line) {
    const QChar first = line.symbols().front();
    const QChar last = line.symbols().back();
    return line.isDrawnBorder() && (first.unicode() > 0xFF || (first == u'+' && last == u'+') ||
                                    (QStringView(u"/\\").contains(first) && QStringView(u"/\\").contains(last)));
}

bool isOneSymbol(const BoardLine& line) {
    return line.cells().count(line.cells().front()) == line.cells().size();
}

BoardLines runFrom(BoardLines::const_iterator first, BoardLines::const_iterator end) {
    BoardLines run;
    QStringList kinds;
    const qsizetype width = first->cells().size();
    if (width < Size::kMinSide || width > qsizetype{2} * Size::kMaxSide) {
        return run;
    }
    for (auto line = first; line != end; ++line) {
        if (line->cells().isEmpty() || isCorneredRule(*line)) {
            continue;
        }
        QStringList more = kinds;
        if (line->cells().size() == width) {
            addKinds(*line, more, Qt::CaseInsensitive);
        }
        if (line->cells().size() == width && more.size() <= kMostKinds) {
            kinds = more;
            run.push_back(*line);
        } else if (run.empty() || !line->isRule()) {
            break;
        }
    }
    return run;
}

/// Rules as long as the rows pass for a third kind of cell while the board has only two.
void dropRules(BoardLines& run) {
    const auto isRuleOfItsOwn = [&](const BoardLine& rule) {
        const QString& symbol = rule.cells().front();
        const auto mixes = [&](const BoardLine& line) { return !isOneSymbol(line) && line.cells().contains(symbol); };
        const auto isOtherEmptyRow = [&](const BoardLine& line) { return isOneSymbol(line) && !line.isRule(); };
        return rule.isRule() && isOneSymbol(rule) && std::ranges::none_of(run, mixes) &&
               std::ranges::any_of(run, isOtherEmptyRow);
    };
    BoardLines rows;
    std::ranges::remove_copy_if(run, std::back_inserter(rows), isRuleOfItsOwn);
    run = rows;
}

} // namespace

BoardLines findBlock(const BoardLines& lines) {
    BoardLines longest;
    for (auto first = lines.begin(); lines.end() - first > std::ssize(longest); ++first) {
        BoardLines run = runFrom(first, lines.end());
        dropRules(run);
        if (run.size() > longest.size()) {
            longest = std::move(run);
        }
    }
    return longest.size() >= Size::kMinSide ? longest : BoardLines();
}

QStringList kindsOf(const BoardLines& lines, Qt::CaseSensitivity cases) {
    QStringList kinds;
    for (const BoardLine& line : lines) {
        addKinds(line, kinds, cases);
    }
    return kinds;
}

} // namespace parlour::connect4
