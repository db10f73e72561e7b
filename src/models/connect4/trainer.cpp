#include "models/connect4/trainer.h"

#include "formats/connect4/board_file.h"
#include "models/connect4/settings.h"

#include <algorithm>

namespace parlour::connect4 {

using Stage = Exercise::Stage;

bool Trainer::work() {
    if (!m_exercise || (m_exercise->stage != Stage::Preparing && m_exercise->stage != Stage::Judging)) {
        return false;
    }
    if (m_exercise->stage == Stage::Preparing) {
        prepare();
    } else if (m_exercise->kind == Exercise::Kind::Puzzle) {
        defend();
    } else {
        judge();
    }
    return true;
}

template <class Work, class Done>
void Trainer::run(const Task& task, const Work& work, const Done& done) {
    m_searcher.run(task, work, [this, done](const auto& result) {
        if (result) {
            done(*result);
        } else {
            m_exercise.reset();
            emit m_searcher.outOfMemory();
        }
        emit changed();
    });
}

void Trainer::prepare() {
    run(
        {Task::Kind::Puzzle, {}, m_exercise->moves},
        [moves = m_exercise->moves](Workbench& bench) {
            return makePuzzle(moves, bench.solver, bench.random, bench.stop);
        },
        [this](const Puzzle& puzzle) {
            m_exercise->line = {puzzle.position};
            m_exercise->stage = Stage::Asking;
        });
}

void Trainer::defend() {
    const Position position = m_exercise->line.end();
    run(
        {Task::Kind::Judgement, position, m_exercise->movesLeft()},
        [position, movesLeft = m_exercise->movesLeft()](Workbench& bench) {
            const auto defence = defendPuzzle(position, movesLeft, bench.solver, bench.stop);
            bench.waitBeforeReplying();
            return defence;
        },
        [this](std::optional<int> defence) {
            if (defence) {
                m_exercise->line.moves.push_back(*defence);
                m_exercise->stage = Stage::Asking;
            } else {
                conclude(false);
            }
        });
}

void Trainer::judge() {
    run(
        {Task::Kind::Judgement, m_exercise->line.end()},
        [line = m_exercise->line](Workbench& bench) {
            return reviewMove(line.start, line.moves.front(), bench.solver, bench.stop);
        },
        [this](const MoveReview& review) {
            m_exercise->judgement = review;
            m_exercise->stage = review.verdict == Verdict::Mistake ? Stage::Wrong : Stage::Right;
        });
}

void Trainer::conclude(bool right) {
    m_exercise->stage = right ? Stage::Right : Stage::Wrong;
    if (!std::exchange(m_exercise->helped, true) || !right) {
        const int streak = right ? Preferences::get(kPuzzleStreak) + 1 : 0;
        Preferences::set(kPuzzleStreak, streak);
        Preferences::set(kBestPuzzleStreak, std::max(streak, Preferences::get(kBestPuzzleStreak)));
    }
}

void Trainer::startPuzzle(int moves) {
    m_exercise = Exercise{.moves = moves};
    Preferences::set(kPuzzleMoves, moves);
    emit changed();
}

void Trainer::startRetry(const Position& position) {
    m_exercise = Exercise{Exercise::Kind::Retry, Stage::Asking, {position}};
    emit changed();
}

void Trainer::play(int column) {
    m_exercise->line.moves.push_back(column);
    m_exercise->stage = Stage::Judging;
    if (const Position end = m_exercise->line.end(); m_exercise->kind == Exercise::Kind::Puzzle && end.isOver()) {
        conclude(end.winner().has_value());
    }
    emit changed();
}

bool Trainer::canTakeBack() const {
    // A move cannot be taken back before it is judged, or a streak would never end.
    return m_exercise && !m_exercise->line.moves.empty() && m_exercise->stage != Stage::Judging;
}

void Trainer::takeBack() {
    if (canTakeBack()) {
        std::vector<int>& moves = m_exercise->line.moves;
        moves.resize((moves.size() - 1) / 2 * 2);
        m_exercise->stage = Stage::Asking;
        m_exercise->judgement.reset();
        emit changed();
    }
}

void Trainer::noteHint() {
    if (m_exercise) {
        m_exercise->helped = true;
    }
}

void Trainer::leave() {
    m_exercise.reset();
    emit changed();
}

QJsonObject Trainer::state() const {
    if (!m_exercise || m_exercise->stage == Stage::Preparing) {
        return {};
    }
    return {{"board", writeGame({m_exercise->line})}, {"winIn", m_exercise->moves}, {"helped", m_exercise->helped}};
}

void Trainer::restore(const QJsonObject& state) {
    const ReadResult<SavedGame> saved = readBoard(state["board"].toString());
    if (!saved || saved->value.line.start.isOver()) {
        return;
    }
    const Line& line = saved->value.line;
    const int moves = std::clamp(state["winIn"].toInt(), 0, Puzzle::kMostMoves);
    m_exercise = Exercise{moves > 0 ? Exercise::Kind::Puzzle : Exercise::Kind::Retry, Stage::Asking, line, moves,
                          state["helped"].toBool()};
    // The person's last move is judged again.
    if (line.moves.size() % 2 == 1 || line.end().isOver()) {
        m_exercise->line.moves.pop_back();
        play(line.moves.back());
    }
}

} // namespace parlour::connect4
