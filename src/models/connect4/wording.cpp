#include "models/connect4/wording.h"

#include "language/common/literals.h"

#include <QLocale>

#include <algorithm>
#include <cstdlib>

namespace parlour::connect4 {

QString Wording::colour(Player player) {
    return player == Player::One ? tr("Red") : tr("Yellow");
}

QString Wording::level(Level level) {
    const QStringList names{tr("Beginner"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Expert"), tr("Perfect")};
    return names[static_cast<int>(level)];
}

QString Wording::column(int column) {
    return tr("Column %1").arg(column + 1);
}

QString Wording::shortColumn(int column) {
    //: Short for "Column %1".
    return tr("Col. %1").arg(column + 1);
}

QString Wording::cell(Cell cell) {
    return columnLetter(cell.column) + QString::number(cell.row + 1);
}

QString Wording::cells(const std::vector<Cell>& cells) {
    QStringList names;
    for (const Cell each : cells) {
        names << cell(each);
    }
    return names.join(u", "_s);
}

QString Wording::line(const std::vector<int>& moves) {
    constexpr std::size_t kMostNamed = 6;
    QStringList numbers;
    for (std::size_t index = 0; index < std::min(moves.size(), kMostNamed); ++index) {
        numbers << QString::number(moves[index] + 1);
    }
    return numbers.join(u", "_s) + (moves.size() > kMostNamed ? u"…"_s : QString());
}

QString Wording::columns(const std::vector<int>& columns) {
    QStringList numbers;
    for (const int each : columns) {
        numbers << QString::number(each + 1);
    }
    return (numbers.size() == 1 ? tr("column %1") : tr("columns %1")).arg(QLocale().createSeparatedList(numbers));
}

QString Wording::sentences(QStringList parts) {
    parts.removeAll({});
    return parts.join(u' ');
}

QString Wording::excerpt(const QString& note) {
    constexpr int kLongest = 170;
    const QString line = note.simplified();
    return line.size() > kLongest ? line.left(kLongest) + u'…' : line;
}

QString Wording::outOfMemory() {
    return tr("There is not enough memory for exact answers. Lower “Memory for thinking” in Preferences.");
}

QString Wording::verdict(const MoveReview& review) {
    const QStringList names{tr("Best", "move"), tr("Good", "move"), tr("Mistake")};
    const QStringList oversights{names[static_cast<int>(review.verdict)], tr("Missed win"), tr("Missed block"),
                                 tr("Mistake"), tr("Mistake")};
    const QString& name = oversights[static_cast<int>(review.oversight)];
    return review.exact ? name : tr("%1 (estimate)").arg(name);
}

QString Wording::worth(const Worth& worth, Player mover) {
    switch (worth.kind) {
    case Worth::Kind::Win:
        return tr("Win in %1").arg(worth.moves);
    case Worth::Kind::Loss:
        return tr("Lose in %1").arg(worth.moves);
    case Worth::Kind::Tie:
        return tr("Tie");
    case Worth::Kind::Rating:
        break;
    }
    return tr("Estimate %1").arg(rating(worth, mover));
}

QString Wording::rating(const Worth& worth, Player mover) {
    const int value = worth.ratingForPlayerOne(mover);
    return value == 0 ? u"0"_s : (value > 0 ? u'+' : u'−') + QString::number(std::abs(value));
}

} // namespace parlour::connect4
