#pragma once

#include "engine/connect4/position.h"
#include "engine/connect4/worth.h"

#include <array>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

namespace parlour::connect4 {

/// Alpha-beta search to a fixed depth, counted in single moves: depth 1 finds a win now, depth 2 also blocks one.
/// Every win, loss or tie that it reports is exact. Positions must not be over.
class DepthSearch {
public:
    static constexpr int kDefaultDepth = 8;

    /// Added to each column's rating, never to a proved win or loss.
    using Bias = std::array<int, Size::kMaxSide>;

    /// Once `stop` is requested, or `nodeLimit` positions (0 is no limit) have been searched, calls return nothing.
    explicit DepthSearch(std::stop_token stop = {}, std::uint64_t nodeLimit = 0);

    /// The most central of the best moves.
    std::optional<RatedMove> bestMove(const Position& position, int depth, const Bias& bias = {});
    /// Every legal move, from the left.
    std::optional<std::vector<RatedMove>> rateMoves(const Position& position, int depth);

private:
    enum class Bound : std::uint8_t { None, Lower, Upper, Exact };
    struct Entry {
        Bitboard key = 0;
        int value = 0;
        std::uint8_t depth = 0;
        std::uint8_t column = 0;
        Bound bound = Bound::None;
    };
    struct Window {
        int alpha;
        int beta;
    };
    struct Choice {
        int column;
        int value;
    };

    void prepare(const Position& position, int depth);
    Choice searchRoot(const Position& position, int depth, const Bias& bias);
    int valueOfMove(const Position& position, int column, int depth, Window window);
    int search(const Position& position, int depth, Window window);
    Choice searchMoves(const Position& position, Bitboard moves, int firstColumn, int depth, Window window);
    Entry& entryFor(Bitboard key);
    void countNode();

    std::stop_token m_stop;
    std::uint64_t m_nodeLimit;
    std::uint64_t m_nodes = 0;
    bool m_aborted = false;
    Size m_size;
    std::vector<int> m_centreFirst;
    std::vector<Entry> m_table;
};

/// The columns of a board from the centre outwards, the left one of two first.
[[nodiscard]] std::vector<int> centreFirst(int width);

} // namespace parlour::connect4
