#pragma once

#include "widgets/common/game_window.h"

#include <QMessageBox>

#include <functional>

namespace parlour::test {

/// Shows the window and waits until it takes input.
void show(QWidget& window);

/// A real click at the middle of `widget`. It goes through the window system, so what covers the widget gets it.
void click(QWidget* widget);
/// Two clicks at one spot of the screen, the second on whatever is there by then. `place` is in `widget`.
void doubleClick(QWidget* widget, std::optional<QPoint> place = {});
/// Clicks the toolbar button of the action with this object name, or else triggers it as its menu would.
void use(QMainWindow& window, const QString& actionName);
/// Its text as a menu shows it. Not iconText(), from which newer Qts take the ellipsis.
QString wordsOf(const QAction* action);

/// Runs `answer` on the next modal dialog, which it must close. Call this before what opens the dialog; answers are
/// used in the order given.
void onNextDialog(std::function<void(QDialog&)> answer);
void chooseFileInNextDialog(const QString& path);
void pressInNextDialog(QMessageBox::StandardButton button);
/// How many answers are still waiting for their dialog.
int unusedAnswers();

/// Fails the test if a label or tooltip under `root` would render kMarkupName as HTML.
void verifyNoMarkupRendered(const QWidget& root);

} // namespace parlour::test
