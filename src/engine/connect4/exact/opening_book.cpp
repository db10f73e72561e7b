#include "engine/connect4/exact/opening_book.h"

#include <algorithm>
#include <array>

namespace parlour::connect4 {
namespace {

constexpr std::array<std::uint8_t, 6> kMagic{'P', '4', 'B', 'O', 'O', 'K'};
constexpr std::uint8_t kVersion = 2;
constexpr std::size_t kVersionOffset = 6;
constexpr std::size_t kMostDiscsOffset = 7;
constexpr std::size_t kCountOffset = 8;
constexpr std::size_t kCountBytes = 4;
constexpr std::size_t kSizeOffset = kCountOffset + kCountBytes;
constexpr std::size_t kHeaderBytes = kSizeOffset + 2;
constexpr unsigned kScoreBits = 7;
constexpr int kScoreOffset = 64;

int recordBits(Size board) {
    return (board.width * (board.height + 1)) + static_cast<int>(kScoreBits);
}

std::size_t recordBytes(Size board) {
    return recordBits(board) <= 56 ? 7 : 8;
}

std::uint64_t readNumber(std::span<const std::uint8_t> bytes) {
    std::uint64_t number = 0;
    for (const std::uint8_t byte : bytes) {
        number = (number << 8U) | byte;
    }
    return number;
}

void appendNumber(std::vector<std::uint8_t>& bytes, std::uint64_t number, std::size_t length) {
    while (length-- > 0) {
        bytes.push_back(static_cast<std::uint8_t>(number >> (8 * length)));
    }
}

} // namespace

bool BoardBook::canHold(Size board) {
    return board.isValid() && recordBits(board) <= 64;
}

Result<BoardBook, BookError> BoardBook::open(std::span<const std::uint8_t> bytes) {
    if (bytes.size() < kHeaderBytes || !std::ranges::equal(bytes.first(kMagic.size()), kMagic)) {
        return BookError::NotABook;
    }
    if (bytes[kVersionOffset] != kVersion) {
        return BookError::OtherVersion;
    }
    const Size board{bytes[kSizeOffset], bytes[kSizeOffset + 1]};
    const auto records = bytes.subspan(kHeaderBytes);
    if (!canHold(board) ||
        records.size() != readNumber(bytes.subspan(kCountOffset, kCountBytes)) * recordBytes(board)) {
        return BookError::Damaged;
    }
    return BoardBook(board, records, bytes[kMostDiscsOffset]);
}

std::vector<std::uint8_t> BoardBook::encode(Size board, const Scores& scores) {
    std::vector<std::uint8_t> bytes(kMagic.begin(), kMagic.end());
    appendNumber(bytes, kVersion, 1);
    appendNumber(bytes, 0, 1);
    appendNumber(bytes, scores.size(), kCountBytes);
    appendNumber(bytes, static_cast<std::uint64_t>(board.width), 1);
    appendNumber(bytes, static_cast<std::uint64_t>(board.height), 1);
    int mostDiscs = 0;
    for (const auto& [key, score] : scores) {
        appendNumber(bytes, (key << kScoreBits) | static_cast<std::uint64_t>(score + kScoreOffset), recordBytes(board));
        mostDiscs = std::max(mostDiscs, positionOf(board, key).discCount());
    }
    bytes[kMostDiscsOffset] = static_cast<std::uint8_t>(mostDiscs);
    return bytes;
}

BoardBook::Key BoardBook::keyOf(const exact::Geometry<std::uint64_t>& geometry,
                                const exact::Node<std::uint64_t>& node) {
    const std::uint64_t columns = node.mine | (node.occupied() + geometry.bottom);
    const std::uint64_t canonical = std::min(columns, geometry.mirrored(columns));
    const int columnBits = geometry.height + 1;
    Key key = 0;
    for (int column = geometry.width - 1; column >= 0; --column) {
        key = (key << columnBits) | ((canonical >> (column * geometry.stride)) & ((Key{1} << columnBits) - 1));
    }
    return key;
}

BoardBook::Key BoardBook::keyOf(const Position& position) {
    const auto geometry = exact::wordGeometry(position.size());
    return keyOf(geometry, exact::nodeOf(geometry, position));
}

Position BoardBook::positionOf(Size board, Key key) {
    const int columnBits = board.height + 1;
    Position position(board);
    for (int column = 0; column < board.width; ++column, key >>= columnBits) {
        for (Key cells = key % (Key{1} << columnBits); cells > 1; cells >>= 1U) {
            position = position.withDisc(column, (cells & 1U) != 0 ? Player::One : Player::Two);
        }
    }
    return position;
}

std::optional<int> BoardBook::find(Key key) const {
    std::size_t first = 0;
    std::size_t last = size();
    while (first < last) {
        const std::size_t middle = (first + last) / 2;
        if (keyAt(middle) < key) {
            first = middle + 1;
        } else {
            last = middle;
        }
    }
    return first < size() && keyAt(first) == key ? std::optional(scoreAt(first)) : std::nullopt;
}

std::size_t BoardBook::size() const {
    return m_records.size() / recordBytes(m_board);
}

BoardBook::Key BoardBook::keyAt(std::size_t index) const {
    return recordAt(index) >> kScoreBits;
}

int BoardBook::scoreAt(std::size_t index) const {
    return static_cast<int>(recordAt(index) % (1U << kScoreBits)) - kScoreOffset;
}

std::uint64_t BoardBook::recordAt(std::size_t index) const {
    return readNumber(m_records.subspan(index * recordBytes(m_board), recordBytes(m_board)));
}

} // namespace parlour::connect4
