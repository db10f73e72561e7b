#pragma once

#include "engine/connect4/coach/review.h"
#include "engine/connect4/line.h"
#include "models/connect4/searcher.h"

#include <map>

namespace parlour::connect4 {

/// Judges the moves of the game, from the last to the first, and keeps up as more are played.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(Searcher& searcher) : m_searcher(searcher) {}

    /// Verdicts are remembered, so going from line to line judges no move twice.
    void follow(const Line& line);
    /// Starts or keeps the quick search that gives every move a first estimate, and tells whether it has one. It is for
    /// boards on which judging a move may take seconds.
    bool glance();
    /// The same for the search that judges the moves.
    bool work();

    bool isOn() const { return m_on; }
    /// Turning it off cancels the search; the verdicts so far are kept for the next time.
    void setOn(bool on);

    const Line& line() const { return m_line; }
    /// One entry a move: its verdict, or else its first estimate.
    const GameReview& review() const { return m_review; }
    /// Nothing while the review is off, or for a move that is not there or has no estimate yet.
    std::optional<MoveReview> verdictOn(int index) const;
    /// First estimates do not count.
    int judgedCount() const { return static_cast<int>(m_review.size() - m_unjudged.size()); }
    bool isComplete() const { return m_unjudged.empty(); }
    /// The number of the nearest move before or after move `from` that is an error.
    std::optional<int> nextError(int from, int direction) const;

signals:
    void changed();

private:
    using Verdicts = std::map<std::pair<Bitboard, int>, MoveReview>; ///< By position and column.

    void collect();

    Searcher& m_searcher;
    Line m_line;
    GameReview m_review;
    std::vector<int> m_unjudged; ///< Indices, from the first.
    Verdicts m_judged;
    Verdicts m_estimated;
    bool m_on = false;
};

} // namespace parlour::connect4
