#include "models/connect4/coach/reviewer.h"

#include "engine/connect4/coach/exact_reach.h"

#include <algorithm>

namespace parlour::connect4 {

void Reviewer::follow(const Line& line) {
    if (line == m_line) {
        return;
    }
    if (line.start != m_line.start || line.moves.empty()) {
        m_judged.clear();
        m_estimated.clear();
    }
    m_line = line;
    collect();
}

void Reviewer::collect() {
    m_review.clear();
    m_unjudged.clear();
    Position position = m_line.start;
    for (const int column : m_line.moves) {
        const std::pair key(position.key(), column);
        const bool isJudged = m_judged.contains(key);
        if (!isJudged) {
            m_unjudged.push_back(static_cast<int>(m_review.size()));
        }
        const Verdicts& source = isJudged ? m_judged : m_estimated;
        const auto known = source.find(key);
        m_review.push_back(known == source.end() ? std::nullopt : std::optional(known->second));
        position = position.played(column);
    }
}

bool Reviewer::glance() {
    if (!m_on || isQuicklySolved(m_line.start.size()) ||
        std::ranges::all_of(m_review, [](const auto& move) { return move.has_value(); })) {
        return false;
    }
    const auto estimate = [line = m_line, known = m_review](Workbench& bench) {
        const std::vector<Position> positions = line.positions();
        Verdicts estimates;
        for (std::size_t index = 0; index < known.size(); ++index) {
            if (known[index]) {
                continue;
            }
            if (const auto review = reviewAtAGlance(positions[index], line.moves[index], bench.stop)) {
                estimates[{positions[index].key(), line.moves[index]}] = *review;
            }
        }
        return estimates;
    };
    m_searcher.run({Task::Kind::Glance, m_line.end()}, estimate, [this](const Verdicts& estimates) {
        m_estimated.insert(estimates.begin(), estimates.end());
        collect();
        emit changed();
    });
    return true;
}

bool Reviewer::work() {
    if (!m_on || isComplete()) {
        return false;
    }
    const Position position = m_line.positions()[m_unjudged.back()];
    const int column = m_line.moves[m_unjudged.back()];
    m_searcher.run(
        {Task::Kind::Review, position, column},
        [position, column](Workbench& bench) { return reviewMove(position, column, bench.solver, bench.stop); },
        [this, key = std::pair(position.key(), column)](const Result<MoveReview, SolveError>& review) {
            if (review) {
                m_judged[key] = *review;
                collect();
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

std::optional<int> Reviewer::nextError(int from, int direction) const {
    for (int number = from + direction; number > 0 && number <= std::ssize(m_review); number += direction) {
        if (const std::optional<MoveReview> review = verdictOn(number - 1); review && review->isError()) {
            return number;
        }
    }
    return std::nullopt;
}

} // namespace parlour::connect4
