#include "widgets/connect4/board/board_scene.h"

#include <algorithm>

namespace parlour::connect4 {
namespace {

// In cells.
constexpr double kRim = 0.16;
constexpr double kStrip = 1.04;
constexpr double kFoot = 0.1;
constexpr double kSide = 0.28;
constexpr double kNumbers = 0.44;

} // namespace

QSizeF BoardGeometry::sizeFor(Size size, double cell) {
    return QSizeF(size.width + (2 * (kRim + kSide)), kStrip + size.height + (2 * kRim) + kFoot + kNumbers) * cell;
}

BoardGeometry::BoardGeometry(Size size, const QRectF& area) : m_size(size) {
    const QSizeF unit = sizeFor(size, 1);
    m_cell = std::max(1.0, std::min(area.width() / unit.width(), area.height() / unit.height()));
    m_origin =
        area.center() + (QPointF(kSide + kRim - (unit.width() / 2), kStrip + kRim - (unit.height() / 2)) * m_cell);
}

QRectF BoardGeometry::frame() const {
    const double rim = kRim * m_cell;
    return QRectF(m_origin, QSizeF(m_size.width, m_size.height) * m_cell).adjusted(-rim, -rim, rim, rim);
}

QRectF BoardGeometry::cellRect(Cell cell) const {
    return {m_origin + (QPointF(cell.column, m_size.height - 1 - cell.row) * m_cell), QSizeF(m_cell, m_cell)};
}

QRectF BoardGeometry::above(int column) const {
    return {cellRect({column, 0}).left(), frame().top() - (kStrip * m_cell), m_cell, m_cell};
}

QRectF BoardGeometry::beside(int row) const {
    return {frame().left() - (kSide * m_cell), cellRect({0, row}).top(), kSide * m_cell, m_cell};
}

QRectF BoardGeometry::below(int column) const {
    return {cellRect({column, 0}).left(), frame().bottom() + (kFoot * m_cell), m_cell, kNumbers * m_cell};
}

} // namespace parlour::connect4
