#pragma once

#include "engine/common/result.h"
#include "engine/connect4/exact/node.h"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace parlour::connect4 {

enum class BookError : std::uint8_t { NotABook, NewerVersion, Damaged };

/// Exact scores of early positions on the standard board, read in place from the bytes of a book file.
/// docs/solver.md describes the format.
class OpeningBook {
public:
    using Key = std::uint64_t;
    using Scores = std::map<Key, int>;

    /// The bytes must outlive the book.
    [[nodiscard]] static Result<OpeningBook, BookError> open(std::span<const std::uint8_t> bytes);
    [[nodiscard]] static std::vector<std::uint8_t> encode(const Scores& scores);

    /// Shared by a position, its mirror image, and the same with the colours and the turn swapped.
    [[nodiscard]] static Key keyOf(const exact::Node<std::uint64_t>& node);
    /// The position must be on the standard board.
    [[nodiscard]] static Key keyOf(const Position& position);
    [[nodiscard]] static Position positionOf(Key key);

    [[nodiscard]] std::optional<int> find(Key key) const;
    [[nodiscard]] std::optional<int> find(const Position& position) const;

    /// No position in the book has more discs than this.
    [[nodiscard]] int mostDiscs() const { return m_mostDiscs; }
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] Key keyAt(std::size_t index) const;
    [[nodiscard]] int scoreAt(std::size_t index) const;

private:
    OpeningBook(std::span<const std::uint8_t> records, int mostDiscs) : m_records(records), m_mostDiscs(mostDiscs) {}

    [[nodiscard]] std::uint64_t recordAt(std::size_t index) const;

    std::span<const std::uint8_t> m_records;
    int m_mostDiscs;
};

} // namespace parlour::connect4
