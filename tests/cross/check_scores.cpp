// Solves positions without Qt, so that .ci/cross can run it on another processor or system.

#include "engine/connect4/exact/solver.h"

#include <array>
#include <iostream>
#include <string_view>

using namespace parlour::connect4;

namespace {

struct Known {
    Size size;
    std::string_view moves;
    int score = 0;
};

constexpr std::array kKnown{
    Known{{7, 6}, "4453623", -2},
    Known{{7, 6}, "44533", 2},
    Known{{7, 6}, "12345", 3},
    Known{{7, 6}, "44444412366", 0},
    Known{{7, 6}, "633336474644", 5},
    Known{{7, 6}, "3732672776737121542236", 9},
    Known{{6, 4}, "1", 1},
    Known{{6, 5}, "3", 0},
    Known{{8, 7}, "4444555536637227", 19},
    Known{{9, 5}, "555554444466", 0},
    Known{{9, 7}, "5555555444444466622", 21},
    Known{{9, 9}, "555555555444444444663366337722", 26},
};

bool solves(const Known& known, int threads) {
    Position position(known.size);
    for (const char move : known.moves) {
        position = position.played(move - '1');
    }
    const auto score = Solver({.threads = threads, .memoryMegabytes = 8}).score(position);
    if (!score || score.value() != known.score) {
        std::cout << "Wrong on " << threads << " threads: " << known.moves << '\n';
        return false;
    }
    return true;
}

} // namespace

int main() {
    int wrong = 0;
    for (const Known& known : kKnown) {
        for (const int threads : {1, 2}) {
            wrong += solves(known, threads) ? 0 : 1;
        }
    }
    std::cout << kKnown.size() << " positions, " << wrong << " wrong scores\n";
    return wrong == 0 ? 0 : 1;
}
