#include "formats/connect4/grid_survey.h"

#include "formats/connect4/board_file.h"
#include "formats/connect4/drawn/drawn_text.h"
#include "formats/connect4/drawn/grid_block.h"
#include "formats/connect4/drawn/grid_reader.h"
#include "formats/connect4/move_list.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::connect4 {
namespace {

qsizetype countIn(const BoardLines& lines, const QString& cell) {
    qsizetype count = 0;
    for (const BoardLine& line : lines) {
        count += line.cells().count(cell);
    }
    return count;
}

/// The symbol that the reader gives a cell by itself.
QChar ownSymbolOf(const QString& cell, const BoardLines& block) {
    const auto line = std::ranges::find_if(block, [&](const BoardLine& each) { return each.cells().contains(cell); });
    return line->symbols()[line->cells().indexOf(cell)];
}

/// Discs lie to one side, so the first line or the last is mostly empty. A full board has no such cell.
QString likeliestEmpty(const QStringList& kinds, const BoardLines& block) {
    const auto weight = [&](const QString& cell) {
        const qsizetype atAnEnd = std::max(block.front().cells().count(cell), block.back().cells().count(cell));
        return std::tuple(cell == kBlankCell, isEmptySymbol(ownSymbolOf(cell, block)), atAnEnd, countIn(block, cell));
    };
    const QString cell = std::ranges::max(kinds, {}, weight);
    const auto [isBlank, isUsual, atAnEnd, count] = weight(cell);
    return isUsual || kinds.size() != 2 || atAnEnd == block.front().cells().size() ? cell : QString();
}

/// Usual discs keep their side. Of others, the player who began has more.
QStringList likeliestSymbols(QStringList kinds, const BoardLines& block, bool hasEmpty) {
    const QString empty = hasEmpty ? likeliestEmpty(kinds, block) : QString();
    kinds.removeAll(empty);
    std::ranges::stable_sort(kinds, std::ranges::greater(), [&](const QString& cell) {
        const std::optional<Player> disc = discOf(ownSymbolOf(cell, block));
        return std::pair(disc ? 3 - (2 * playerNumber(*disc)) : 0, countIn(block, cell));
    });
    if (kinds.size() == 1 && discOf(ownSymbolOf(kinds.front(), block)) == Player::Two) {
        kinds.prepend(QString());
    }
    return {empty, kinds.value(0), kinds.value(1)};
}

/// With as many discs each, whoever began has at least one on the ground.
bool hasSwappedSides(const GridStyle& guess, const BoardLines& block) {
    const bool isUp = guess.layout == GridLayout::RowsUp || guess.layout == GridLayout::ColumnsUp;
    QStringList ground;
    if (guess.layout == GridLayout::RowsUp || guess.layout == GridLayout::RowsDown) {
        ground = (isUp ? block.front() : block.back()).cells();
    } else {
        for (const BoardLine& line : block) {
            ground << line.cells().value(isUp ? 0 : line.cells().size() - 1);
        }
    }
    return countIn(block, guess.symbols[1]) == countIn(block, guess.symbols[2]) &&
           !ground.contains(guess.symbols[1], Qt::CaseInsensitive) &&
           ground.contains(guess.symbols[2], Qt::CaseInsensitive);
}

bool areKnown(const QStringList& symbols, const BoardLines& block) {
    const auto symbolAt = [&](int index) { return ownSymbolOf(symbols[index], block).toUpper(); };
    const auto isPair = [&](QStringView pair) {
        return (symbols[1].isEmpty() || symbolAt(1) == pair[0]) && (symbols[2].isEmpty() || symbolAt(2) == pair[1]);
    };
    return (symbols[0].isEmpty() || isEmptySymbol(symbolAt(0))) && std::ranges::any_of(kUsualDiscs, isPair);
}

/// Lines of two kinds of cell, with at most a title and a turn beside them.
BoardLines findStacks(const BoardLines& lines) {
    BoardLines stacks;
    std::ranges::copy_if(lines, std::back_inserter(stacks), [](const BoardLine& line) {
        return line.cells().size() <= Size::kMaxSide && kindsOf({line}).size() <= 2;
    });
    const auto longest =
        std::ranges::max_element(stacks, {}, [](const BoardLine& line) { return line.cells().size(); });
    const bool isFound = stacks.size() >= 2 && lines.back().number() >= 3 && stacks.size() <= Size::kMaxSide + 1 &&
                         stacks.size() + 2 >= lines.size() && longest->cells().size() > 1 &&
                         kindsOf(stacks).size() == 2 && std::ranges::none_of(kindsOf(stacks), [](const QString& cell) {
                             return isEmptySymbol(cell[0]) || cell.toInt() > 2;
                         });
    return isFound ? stacks : BoardLines();
}

QSet<int> linesOutsideBoard(const QString& text, const GridStyle& style, qsizetype lineCount) {
    const QSet<int> used = linesOfBoard(DrawnText(text, style).rows(), style);
    QSet<int> skipped;
    for (int number = 1; number <= lineCount; ++number) {
        if (!used.contains(number)) {
            skipped << number;
        }
    }
    return skipped;
}

/// The first layout in which the discs rest.
GridLayout likeliestLayout(const QString& text, GridStyle style) {
    style.turn = Player::One;
    const auto* resting = std::ranges::find_if(kGridLayouts, [&](GridLayout layout) {
        style.layout = layout;
        return DrawnText(text, style).readPosition().ok();
    });
    return resting == kGridLayouts.end() ? GridLayout::RowsDown : *resting;
}

QString shapeOf(const BoardLines& rows, const BoardLines& block) {
    QStringList parts;
    for (const BoardLine& row : rows) {
        const bool isInBlock = std::ranges::count(block, row.number(), &BoardLine::number) > 0;
        parts << QString::number(row.number()) + (isInBlock ? u':' + QString::number(row.cells().size()) : QString());
    }
    QString separators;
    for (const QChar separator : QStringView(u" \t,;|")) {
        if (std::ranges::any_of(block, [&](const BoardLine& line) { return line.raw().contains(separator); })) {
            separators += separator;
        }
    }
    return parts.join(u' ') + u'/' + separators;
}

/// Digits that go beyond the usual cells are moves, unless a line of one digit shows the top of a board.
bool areMoves(const BoardLines& block) {
    const auto isPlain = [](const BoardLine& line) { return kindsOf({line}).size() == 1; };
    return std::ranges::all_of(block, isMoveRecord) && std::ranges::none_of(block, isPlain) &&
           std::ranges::any_of(kindsOf(block), [](const QString& cell) { return cell.toInt() > 2; });
}

/// Whether a row with a fourth kind of cell cut the block short. Labels differ from rows in that none repeats.
bool leavesRowOut(const BoardLines& block, const BoardLines& lines) {
    static const QRegularExpression separators(R"([\s,;|]++)");
    const auto cellsIn = [](const BoardLine& line) {
        const QStringList fields = line.text().split(separators);
        return fields.size() >= Size::kMinSide ? fields : line.cells();
    };
    const QStringList kinds = kindsOf(block);
    return std::ranges::any_of(lines, [&](const BoardLine& line) {
        const bool isBeside = line.number() + 1 == block.front().number() || line.number() == block.back().number() + 1;
        return isBeside && !line.isRule() && cellsIn(line).size() == block.front().cells().size() &&
               std::ranges::any_of(kinds, [&](const QString& kind) { return cellsIn(line).count(kind) > 1; });
    });
}

} // namespace

std::optional<GridSurvey> surveyGrid(const QString& text) {
    if (text.size() > kMaxBoardBytes) {
        return std::nullopt;
    }
    // A stated layout lets cells stand on one line, and a stated blank lets any symbol be a disc.
    DrawnText drawn(text, {.layout = GridLayout::RowsDown});
    BoardLines block = findBlock(drawn.rows());
    const BoardLines stacks = findStacks(drawn.rows());
    if (stacks.size() > block.size() + 1) {
        block.clear(); // Some stacks are of one height.
    }
    if (block.empty() && stacks.empty()) {
        drawn = DrawnText(text, {.symbols = {kBlankCell.toString(), {}, {}}, .layout = GridLayout::ColumnsDown});
        block = findBlock(drawn.rows());
    }
    if (block.empty() ? stacks.empty() : areMoves(block) || leavesRowOut(block, drawn.rows())) {
        return std::nullopt;
    }
    GridSurvey survey{.lines = drawn.shownLines(), .isUneven = block.empty()};
    block = survey.isUneven ? stacks : block;
    survey.cells = kindsOf(block, Qt::CaseSensitive);
    if (survey.cells.size() > 3 || std::ranges::all_of(block, &BoardLine::isAllCells)) {
        survey.cells = kindsOf(block);
    }
    GridStyle& guess = survey.guess;
    guess.symbols = likeliestSymbols(survey.cells, block, !survey.isUneven);
    survey.isKnown = areKnown(guess.symbols, block);
    if (survey.isUneven) {
        const auto height = [](const BoardLine& line) { return static_cast<int>(line.cells().size()); };
        guess.layout = GridLayout::ColumnsUp;
        guess.size = Size{.height = std::max(Size{}.height, height(std::ranges::max(block, {}, height)))};
    }
    guess.skipped = linesOutsideBoard(text, guess, survey.lines.size());
    if (survey.isUneven) {
        // How many lines have discs differs from board to board.
        int first = 1;
        while (guess.skipped->contains(first)) {
            ++first;
        }
        survey.shape = QStringLiteral("stacks from %1").arg(first);
    } else {
        guess.layout = likeliestLayout(text, guess);
        survey.shape = shapeOf(drawn.rows(), block);
    }
    if (!survey.isKnown && hasSwappedSides(guess, block)) {
        guess.symbols.swapItemsAt(1, 2);
    }
    return survey;
}

} // namespace parlour::connect4
