#pragma once

#include "engine/connect4/position.h"

#include <algorithm>

namespace parlour::connect4::exact {

/// The score of a win whose last move is made with this many discs on the position's board; 0 if it is full by then.
[[nodiscard]] inline int winScore(const Position& position, int discs) {
    return std::max(0, (position.size().area() + 1 - discs) / 2);
}

/// The score of a finished game, for the side that would move next.
[[nodiscard]] inline int finalScore(const Position& position) {
    if (!position.winner()) {
        return 0;
    }
    const int score = winScore(position, position.discCount() - 1);
    return position.winner() == position.toMove() ? score : -score;
}

/// What is known of a position's score, and which bound to probe next. A probe is cheap when it leaves few moves for a
/// win, so a quick win for either side is looked for first. Then come the sign of the score and steps away from zero:
/// each of those probes finds good moves for the next.
class ScoreRange {
public:
    ScoreRange() = default;
    explicit ScoreRange(const Position& position)
        : m_lowest(position.isOver() ? finalScore(position) : -winScore(position, position.discCount() + 1)),
          m_highest(position.isOver() ? m_lowest : winScore(position, position.discCount())),
          m_quickWin(std::max(1, m_highest - kQuickMoves)) {}

    [[nodiscard]] int lowest() const { return m_lowest; }
    [[nodiscard]] int highest() const { return m_highest; }
    [[nodiscard]] bool isExact() const { return m_lowest >= m_highest; }

    [[nodiscard]] int nextBound() const {
        if (m_lowest > 0) {
            return m_lowest + 1;
        }
        if (m_highest < 0) {
            return m_highest;
        }
        if (m_highest >= m_quickWin) {
            return m_quickWin;
        }
        if (m_lowest <= -m_quickWin) {
            return 1 - m_quickWin;
        }
        return m_highest > 0 ? 1 : 0;
    }

    /// Takes in the value of a probe at nextBound().
    void narrow(int value) { (value >= nextBound() ? m_lowest : m_highest) = value; }

private:
    static constexpr int kQuickMoves = 6;

    int m_lowest = 0;
    int m_highest = 0;
    int m_quickWin = 1;
};

} // namespace parlour::connect4::exact
