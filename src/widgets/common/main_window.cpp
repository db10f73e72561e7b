#include "widgets/common/main_window.h"

#include "models/common/preferences.h"
#include "widgets/common/double_click_guard.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/common/look/theme.h"
#include "widgets/common/manual/manual_window.h"
#include "widgets/common/spoken_choices.h"

#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QShortcut>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>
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

MainWindow::MainWindow()
    : m_manual(addAction(themedIcon("help"), tr("&Manual"))), m_fullScreen(addAction(tr("&Full Screen"))),
      m_leaveFullScreen(new QAction(themedIcon("leave-full-screen"), tr("Leave Full Screen"), this)) {
    Theme::install();
    DoubleClickGuard::install();
    setAcceptDrops(true);
    qApp->installEventFilter(this);
    m_manual->setObjectName("actionManual");
    m_manual->setShortcut(Qt::Key_F1);
    connect(m_manual, &QAction::triggered, this, [this] { ManualWindow::showFor(*this, {manualPage()}); });
    m_fullScreen->setObjectName("actionFullScreen");
    m_fullScreen->setCheckable(true);
    m_fullScreen->setShortcut(Qt::Key_F11);
    m_fullScreen->setAutoRepeat(false);
    connect(m_fullScreen, &QAction::triggered, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    m_leaveFullScreen->setObjectName("actionLeaveFullScreen");
    m_leaveFullScreen->setVisible(false);
    connect(m_leaveFullScreen, &QAction::triggered, m_fullScreen, &QAction::trigger);
    //: Turns all sounds off, or on again
    QAction* mute = addAction(tr("Mute"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, this,
                              [] { Preferences::set(settings::kMuted, !Preferences::get(settings::kMuted)); });
    mute->setObjectName("actionMute");
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::WindowStateChange) {
        followFullScreen();
    }
}

void MainWindow::followFullScreen() {
    m_fullScreen->setChecked(isFullScreen());
    m_leaveFullScreen->setVisible(isFullScreen());
    if (auto* tools = findChild<QToolBar*>({}, Qt::FindDirectChildrenOnly)) {
        tools->addAction(m_leaveFullScreen);
        if (auto* button = qobject_cast<QToolButton*>(tools->widgetForAction(m_leaveFullScreen))) {
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        }
    }
    if (QWidget* menus = menuWidget()) {
        // The keys of a hidden menu bar would not work.
        addActions(menus->actions());
        menus->setVisible(!isFullScreen());
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isFullScreen()) {
        m_fullScreen->trigger();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::offerManualIn(QDialog& dialog) {
    const QString name = "manualKey";
    if (!findChildren<QDialog*>().contains(&dialog) || qobject_cast<ManualWindow*>(&dialog) != nullptr ||
        dialog.findChild<QShortcut*>(name, Qt::FindDirectChildrenOnly) != nullptr) {
        return;
    }
    // It belongs to the dialog, which would block any other window.
    const auto open = [this, &dialog] { ManualWindow::showFor(dialog, {dialog.objectName(), manualPage()}); };
    (new QShortcut(Qt::Key_F1, &dialog, this, open))->setObjectName(name);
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
        setKeyboardInUse(*this, false);
    } else if (event->type() == QEvent::MouseButtonRelease) {
        explainIfDisabled(*watched, *static_cast<QMouseEvent*>(event));
    } else if (event->type() == QEvent::KeyPress && movesFocus(static_cast<QKeyEvent*>(event)->key())) {
        setKeyboardInUse(*this, true);
    } else if (event->type() == QEvent::FocusIn) {
        speakChoiceOf(*watched);
    } else if (event->type() == QEvent::Polish) {
        prepareEmptyField(*watched);
    } else if (auto* dialog = event->type() == QEvent::Show ? qobject_cast<QDialog*>(watched) : nullptr) {
        scrollIfTooLarge(*dialog);
        offerManualIn(*dialog);
    }
    return QMainWindow::eventFilter(watched, event);
}

} // namespace parlour
