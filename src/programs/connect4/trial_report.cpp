#include "programs/connect4/trial_report.h"

#include "engine/common/confidence.h"

#include <algorithm>

namespace parlour::connect4 {

double TrialReport::score() const {
    return (count(Fate::Win) + (count(Fate::Tie) / 2.0)) / gameCount();
}

std::pair<double, double> TrialReport::scoreRange() const {
    return wilsonInterval(score(), gameCount());
}

void TrialReport::add(const GradedAnswer& answer) {
    if (answer.before != Fate::Loss) {
        const Position position = answer.line.end();
        Stage& stage = stages.at(stages.size() * position.discCount() / position.size().area());
        ++stage.asked;
        stage.right += answer.isRight() ? 1 : 0;
    }
    // A program without chance makes the same mistake in many games.
    if (!answer.isRight() && std::ranges::count(wrong, answer.line, &GradedAnswer::line) == 0) {
        wrong.push_back(answer);
    }
}

} // namespace parlour::connect4
