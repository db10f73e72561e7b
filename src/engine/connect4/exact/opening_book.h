#pragma once

#include "engine/common/result.h"
#include "engine/connect4/exact/node.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace parlour::connect4 {

enum class BookError : std::uint8_t { NotABook, OtherVersion, Damaged };

/// Exact scores of early positions on one board, read in place from the bytes of a book file. docs/internals/solver.md
/// describes the format.
class BoardBook {
public:
    using Key = std::uint64_t;
    using Scores = std::map<Key, int>;

    /// Whether the board's keys fit a book.
    [[nodiscard]] static bool canHold(Size board);
    /// The bytes must outlive the book.
    [[nodiscard]] static Result<BoardBook, BookError> open(std::span<const std::uint8_t> bytes);
    [[nodiscard]] static std::vector<std::uint8_t> encode(Size board, const Scores& scores);

    /// Shared by a position, its mirror image, and the same with the colours and the turn swapped.
    [[nodiscard]] static Key keyOf(const exact::Geometry<std::uint64_t>& geometry,
                                   const exact::Node<std::uint64_t>& node);
    [[nodiscard]] static Key keyOf(const Position& position);
    [[nodiscard]] static Position positionOf(Size board, Key key);

    [[nodiscard]] std::optional<int> find(Key key) const;

    [[nodiscard]] Size board() const { return m_board; }
    /// No position in the book has more discs than this.
    [[nodiscard]] int mostDiscs() const { return m_mostDiscs; }
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] Key keyAt(std::size_t index) const;
    [[nodiscard]] int scoreAt(std::size_t index) const;

private:
    BoardBook(Size board, std::span<const std::uint8_t> records, int mostDiscs)
        : m_board(board), m_records(records), m_mostDiscs(mostDiscs) {}

    [[nodiscard]] std::uint64_t recordAt(std::size_t index) const;

    Size m_board;
    std::span<const std::uint8_t> m_records;
    int m_mostDiscs;
};

/// The books of several boards.
class OpeningBook {
public:
    explicit OpeningBook(std::vector<BoardBook> books) : m_books(std::move(books)) {}

    [[nodiscard]] const std::vector<BoardBook>& books() const { return m_books; }

    /// Null if there is none.
    [[nodiscard]] const BoardBook* of(Size board) const {
        const auto found = std::ranges::find(m_books, board, &BoardBook::board);
        return found != m_books.end() ? &*found : nullptr;
    }

    [[nodiscard]] std::optional<int> find(const Position& position) const {
        const BoardBook* book = of(position.size());
        return book != nullptr ? book->find(BoardBook::keyOf(position)) : std::nullopt;
    }

private:
    std::vector<BoardBook> m_books;
};

} // namespace parlour::connect4
