#include "app/window_place.h"

#include "models/common/preferences.h"

#include <QEvent>
#include <QWindow>

namespace parlour {
namespace {

const Setting<QString> kGeometry{"window/geometry", {}};
constexpr int kPauseBeforeSavingMs = 500;

} // namespace

WindowPlace::WindowPlace() : m_geometry(QByteArray::fromBase64(Preferences::get(kGeometry).toLatin1())) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(kPauseBeforeSavingMs);
    connect(&m_pause, &QTimer::timeout, this, &WindowPlace::save);
}

WindowPlace::~WindowPlace() {
    save();
}

void WindowPlace::show(QWidget& window) {
    if (!window.isVisible()) {
        if (window.restoreGeometry(m_geometry) && window.windowHandle() != nullptr) {
            // Qt passes on no place that the window had already, so the window manager would choose another.
            window.windowHandle()->setGeometry(window.normalGeometry());
        }
        window.installEventFilter(this);
    }
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.raise();
    window.activateWindow();
}

void WindowPlace::save() {
    m_pause.stop();
    Preferences::set(kGeometry, QString::fromLatin1(m_geometry.toBase64()));
}

bool WindowPlace::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::WindowStateChange ||
        type == QEvent::WindowActivate) {
        if (const auto* window = qobject_cast<QWidget*>(watched); window != nullptr && window->isVisible()) {
            m_geometry = window->saveGeometry();
            m_pause.start();
        }
    }
    return QObject::eventFilter(watched, event);
}

} // namespace parlour
