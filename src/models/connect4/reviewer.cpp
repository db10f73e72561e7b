#include "models/connect4/reviewer.h"

#include <algorithm>

namespace parlour::connect4 {

void Reviewer::follow(const Line& line) {
    const auto shared = std::ranges::mismatch(line.moves, m_line.moves).in1 - line.moves.begin();
    m_review.resize(line.start == m_line.start ? shared : 0);
    m_review.resize(line.moves.size());
    m_line = line;
}

bool Reviewer::work() {
    const auto open = std::find(m_review.rbegin(), m_review.rend(), std::nullopt);
    if (!m_on || open == m_review.rend()) {
        return false;
    }
    const auto index = m_review.rend() - open - 1;
    const Position position = m_line.positions()[index];
    const int column = m_line.moves[index];
    m_searcher.run(
        {Task::Kind::Review, position, (static_cast<int>(index) * Size::kMaxSide) + column},
        [position, column](Workbench& bench) { return reviewMove(position, column, bench.solver, bench.stop); },
        [this, index](const Result<MoveReview, SolveError>& review) {
            if (review) {
                m_review[index] = *review;
            } else {
                m_on = false;
                emit m_searcher.outOfMemory();
            }
            emit changed();
        });
    return true;
}

void Reviewer::setOn(bool on) {
    m_on = on;
    emit changed();
}

std::optional<MoveReview> Reviewer::verdictOn(int index) const {
    return m_on && index >= 0 && index < std::ssize(m_review) ? m_review[index] : std::nullopt;
}

int Reviewer::judgedCount() const {
    return static_cast<int>(std::ranges::count_if(m_review, [](const auto& move) { return move.has_value(); }));
}

} // namespace parlour::connect4
