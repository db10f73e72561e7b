#include "engine/connect4/repertoire/entry.h"

#include <algorithm>
#include <sstream>

namespace parlour::connect4 {
namespace {

constexpr Size kBoard{};

std::string nameOf(Cell cell) {
    return {static_cast<char>('a' + cell.column), static_cast<char>('1' + cell.row)};
}

/// The cells that a word names, one after the other; none if it is anything else.
std::vector<Cell> cellsIn(const std::string& word) {
    std::vector<Cell> cells;
    for (std::size_t at = 0; at < word.size(); at += 2) {
        const Cell cell{word[at] - 'a', word[at + 1] - '1'};
        if (cell.column < 0 || cell.column >= kBoard.width || cell.row < 0 || cell.row >= kBoard.height) {
            return {};
        }
        cells.push_back(cell);
    }
    return cells;
}

/// Each column's discs of the player to move, under a bit that marks its height.
std::pair<std::uint64_t, std::uint64_t> keyAndImage(const Position& position) {
    constexpr int kStride = kBoard.height + 1;
    const auto key =
        static_cast<std::uint64_t>(position.occupied() + position.bottomRow() + position.discs(Player::One));
    std::uint64_t image = 0;
    for (int column = 0; column < kBoard.width; ++column) {
        image = (image << kStride) | ((key >> (column * kStride)) & ((1U << kStride) - 1));
    }
    return {key, image};
}

} // namespace

RepertoireMove RepertoireMove::mirrored() const {
    return {kBoard.width - 1 - column, plan ? std::optional(plan->mirrored()) : std::nullopt};
}

std::string RepertoireEntry::toLine() const {
    std::string line = (moves.empty() ? "-" : moves) + ' ' + std::to_string(move.column + 1);
    if (move.plan) {
        line += " /";
        for (const CellPair& pair : move.plan->pairs) {
            line += ' ' + nameOf(pair.first) + nameOf(pair.second);
        }
        line += " /";
        for (const Cell cell : move.plan->order) {
            line += ' ' + nameOf(cell);
        }
    }
    return line;
}

std::optional<RepertoireEntry> RepertoireEntry::fromLine(std::string_view line) {
    std::istringstream words{std::string(line)};
    RepertoireEntry entry;
    int number = 0;
    words >> entry.moves >> number;
    std::erase(entry.moves, '-');
    entry.move.column = number - 1;
    const std::optional<Position> position = positionAfter(entry.moves);
    if (!position || !position->canPlay(entry.move.column)) {
        return std::nullopt;
    }
    Plan plan{*position, entry.move.column, true};
    int part = 0;
    for (std::string word; words >> word;) {
        const std::vector<Cell> cells = cellsIn(word);
        if (word == "/") {
            ++part;
        } else if (part == 1 && cells.size() == 2) {
            plan.pairs.push_back({cells[0], cells[1]});
        } else if (part == 2 && cells.size() == 1) {
            plan.order.push_back(cells[0]);
        } else {
            return std::nullopt;
        }
    }
    if (part == 2) {
        entry.move.plan = plan;
    }
    return part == 0 || part == 2 ? std::optional(entry) : std::nullopt;
}

std::optional<Position> positionAfter(std::string_view moves) {
    Position position;
    for (const char digit : moves) {
        if (!position.canPlay(digit - '1')) {
            return std::nullopt;
        }
        position = position.played(digit - '1');
    }
    return position;
}

std::uint64_t mirrorlessKey(const Position& position) {
    const auto [key, image] = keyAndImage(position);
    return std::min(key, image);
}

bool isMirrored(const Position& position) {
    const auto [key, image] = keyAndImage(position);
    return image < key;
}

} // namespace parlour::connect4
