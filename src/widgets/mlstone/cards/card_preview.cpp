#include "widgets/mlstone/cards/card_preview.h"

#include "widgets/common/look/plain_text.h"
#include "widgets/mlstone/cards/card_painter.h"

#include <QPainter>
#include <QToolTip>

namespace parlour::mlstone {

void CardPreview::setFace(const Face& face) {
    if (face == m_face) {
        return;
    }
    m_face = face;
    setAccessibleName(face.summary());
    setAccessibleDescription(face.rules().join(u' '));
    update();
}

bool CardPreview::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip || event->type() == QEvent::MouseButtonRelease) {
        QToolTip::showText(mapToGlobal(rect().center()), plainToolTip(m_face.inFull(u'\n')), this);
        return true;
    }
    return QWidget::event(event);
}

void CardPreview::paintEvent(QPaintEvent* /*event*/) {
    QRectF box({}, QSizeF(kCardAspect, 1).scaled(QSizeF(size()) * 0.94, Qt::KeepAspectRatio));
    box.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    drawFace(painter, box, m_face);
}

} // namespace parlour::mlstone
