#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace parlour::connect4 {

/// A set of cells. Bit `column * (height + 1) + row` is a cell; the spare bit on top of each column
/// stays clear, so that a shifted line cannot wrap into the next column. On a 4x4 board:
///
///     .  .  .  .
///     3  8 13 18
///     2  7 12 17
///     1  6 11 16
///     0  5 10 15
__extension__ using Bitboard = unsigned __int128;

[[nodiscard]] int cellCount(Bitboard cells);

enum class Player : std::uint8_t { One, Two };

[[nodiscard]] constexpr Player opponent(Player player) {
    return player == Player::One ? Player::Two : Player::One;
}

/// 1 or 2, as people and files count the players.
[[nodiscard]] constexpr int playerNumber(Player player) {
    return player == Player::One ? 1 : 2;
}

struct Size {
    static constexpr int kMinSide = 4;
    static constexpr int kMaxSide = 9;

    int width = 7;
    int height = 6;

    [[nodiscard]] constexpr int area() const { return width * height; }
    [[nodiscard]] constexpr bool isValid() const {
        return width >= kMinSide && width <= kMaxSide && height >= kMinSide && height <= kMaxSide;
    }
    bool operator==(const Size&) const = default;
};

/// Columns count from the left and rows from the bottom, both from 0.
struct Cell {
    int column = 0;
    int row = 0;

    bool operator==(const Cell&) const = default;
};

/// The discs on a board and the player to move. Either player may have started, and the disc counts
/// may be uneven; no disc ever floats.
class Position {
public:
    Position() : Position(Size{}) {}
    /// An empty board. The size must be valid.
    explicit Position(Size size, Player toMove = Player::One);

    [[nodiscard]] Size size() const { return m_size; }
    [[nodiscard]] int width() const { return m_size.width; }
    [[nodiscard]] int height() const { return m_size.height; }
    [[nodiscard]] Player toMove() const { return m_toMove; }
    [[nodiscard]] int discCount() const { return cellCount(occupied()); }
    [[nodiscard]] int discCount(Player player) const { return cellCount(discs(player)); }
    [[nodiscard]] int emptyCount() const { return m_size.area() - discCount(); }
    [[nodiscard]] int columnHeight(int column) const { return cellCount(occupied() & columnCells(column)); }
    [[nodiscard]] std::optional<Player> at(Cell cell) const;
    /// Where a disc played into this column lands.
    [[nodiscard]] Cell landingCell(int column) const { return {column, columnHeight(column)}; }
    /// Whether taking turns from an empty board can give these disc counts with this player to move.
    [[nodiscard]] bool hasReachableCounts() const;

    /// Whether the column exists and has room. The game may be over all the same.
    [[nodiscard]] bool canPlay(int column) const;
    /// The columns with room, from the left; none once the game is over.
    [[nodiscard]] std::vector<int> legalMoves() const;
    /// Whether the player to move makes four by playing this column, which must have room.
    [[nodiscard]] bool winsWith(int column) const;
    /// The position after a move into a column with room.
    [[nodiscard]] Position played(int column) const;

    [[nodiscard]] bool hasFour(Player player) const;
    [[nodiscard]] std::optional<Player> winner() const;
    [[nodiscard]] bool isFull() const { return occupied() == m_board; }
    [[nodiscard]] bool isOver() const { return isFull() || winner().has_value(); }

    /// For setting up a position: a disc of either colour lands in a column with room; the turn stays.
    [[nodiscard]] Position withDisc(int column, Player player) const;
    /// Takes a disc out; those above it fall.
    [[nodiscard]] Position withoutDisc(Cell cell) const;
    [[nodiscard]] Position withTurn(Player player) const;

    [[nodiscard]] Bitboard discs(Player player) const { return player == Player::One ? m_one : m_two; }
    [[nodiscard]] Bitboard occupied() const { return m_one | m_two; }
    [[nodiscard]] Bitboard allCells() const { return m_board; }
    [[nodiscard]] Bitboard bottomRow() const { return m_board & ~(m_board << 1U); }
    [[nodiscard]] Bitboard bit(Cell cell) const { return Bitboard{1} << ((cell.column * (height() + 1)) + cell.row); }
    [[nodiscard]] Bitboard columnCells(int column) const { return bit({column, height()}) - bit({column, 0}); }
    /// The cells in which the next disc can land.
    [[nodiscard]] Bitboard landingCells() const { return (occupied() + bottomRow()) & m_board; }
    /// The empty cells, within reach or not, that would complete a four of this player.
    [[nodiscard]] Bitboard threats(Player player) const;
    /// The player's discs that are part of a four.
    [[nodiscard]] Bitboard fours(Player player) const;
    /// The cells of a set, column by column from the bottom.
    [[nodiscard]] std::vector<Cell> cellsOf(Bitboard cells) const;
    /// The shifts that step up, across and along the two diagonals.
    [[nodiscard]] std::array<int, 4> directions() const { return {1, height() + 1, height(), height() + 2}; }

    /// Different for any two positions of one size.
    [[nodiscard]] Bitboard key() const;

    bool operator==(const Position&) const = default;

private:
    Bitboard m_one = 0;
    Bitboard m_two = 0;
    Bitboard m_board = 0;
    Size m_size;
    Player m_toMove;
};

} // namespace parlour::connect4
