#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace parlour {

/// A game as a start, a line of moves and a cursor. Moves after the cursor can be redone.
template <class State, class Move>
class History {
public:
    explicit History(State start) { m_line.states.push_back(std::move(start)); }

    const State& start() const { return m_line.states.front(); }
    const State& current() const { return stateAt(m_cursor); }
    /// The state after `count` moves.
    const State& stateAt(int count) const { return m_line.states[count]; }
    /// The whole line, and its part up to the cursor.
    const std::vector<Move>& moves() const { return m_line.moves; }
    std::span<const Move> played() const { return std::span(m_line.moves).first(m_cursor); }
    int size() const { return static_cast<int>(m_line.moves.size()); }
    int cursor() const { return m_cursor; }
    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor < size(); }

    /// Plays `move`, which leads to `next`, in place of the moves after the cursor.
    void push(Move move, State next) {
        std::erase_if(m_oldLines, [this](const OldLine& old) { return old.fork > m_cursor; });
        m_line.moves.erase(m_line.moves.begin() + m_cursor, m_line.moves.end());
        m_line.states.erase(m_line.states.begin() + m_cursor + 1, m_line.states.end());
        m_line.moves.push_back(std::move(move));
        m_line.states.push_back(std::move(next));
        ++m_cursor;
    }

    /// Like push(), but undoing this move brings back the line that it replaced.
    void branch(Move move, State next) {
        if (canRedo()) {
            m_oldLines.push_back({m_line, m_cursor});
        }
        push(std::move(move), std::move(next));
    }

    /// Moves the cursor along the current line.
    void jumpTo(int count) { m_cursor = std::clamp(count, 0, size()); }
    void redo() { jumpTo(m_cursor + 1); }
    void undo() {
        jumpTo(m_cursor - 1);
        if (!m_oldLines.empty() && m_oldLines.back().fork == m_cursor) {
            m_line = std::move(m_oldLines.back().line);
            m_oldLines.pop_back();
        }
    }

    /// Whether an earlier state is one in which a person decides.
    template <class Predicate>
    bool canUndoTo(Predicate isDecision) const {
        return std::any_of(m_line.states.begin(), m_line.states.begin() + m_cursor, isDecision);
    }

    /// Goes back to the person's previous decision, over the computer's replies. Stays if there is none.
    template <class Predicate>
    void undoTo(Predicate isDecision) {
        if (canUndoTo(isDecision)) {
            do {
                undo();
            } while (!isDecision(current()));
        }
    }

    /// Goes on to the person's next decision, or to the end of the line.
    template <class Predicate>
    void redoTo(Predicate isDecision) {
        do {
            redo();
        } while (canRedo() && !isDecision(current()));
    }

private:
    struct Line {
        std::vector<Move> moves;
        std::vector<State> states; // One more than moves.
    };
    struct OldLine {
        Line line;
        int fork;
    };

    Line m_line;
    std::vector<OldLine> m_oldLines;
    int m_cursor = 0;
};

} // namespace parlour
