#include "widgets/mlstone/decks/snapshot_undo.h"

#include "widgets/common/look/icons.h"

#include <QAction>
#include <QToolButton>

namespace parlour::mlstone {

void connectUndoButtons(QUndoStack& stack, QToolButton& undo, QToolButton& redo) {
    const auto attach = [](QToolButton& button, QAction* action, QKeySequence::StandardKey keys, const QString& icon) {
        action->setShortcuts(keys);
        action->setIcon(themedIcon(icon));
        button.setDefaultAction(action);
    };
    attach(undo, stack.createUndoAction(&stack), QKeySequence::Undo, "undo");
    attach(redo, stack.createRedoAction(&stack), QKeySequence::Redo, "redo");
}

} // namespace parlour::mlstone
