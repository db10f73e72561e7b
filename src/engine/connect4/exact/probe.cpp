#include "engine/connect4/exact/probe.h"

#include "engine/connect4/exact/search.h"

namespace parlour::connect4::exact {
namespace {

// Each of these compiles a whole node of the search, flattened into one function, for one instruction set. The rest of
// the program is built for the oldest processors.
struct Portable {
    template <typename Search>
    [[gnu::flatten, gnu::noinline]] static int visit(Search& search, const typename Search::Task& task) {
        return search.visit(task);
    }
};

#ifdef __x86_64__
struct Avx2 {
    template <typename Search>
    [[gnu::flatten, gnu::noinline, gnu::target("avx2,bmi,bmi2,popcnt")]] static int
    visit(Search& search, const typename Search::Task& task) {
        return search.visit(task);
    }
};

struct Avx512 {
    template <typename Search>
    [[gnu::flatten, gnu::noinline, gnu::target("avx512f,avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt")]] static int
    visit(Search& search, const typename Search::Task& task) {
        return search.visit(task);
    }
};
#else
using Avx2 = Portable;
using Avx512 = Portable;
#endif

template <typename Board>
ProbeResult searchBoard(Size size, const Node<typename Board::Bits>& node, int bound, const ProbeContext& context) {
    // Boards of two words are not worked on in vector registers, so they gain nothing from wider ones.
    using Widest = std::conditional_t<std::is_same_v<Board, LargeBoard>, Avx2, Avx512>;
    if (context.instructions == InstructionSet::Avx512) {
        return Search<Board, Widest>(size, context).run(node, bound);
    }
    if (context.instructions == InstructionSet::Avx2) {
        return Search<Board, Avx2>(size, context).run(node, bound);
    }
    return Search<Board, Portable>(size, context).run(node, bound);
}

} // namespace

InstructionSet bestInstructionSet() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2")) {
        const bool wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                          __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
        return wide ? InstructionSet::Avx512 : InstructionSet::Avx2;
    }
#endif
    return InstructionSet::Portable;
}

ProbeResult probe(Size size, const Node<std::uint64_t>& node, int bound, const ProbeContext& context) {
    return size == Size{} ? searchBoard<StandardBoard>(size, node, bound, context)
                          : searchBoard<SmallBoard>(size, node, bound, context);
}

ProbeResult probe(const Position& position, int bound, const ProbeContext& context) {
    const Size size = position.size();
    if (fitsOneWord(size)) {
        return probe(size, nodeOf(wordGeometry(size), position), bound, context);
    }
    return searchBoard<LargeBoard>(size, nodeOf(LargeBoard(size).geometry(), position), bound, context);
}

} // namespace parlour::connect4::exact
