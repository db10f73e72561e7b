#include "engine/hangman/difference.h"

#include <algorithm>

namespace parlour::hangman {

Difference Difference::between(std::u32string_view first, std::u32string_view second) {
    // Levenshtein's table, for the texts from each pair of places to their ends.
    const std::size_t width = second.size() + 1;
    std::vector<int> table((first.size() + 1) * width);
    const auto cost = [&](std::size_t a, std::size_t b) -> int& { return table[(a * width) + b]; };
    for (std::size_t a = first.size() + 1; a-- > 0;) {
        for (std::size_t b = width; b-- > 0;) {
            if (a == first.size() || b == second.size()) {
                cost(a, b) = static_cast<int>(first.size() - a + second.size() - b);
            } else if (first[a] == second[b]) {
                cost(a, b) = cost(a + 1, b + 1);
            } else {
                cost(a, b) = 1 + std::min({cost(a + 1, b + 1), cost(a + 1, b), cost(a, b + 1)});
            }
        }
    }
    Difference difference{cost(0, 0), std::vector(first.size(), true), std::vector(second.size(), true)};
    for (std::size_t a = 0, b = 0; a < first.size() && b < second.size();) {
        if (first[a] == second[b]) {
            difference.inFirst[a++] = false;
            difference.inSecond[b++] = false;
        } else if (cost(a, b) > cost(a + 1, b + 1)) {
            ++a;
            ++b;
        } else if (cost(a, b) > cost(a + 1, b)) {
            ++a;
        } else {
            ++b;
        }
    }
    return difference;
}

} // namespace parlour::hangman
