#pragma once

#include "models/connect4/marks.h"

#include <QRectF>

#include <optional>

namespace parlour::connect4 {

/// Everything that a picture of the board shows.
struct BoardScene {
    Position position{};
    std::optional<Cell> lastMove{};
    Marks marks{};

    // These come from the pointer and the animation.
    std::optional<Marks::Disc> ghost{};
    bool ghostHovers = false; ///< The ghost's disc also waits above its column.
    double fallen = 1;        ///< How much of its fall the last move has behind it.
};

/// Where the parts of a board lie: a strip for hints above it, the frame, and the column numbers below.
class BoardGeometry {
public:
    /// As large as fits `area`, and centred in it.
    BoardGeometry(Size size, const QRectF& area);
    /// The area that gives cells of this size.
    static QSizeF sizeFor(Size size, double cell);

    double cell() const { return m_cell; }
    QRectF frame() const;
    QRectF cellRect(Cell cell) const;
    QPointF centre(Cell cell) const { return cellRect(cell).center(); }
    QRectF above(int column) const;
    QRectF below(int column) const;
    /// The place of a row's number, left of the frame.
    QRectF beside(int row) const;
    /// From the top of the strip to the bottom of the number.
    QRectF columnRect(int column) const { return above(column).united(below(column)); }

private:
    Size m_size;
    double m_cell;
    QPointF m_origin; ///< The top left corner of the top left cell.
};

} // namespace parlour::connect4
