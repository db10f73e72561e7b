#include "engine/connect4/exact/probe.h"

#include "engine/connect4/exact/search.h"

namespace parlour::connect4::exact {
namespace {

// Each of these compiles a whole node of the search, flattened into one function, for one instruction set. The rest of
// the program is built for the oldest processors.
struct Portable {
    template <typename Search>
    [[gnu::flatten, gnu::noinline]] static int visit(Search& search, const typename Search::Task& task,
                                                     const typename Search::Ordering& ordering) {
        return search.visit(task, ordering);
    }
};

#ifdef __x86_64__
struct Avx2 {
    template <typename Search>
    [[gnu::flatten, gnu::noinline, gnu::target("avx2,bmi,bmi2,popcnt")]] static int
    visit(Search& search, const typename Search::Task& task, const typename Search::Ordering& ordering) {
        return search.visit(task, ordering);
    }
};

struct Avx512 {
    template <typename Search>
    [[gnu::flatten, gnu::noinline, gnu::target("avx512f,avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt")]] static int
    visit(Search& search, const typename Search::Task& task, const typename Search::Ordering& ordering) {
        return search.visit(task, ordering);
    }
};
#else
using Avx2 = Portable;
using Avx512 = Portable;
#endif

template <typename Board, typename Compiled>
ProbeResult searchPosition(const Position& position, int bound, const ProbeContext& context) {
    Search<Board, Compiled> search(position.size(), context);
    return search.run(nodeOf(search.geometry(), position), bound);
}

template <typename Board>
ProbeResult probeAnyBoard(const Position& position, int bound, const ProbeContext& context) {
    return context.instructions == InstructionSet::Portable ? searchPosition<Board, Portable>(position, bound, context)
                                                            : searchPosition<Board, Avx2>(position, bound, context);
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

ProbeResult probe(const StandardNode& node, int bound, const ProbeContext& context) {
    if (context.instructions == InstructionSet::Avx2) {
        return Search<StandardBoard, Avx2>(Size{}, context).run(node, bound);
    }
    if (context.instructions == InstructionSet::Portable) {
        return Search<StandardBoard, Portable>(Size{}, context).run(node, bound);
    }
    return Search<StandardBoard, Avx512>(Size{}, context).run(node, bound);
}

ProbeResult probe(const Position& position, int bound, const ProbeContext& context) {
    if (position.size() == Size{}) {
        return probe(nodeOf(kStandardGeometry, position), bound, context);
    }
    const int bits = position.width() * (position.height() + 1);
    if (bits <= NarrowTable::kKeyBits) {
        return probeAnyBoard<SmallBoard>(position, bound, context);
    }
    return bits <= 64 ? probeAnyBoard<MediumBoard>(position, bound, context)
                      : probeAnyBoard<LargeBoard>(position, bound, context);
}

} // namespace parlour::connect4::exact
