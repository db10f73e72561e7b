#include "widgets/common/look/screen_fit.h"

#include "widgets/common/look/painting.h"

#include <QDialog>
#include <QScreen>
#include <QScrollArea>
#include <QVBoxLayout>

namespace parlour {
namespace {

QSize roomOnScreen(const QWidget& window) {
    // The real frame is known only once it is drawn, and Wayland does not tell of the desktop's own panel.
    constexpr QSize kFrame(8, 72);
    return window.screen()->availableSize() - kFrame;
}

} // namespace

void fitToScreen(QWidget& window) {
    window.resize((window.size() * fontScale()).boundedTo(roomOnScreen(window)));
}

void scrollIfTooLarge(QDialog& dialog) {
    const QSize room = roomOnScreen(dialog);
    const QSize least = dialog.minimumSize();
    // Qt's own dialogs go on using their layouts.
    const bool isOurs =
        !dialog.inherits("QMessageBox") && !dialog.inherits("QFileDialog") && !dialog.inherits("QInputDialog");
    if (least == least.boundedTo(room) || dialog.layout() == nullptr || !isOurs) {
        return;
    }
    QWidget* focused = dialog.focusWidget();
    auto* area = new QScrollArea(&dialog);
    auto* form = new QWidget(area->viewport());
    dialog.layout()->setSizeConstraint(QLayout::SetDefaultConstraint);
    form->setLayout(dialog.layout());
    area->setWidget(form);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins({});
    layout->addWidget(area);
    area->show();
    dialog.setMinimumSize(0, 0);
    dialog.setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    dialog.resize(dialog.size().boundedTo(room));
    if (focused != nullptr) {
        focused->setFocus();
    }
}

} // namespace parlour
