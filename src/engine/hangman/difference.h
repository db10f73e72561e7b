#pragma once

#include <string_view>
#include <vector>

namespace parlour::hangman {

/// The fewest characters that must be added, dropped or replaced to make one text of another.
struct Difference {
    static Difference between(std::u32string_view first, std::u32string_view second);

    int count = 0;
    /// For each character of the text, whether the other one lacks it.
    std::vector<bool> inFirst = {};
    std::vector<bool> inSecond = {};
};

} // namespace parlour::hangman
