#pragma once

#include "engine/connect4/line.h"
#include "engine/connect4/players.h"
#include "models/common/activity.h"
#include "models/connect4/marks.h"

namespace parlour::connect4 {

inline Prompt::Sign discSign(Player player) {
    return Prompt::signOf(seatOf(player));
}

/// An activity with a board of its own: playing, a puzzle, a lesson, setting up. The model cancels its search when
/// another takes its place.
class BoardActivity : public Activity {
    Q_OBJECT

public:
    /// The moves that lead to the position shown.
    virtual Line line() const = 0;
    virtual Marks marks() const { return {}; }
    /// What the side panel teaches, for a screen reader.
    virtual QString aside() const { return {}; }

    virtual bool awaitsMove() const = 0;
    /// Only while it awaits a move, and only with a column that has room.
    virtual void play(int column) = 0;
    /// A column was chosen while it awaits no move. True if it plays that in place of a wrong move.
    virtual bool playInstead(int /*column*/) { return false; }

    virtual bool canUndo() const { return false; }
    virtual bool canRedo() const { return false; }
    virtual void undo() {}
    virtual void redo() {}

    virtual bool canHint() const { return awaitsMove(); }
    /// Hint was pressed. True if it gives a hint of its own; otherwise the analyst's is shown.
    virtual bool takeHint() { return false; }

    /// Leads to the position for Analysis, once that gives no answer away.
    virtual std::optional<Line> lineToStudy() const { return std::nullopt; }

    /// Leaves a visitor for where the person came from.
    virtual void goBack() { emit left(); }

    /// Called after every change. Starts or keeps its search, and tells whether it has one.
    virtual bool work() { return false; }

signals:
    /// Asks for the analyst's hint with its column.
    void answerWanted();
};

} // namespace parlour::connect4
