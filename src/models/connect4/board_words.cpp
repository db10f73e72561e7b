#include "models/connect4/board_words.h"

#include "formats/connect4/move_string.h"
#include "language/common/literals.h"
#include "models/connect4/wording.h"

#include <algorithm>

namespace parlour::connect4 {

QString BoardWords::move(Player player, Cell cell) {
    //: Spoken when a disc lands. %1 is Red or Yellow.
    return tr("%1 in column %2, row %3.").arg(Wording::colour(player)).arg(cell.column + 1).arg(cell.row + 1);
}

QString BoardWords::lastMove(const Line& line) {
    const std::optional<Cell> cell = lastCellOf(line);
    //: %1 is a sentence such as "Red in column 4, row 1."
    return cell ? tr("The last move: %1").arg(move(opponent(line.end().toMove()), *cell)) : QString();
}

QString BoardWords::stack(const Position& position, int column) {
    QStringList discs;
    for (const Cell cell : position.cellsOf(position.occupied() & position.columnCells(column))) {
        discs << Wording::colour(position.at(cell).value_or(Player::One));
    }
    return discs.join(u", "_s);
}

QString BoardWords::discs(const Position& position) {
    if (position.discCount() == 0) {
        return tr("The board is empty.");
    }
    QStringList columns{tr("Each column with discs, from the bottom:")};
    for (int column = 0; column < position.width(); ++column) {
        if (position.columnHeight(column) > 0) {
            columns << u"%1: %2."_s.arg(Wording::column(column), stack(position, column));
        }
    }
    return Wording::sentences(columns);
}

QString BoardWords::threat(const Marks::Threat& threat) {
    //: %1 is Red or Yellow, and %2 a cell such as "d3".
    const QString words = tr("%1 threatens %2").arg(Wording::colour(threat.player), Wording::cell(threat.cell));
    return threat.word.isEmpty() ? words + u'.' : u"%1: %2."_s.arg(words, threat.word);
}

QString BoardWords::marks(const Marks& marks) {
    QStringList parts;
    if (!marks.rings.empty()) {
        //: %1 is a list of cells, such as "a1, b1, c1".
        parts << tr("Ringed: %1.").arg(Wording::cells(marks.rings));
    }
    if (!marks.four.empty()) {
        parts << tr("The lit four: %1.").arg(Wording::cells(marks.four));
    }
    QStringList numbered;
    for (const Marks::Disc& disc : marks.line) {
        numbered << Wording::colour(disc.player) + u' ' + Wording::cell(disc.cell);
    }
    if (!numbered.isEmpty()) {
        //: %1 is a list of moves, such as "Red a1, Yellow b1".
        parts << tr("Numbered discs: %1.").arg(numbered.join(u", "_s));
    }
    for (const Marks::Threat& each : marks.threats) {
        parts << threat(each);
    }
    return Wording::sentences(parts);
}

QString BoardWords::columnContents(const Position& position, const Marks& marks, int column) {
    QStringList parts;
    if (!position.canPlay(column)) {
        parts << describe(MoveError::ColumnFull, column + 1);
    }
    if (const auto rated = std::ranges::find(marks.worths, column, &RatedMove::column); rated != marks.worths.end()) {
        parts << Wording::worth(rated->worth, position.toMove()) + u'.';
    }
    parts << (position.columnHeight(column) == 0 ? tr("Empty") + u'.'
                                                 : tr("From the bottom: %1.").arg(stack(position, column)));
    for (const Marks::Note& note : marks.notes) {
        parts << (note.cell.column == column ? note.text.simplified() : QString());
    }
    return Wording::sentences(parts);
}

QString BoardWords::cellName(const Position& position, Cell cell) {
    const std::optional<Player> disc = position.at(cell);
    return u"%1, %2"_s.arg(disc ? Wording::colour(*disc) : tr("Empty"), Wording::cell(cell));
}

QString BoardWords::cellMarks(const Marks& marks, Cell cell, bool isLastMove) {
    QStringList parts{isLastMove ? tr("The last move.") : QString()};
    for (const Marks::Threat& each : marks.threats) {
        parts << (each.cell == cell ? threat(each) : QString());
    }
    for (const auto& [first, second] : marks.pairs) {
        if (first == cell || second == cell) {
            //: Of a cell in a plan. %1 is the cell that answers it, such as "d3".
            parts << tr("Linked to %1.").arg(Wording::cell(first == cell ? second : first));
        }
    }
    if (const auto place = std::ranges::find(marks.order, cell); place != marks.order.end()) {
        parts << tr("Number %1.").arg(place - marks.order.begin() + 1);
    }
    return Wording::sentences(parts);
}

} // namespace parlour::connect4
