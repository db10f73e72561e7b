#include "widgets/common/main_window.h"

#include "widgets/common/double_click_guard.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/common/look/theme.h"
#include "widgets/common/spoken_choices.h"

#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QToolTip>

namespace parlour {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

/// A touch screen cannot hover, so a tap on what cannot be used shows the reason.
void explainIfDisabled(QObject& watched, const QMouseEvent& release) {
    auto* widget = qobject_cast<QWidget*>(&watched);
    if (widget != nullptr && !widget->isEnabled() && !widget->toolTip().isEmpty()) {
        // Later, because the release itself hides tooltips.
        QTimer::singleShot(0, widget, [widget, place = release.globalPosition().toPoint()] {
            QToolTip::showText(place, widget->toolTip(), widget);
        });
    }
}

bool movesFocus(int key) {
    return key == Qt::Key_Tab || key == Qt::Key_Backtab || (key >= Qt::Key_Home && key <= Qt::Key_PageDown);
}

} // namespace

MainWindow::MainWindow() {
    Theme::install();
    DoubleClickGuard::install();
    setAcceptDrops(true);
    qApp->installEventFilter(this);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = droppedFile(*event);
    if (!path.isEmpty()) {
        event->acceptProposedAction();
        // Later, because a prompt during the drop would freeze the program that it came from.
        QTimer::singleShot(0, this, [this, path] { emit openRequested(path); });
    }
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        setKeyboardInUse(false);
    } else if (event->type() == QEvent::MouseButtonRelease) {
        explainIfDisabled(*watched, *static_cast<QMouseEvent*>(event));
    } else if (event->type() == QEvent::KeyPress && movesFocus(static_cast<QKeyEvent*>(event)->key())) {
        setKeyboardInUse(true);
    } else if (event->type() == QEvent::FocusIn) {
        speakChoiceOf(*watched);
    } else if (event->type() == QEvent::Polish) {
        prepareEmptyField(*watched);
    } else if (auto* dialog = event->type() == QEvent::Show ? qobject_cast<QDialog*>(watched) : nullptr) {
        scrollIfTooLarge(*dialog);
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::setKeyboardInUse(bool inUse) {
    if (testAttribute(Qt::WA_KeyboardFocusChange) != inUse) {
        setAttribute(Qt::WA_KeyboardFocusChange, inUse);
        update();
    }
}

} // namespace parlour
