#include "widgets/common/screen_fit.h"

#include <QScreen>
#include <QWidget>

namespace parlour {

void fitToScreen(QWidget& window) {
    // The real frame is known only once the window manager has drawn it.
    constexpr QSize kFrame(8, 40);
    window.resize(window.size().boundedTo(window.screen()->availableSize() - kFrame));
}

} // namespace parlour
