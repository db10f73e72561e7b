#pragma once

#include <array>
#include <cstddef>

namespace parlour::connect4::exact {

/// A small number for every cell of a board, as one bitboard for each binary digit, the lowest first. Arithmetic works
/// on all the cells at once.
template <typename Bits, std::size_t kDigits>
struct CellNumbers {
    std::array<Bits, kDigits> digits{};

    /// Each cell's number plus that of the cell `step` further on.
    [[nodiscard]] constexpr CellNumbers<Bits, kDigits + 1> plusNeighbour(auto step) const {
        CellNumbers<Bits, kDigits + 1> sum;
        Bits carry{};
#pragma GCC unroll 8
        for (std::size_t i = 0; i < kDigits; ++i) {
            const Bits own = digits[i];
            const Bits other = own >> step;
            sum.digits[i] = own ^ other ^ carry;
            carry = (own & other) | (carry & (own | other));
        }
        sum.digits[kDigits] = carry;
        return sum;
    }

    /// The sum over the line of four that starts in each cell.
    [[nodiscard]] constexpr CellNumbers<Bits, kDigits + 2> lineSums(auto step) const {
        return plusNeighbour(step).plusNeighbour(2 * step);
    }

    /// The cells whose number is at most `limit`, which must have no more digits than they do.
    [[nodiscard]] constexpr Bits atMost(int limit) const {
        Bits within = ~Bits{};
#pragma GCC unroll 8
        for (std::size_t i = 0; i < kDigits; ++i) {
            const Bits limitDigit = Bits{} - static_cast<std::uint64_t>((limit >> i) & 1);
            within = (within & ~digits[i]) | (limitDigit & (within | ~digits[i]));
        }
        return within;
    }
};

} // namespace parlour::connect4::exact
