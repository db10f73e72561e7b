#include "widgets/connect4/line_commands.h"

#include "models/connect4/model.h"
#include "widgets/common/look/icons.h"

#include <QApplication>
#include <QInputDialog>
#include <QListView>
#include <QMenu>
#include <QPlainTextEdit>

#include <algorithm>

namespace parlour::connect4 {

LineCommands::LineCommands(Model& model, QMenu& viewMenu, QMenu& editMenu) : QObject(&editMenu), m_model(model) {
    QMenu* menu = &viewMenu;
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys,
                         const std::function<void()>& effect) {
        QAction* action = menu->addAction(text, keys, this, effect);
        action->setObjectName(name);
        return action;
    };
    m_backwards << add("actionFirst", tr("To the &Start"), Qt::Key_Home, [this] { step(-m_model.game().cursor()); });
    m_backwards << add("actionEarlier", tr("&Earlier Move"), Qt::Key_PageUp, [this] { step(-1); });
    m_forwards << add("actionLater", tr("L&ater Move"), Qt::Key_PageDown, [this] { step(1); });
    m_forwards << add("actionLast", tr("To the En&d"), Qt::Key_End, [this] { step(m_model.position().size().area()); });
    menu = &editMenu;
    m_note = add("actionNote", tr("N&ote…"), Qt::Key_F2, [this, menu] { editNote(menu->parentWidget()->window()); });
    m_promote = add("actionPromote", tr("Ma&ke This the Main Line"), Qt::CTRL | Qt::Key_Up,
                    [this] { m_model.lines().promote(); });
    m_delete = add("actionDeleteLine", tr("Dele&te from This Move On"), Qt::CTRL | Qt::Key_Delete,
                   [this] { m_model.lines().remove(); });
    m_takeBack = add("actionUndoLineChange", tr("Undo Change to &Lines"), {}, [this] { m_model.lines().takeBack(); });
    m_note->setIcon(themedIcon("edit"));
    m_promote->setIcon(themedIcon("promote"));
    m_delete->setIcon(themedIcon("trash"));
    connect(&model, &Model::changed, this, &LineCommands::refresh);
    refresh();
}

void LineCommands::refresh() {
    const bool inGame = m_model.showsGame();
    for (QAction* action : std::as_const(m_backwards)) {
        action->setEnabled(inGame && m_model.game().cursor() > 0);
    }
    for (QAction* action : std::as_const(m_forwards)) {
        action->setEnabled(inGame && m_model.game().canRedo());
    }
    m_note->setEnabled(inGame && m_model.game().allowsHelp());
    m_promote->setEnabled(inGame && m_model.lines().canPromote());
    m_delete->setEnabled(inGame && m_model.lines().canRemove());
    // Until the next move, Undo does it.
    m_takeBack->setVisible(inGame && m_model.lines().canTakeBack() && !m_model.lines().wasLast());
}

void LineCommands::step(int moves) {
    const std::vector<NodeId> line = m_model.game().line();
    const NodeId node = line[std::clamp(m_model.game().cursor() + moves, 0, static_cast<int>(line.size()) - 1)];
    // With the focus in the move list, a screen reader reads the row by itself.
    if (qobject_cast<QListView*>(QApplication::focusWidget()) == nullptr) {
        const MoveListModel& list = m_model.moveList();
        emit m_model.announced(MoveListModel::title(list.entry(list.indexOf(node).row())));
    }
    m_model.goTo(node);
}

void LineCommands::editNote(QWidget* parent) {
    // The computer may move while the dialog is open.
    const NodeId node = m_model.game().current();
    const int number = m_model.game().cursor();
    const QString id = m_model.game().header().id;
    QInputDialog dialog(parent);
    dialog.setWindowTitle(tr("Note"));
    dialog.setLabelText(number > 0 ? tr("Note on move %1:").arg(number) : tr("Note on the start:"));
    dialog.setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog.setTextValue(m_model.lines().noteOn(node));
    auto* editor = dialog.findChild<QPlainTextEdit*>();
    editor->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    editor->setTabChangesFocus(true);
    editor->setAccessibleName(dialog.labelText());
    while (dialog.exec() == QDialog::Accepted && id == m_model.game().header().id) {
        if (dialog.textValue().size() <= kLongestNote) {
            m_model.lines().setNote(node, dialog.textValue());
            return;
        }
        dialog.setLabelText(
            tr("A note can have %1 characters, and this one has %2:").arg(kLongestNote).arg(dialog.textValue().size()));
    }
}

} // namespace parlour::connect4
