#pragma once

#include "engine/connect4/coach/review.h"
#include "engine/connect4/line.h"
#include "models/connect4/searcher.h"

#include <QJsonObject>

namespace parlour::connect4 {

/// A puzzle, or a second try at a move of the game. It is played beside the game, which stays as it was.
struct Exercise {
    enum class Kind { Puzzle, Retry };
    enum class Stage { Preparing, Asking, Judging, Right, Wrong };

    Kind kind = Kind::Puzzle;
    Stage stage = Stage::Preparing;
    Line line{};
    int moves = 0;                         ///< A puzzle is a win in this many.
    bool helped = false;                   ///< After a hint or a wrong move, a puzzle no longer adds to the streak.
    std::optional<MoveReview> judgement{}; ///< Of a retried move.

    int movesLeft() const { return moves - static_cast<int>((line.moves.size() + 1) / 2); }
};

/// Sets exercises, judges the person's moves in them, and keeps the puzzle streak.
class Trainer : public QObject {
    Q_OBJECT

public:
    explicit Trainer(Searcher& searcher) : m_searcher(searcher) {}

    const std::optional<Exercise>& exercise() const { return m_exercise; }
    bool isAsking() const { return m_exercise && m_exercise->stage == Exercise::Stage::Asking; }
    /// Starts or keeps its search, and tells whether it has one.
    bool work();

    void startPuzzle(int moves);
    void startRetry(const Position& position);
    /// The column must be playable, and the exercise must be asking.
    void play(int column);
    bool canTakeBack() const;
    /// Goes back to before the person's last move.
    void takeBack();
    void noteHint();
    void leave();

    QJsonObject state() const;
    void restore(const QJsonObject& state);

signals:
    void changed();

private:
    void prepare();
    void defend();
    void judge();
    void conclude(bool right);
    template <class Work, class Done>
    void run(const Task& task, const Work& work, const Done& done);

    Searcher& m_searcher;
    std::optional<Exercise> m_exercise;
};

} // namespace parlour::connect4
