#pragma once

#include "engine/connect4/exact/busy_nodes.h"
#include "engine/connect4/exact/opening_book.h"
#include "engine/connect4/exact/table_memory.h"

#include <functional>
#include <optional>

namespace parlour::connect4::exact {

/// The instructions that a search may use. Each finds the same answers through the same nodes.
enum class InstructionSet : std::uint8_t { Portable, Avx2, Avx512 };

/// The fastest that this processor has; it also has those before it.
[[nodiscard]] InstructionSet bestInstructionSet();

/// A node of a board that fits one word, whose bound was reached, and what that took.
struct Proof {
    Node<std::uint64_t> node;
    int bound = 0;
    std::uint64_t move = 0;
    std::uint64_t nodes = 0;
};

/// All that one thread's search works with.
struct ProbeContext {
    const TableMemory* table = nullptr; ///< Zeroed, or used only for this size of board. See NarrowTable::leastBytes().
    const TableMemory* cache = nullptr; ///< The same, but for this thread alone. See Cache.
    const BoardBook* book = nullptr;    ///< Of this board.
    BusyNodes* busy = nullptr;          ///< Needed when other threads search the same position.
    InstructionSet instructions = bestInstructionSet();
    /// Asked at least every thousand nodes or so, and told the nodes searched so far.
    std::function<bool(std::uint64_t)> shouldStop{};
    /// For training the move network.
    std::function<void(const Proof&)> onProof{};
};

struct ProbeResult {
    /// The score is at least this if it reaches the bound, and at most this otherwise. Empty if stopped.
    std::optional<int> value;
    std::uint64_t nodes = 0;
};

/// Decides on one thread whether the score is at least `bound`. The game must not be over.
[[nodiscard]] ProbeResult probe(const Position& position, int bound, const ProbeContext& context);
/// The same for a node in the wordGeometry() of `size`.
[[nodiscard]] ProbeResult probe(Size size, const Node<std::uint64_t>& node, int bound, const ProbeContext& context);

} // namespace parlour::connect4::exact
