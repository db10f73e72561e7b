#pragma once

#include "models/connect4/course/course_activity.h"

namespace parlour::connect4 {

/// A game against Perfect without help. Within the repertoire Yellow may try any defence, but favours what the person
/// knows least. Nothing is said about a move until the game is over.
class Exam : public CourseActivity {
    Q_OBJECT

public:
    Exam(Model& model, const QJsonObject& state);

    QString kind() const override { return kExam; }
    QJsonObject state() const override;
    Prompt prompt() const override;
    Marks marks() const override { return {.names = true}; }
    QString objectionTo(Command command) const override;
    bool canHint() const override { return false; }
    bool awaitsMove() const override { return m_moves.size() % 2 == 0 && !isOver(); }
    void play(int column) override;
    bool work() override;

    bool isOver() const { return line().end().isOver(); }

private:
    void replyOffTheRepertoire(const Departure& departure);
    void recordIfOver();
    void keepGame() const;
    Prompt result() const;

    Moves m_route;  ///< The branch, on the side of the mirror that the game has taken.
    int m_slip = 0; ///< The person's move, from 1, that gave the win away.
};

} // namespace parlour::connect4
