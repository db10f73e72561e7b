#pragma once

#include "engine/connect4/worth.h"

#include <QRectF>

#include <optional>
#include <vector>

namespace parlour::connect4 {

/// Everything that a picture of the board shows.
struct BoardScene {
    struct Disc {
        Cell cell;
        Player player;
    };

    Position position{};
    std::optional<Cell> lastMove{};
    std::vector<RatedMove> worths{}; ///< Badges above the columns.
    std::optional<int> hint{};       ///< The suggested column.
    std::vector<Cell> reasonCells{}; ///< The discs or the threats that the hint speaks of.
    Player threatener = Player::One; ///< Whose threats those are.
    std::vector<Disc> line{};        ///< Numbered discs of a line of play that has not been played.

    // These come from the pointer and the animation.
    std::optional<Disc> ghost{};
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
    /// From the top of the strip to the bottom of the number.
    QRectF columnRect(int column) const { return above(column).united(below(column)); }

private:
    Size m_size;
    double m_cell;
    QPointF m_origin; ///< The top left corner of the top left cell.
};

} // namespace parlour::connect4
