#pragma once

#include "engine/connect4/coach/review.h"
#include "engine/connect4/players.h"

#include <QCoreApplication>

namespace parlour::connect4 {

/// The names that lists, the board and the banner share.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString colour(Player player);
    static QString level(Level level);
    static QString column(int column);
    static QString shortColumn(int column);
    /// Such as "d1".
    static QString cell(Cell cell);
    static QString columnLetter(int column) { return QChar(u'a' + column); }
    static QString cells(const std::vector<Cell>& cells);
    /// The first few of these moves by their columns, such as "4, 4, 5".
    static QString line(const std::vector<int>& moves);
    /// "column 3", or "columns 3 and 5", within a sentence.
    static QString columns(const std::vector<int>& columns);
    /// Joins those that are not empty.
    static QString sentences(QStringList parts);
    /// As much of a note as the banner has room for.
    static QString excerpt(const QString& note);
    static QString outOfMemory();
    static QString verdict(const MoveReview& review);
    /// "Win in 5", "Tie", "Lose in 3" or "Estimate +12".
    static QString worth(const Worth& worth, Player mover);
    /// A rating with its sign; positive is good for Red.
    static QString rating(const Worth& worth, Player mover);
};

} // namespace parlour::connect4
