#include "engine/connect4/exact/opening_book.h"

#include <algorithm>
#include <array>

namespace parlour::connect4 {
namespace {

using exact::kStandardGeometry;

constexpr std::array<std::uint8_t, 6> kMagic{'P', '4', 'B', 'O', 'O', 'K'};
constexpr std::uint8_t kVersion = 1;
constexpr std::size_t kVersionOffset = 6;
constexpr std::size_t kMostDiscsOffset = 7;
constexpr std::size_t kCountOffset = 8;
constexpr std::size_t kCountBytes = 4;
constexpr std::size_t kHeaderBytes = kCountOffset + kCountBytes;
constexpr std::size_t kRecordBytes = 7;
constexpr unsigned kColumnBits = 7;
constexpr unsigned kScoreBits = 7;
constexpr int kScoreOffset = 64;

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

Result<OpeningBook, BookError> OpeningBook::open(std::span<const std::uint8_t> bytes) {
    if (bytes.size() < kHeaderBytes || !std::ranges::equal(bytes.first(kMagic.size()), kMagic)) {
        return BookError::NotABook;
    }
    if (bytes[kVersionOffset] > kVersion) {
        return BookError::NewerVersion;
    }
    const auto records = bytes.subspan(kHeaderBytes);
    if (records.size() != readNumber(bytes.subspan(kCountOffset, kCountBytes)) * kRecordBytes) {
        return BookError::Damaged;
    }
    return OpeningBook(records, bytes[kMostDiscsOffset]);
}

std::vector<std::uint8_t> OpeningBook::encode(const Scores& scores) {
    std::vector<std::uint8_t> bytes(kMagic.begin(), kMagic.end());
    appendNumber(bytes, kVersion, 1);
    appendNumber(bytes, 0, 1);
    appendNumber(bytes, scores.size(), kCountBytes);
    int mostDiscs = 0;
    for (const auto& [key, score] : scores) {
        appendNumber(bytes, (key << kScoreBits) | static_cast<std::uint64_t>(score + kScoreOffset), kRecordBytes);
        int discs = 0;
        for (Key rest = key; rest != 0; rest >>= kColumnBits) {
            discs += static_cast<int>(std::bit_width(rest % (1U << kColumnBits))) - 1;
        }
        mostDiscs = std::max(mostDiscs, discs);
    }
    bytes[kMostDiscsOffset] = static_cast<std::uint8_t>(mostDiscs);
    return bytes;
}

OpeningBook::Key OpeningBook::keyOf(const exact::Node<std::uint64_t>& node) {
    const std::uint64_t columns = node.mine | (node.occupied() + kStandardGeometry.bottom);
    const std::uint64_t canonical = std::min(columns, kStandardGeometry.mirrored(columns));
    Key key = 0;
    for (int column = kStandardGeometry.width - 1; column >= 0; --column) {
        key = (key << kColumnBits) | ((canonical >> (column * kStandardGeometry.stride)) & 0xFFU);
    }
    return key;
}

OpeningBook::Key OpeningBook::keyOf(const Position& position) {
    return keyOf(exact::nodeOf(kStandardGeometry, position));
}

Position OpeningBook::positionOf(Key key) {
    Position position;
    for (int column = 0; column < position.width(); ++column, key >>= kColumnBits) {
        for (Key cells = key % (1U << kColumnBits); cells > 1; cells >>= 1U) {
            position = position.withDisc(column, (cells & 1U) != 0 ? Player::One : Player::Two);
        }
    }
    return position;
}

std::optional<int> OpeningBook::find(Key key) const {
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

std::optional<int> OpeningBook::find(const Position& position) const {
    return position.size() == Size{} ? find(keyOf(position)) : std::nullopt;
}

std::size_t OpeningBook::size() const {
    return m_records.size() / kRecordBytes;
}

OpeningBook::Key OpeningBook::keyAt(std::size_t index) const {
    return recordAt(index) >> kScoreBits;
}

int OpeningBook::scoreAt(std::size_t index) const {
    return static_cast<int>(recordAt(index) % (1U << kScoreBits)) - kScoreOffset;
}

std::uint64_t OpeningBook::recordAt(std::size_t index) const {
    return readNumber(m_records.subspan(index * kRecordBytes, kRecordBytes));
}

} // namespace parlour::connect4
