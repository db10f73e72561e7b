#include "widgets/common/full_screen_zoom.h"

#include "widgets/common/game_window.h"
#include "widgets/common/notice_bar.h"

#include <QEvent>
#include <QToolBar>

#include <algorithm>

namespace parlour {

FullScreenZoom::FullScreenZoom(GameWindow& window) : QObject(&window), m_window(window) {
    window.installEventFilter(this);
}

bool FullScreenZoom::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Resize && event->type() != QEvent::WindowStateChange) {
        return false;
    }
    const double fitting = std::clamp(std::min(m_window.width() / 680.0, m_window.height() / 500.0), 1.0, 4.0);
    const double scale = m_window.isFullScreen() ? fitting : 1;
    if (std::exchange(m_scale, scale) == scale) {
        return false;
    }
    m_window.statusBanner().setScale(scale);
    QFont larger = m_window.font();
    larger.setPointSizeF(QFontInfo(larger).pointSizeF() * (1 + scale) / 2);
    for (const QWidget* bar : QWidgetList{&m_window.noticeBar(), m_window.findChild<QToolBar*>()}) {
        for (QWidget* part : bar->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            part->setFont(larger);
        }
    }
    return false;
}

} // namespace parlour
