#pragma once

#include <QUndoStack>

class QToolButton;

namespace parlour::mlstone {

/// Makes two buttons, and the usual keys in their window, work `stack`.
void connectUndoButtons(QUndoStack& stack, QToolButton& undo, QToolButton& redo);

/// Undo for an editor's model that has snapshot(), restore() and the signal edited().
template <class Model>
class SnapshotUndo : public QUndoStack {
public:
    explicit SnapshotUndo(Model& model) : m_model(&model), m_latest(model.snapshot()) {
        connect(&model, &Model::edited, this, [this] {
            if (m_model->snapshot() != m_latest) {
                push(new Edit(*this));
            }
        });
    }

    /// Forgets all edits, for a model that now holds something else.
    void restart() {
        clear();
        m_latest = m_model->snapshot();
    }

private:
    using Snapshot = typename Model::Snapshot;

    class Edit : public QUndoCommand {
    public:
        explicit Edit(SnapshotUndo& stack)
            : m_stack(&stack), m_before(stack.m_latest), m_after(stack.m_model->snapshot()) {}

        void undo() override { m_stack->goTo(m_before); }
        void redo() override { m_stack->goTo(m_after); }

    private:
        SnapshotUndo* m_stack;
        Snapshot m_before;
        Snapshot m_after;
    };

    void goTo(const Snapshot& snapshot) {
        m_latest = snapshot;
        // An edit that is being pushed has been made already.
        if (m_model->snapshot() != snapshot) {
            m_model->restore(snapshot);
        }
    }

    Model* m_model;
    Snapshot m_latest;
};

} // namespace parlour::mlstone
