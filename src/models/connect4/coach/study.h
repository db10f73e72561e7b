#pragma once

#include "models/connect4/board_activity.h"

namespace parlour {
class GameModel;
}

namespace parlour::connect4 {

/// The position of an exercise that is over, with the analysis on. Either side's moves can be tried.
class Study : public BoardActivity {
    Q_OBJECT

public:
    static constexpr auto kKind = "study";

    Study(GameModel& model, const Activity& exercise, Line line)
        : m_model(model), m_exerciseKind(exercise.kind()), m_exerciseState(exercise.state()), m_line(std::move(line)) {}

    void returnToExercise();

    QString kind() const override { return kKind; }
    Line line() const override { return m_line; }
    Prompt prompt() const override;
    bool awaitsMove() const override { return !m_line.end().isOver(); }
    void play(int column) override;
    bool canUndo() const override { return !m_line.moves.empty(); }
    void undo() override;

private:
    GameModel& m_model;
    QString m_exerciseKind;
    QJsonObject m_exerciseState;
    Line m_line;
};

} // namespace parlour::connect4
