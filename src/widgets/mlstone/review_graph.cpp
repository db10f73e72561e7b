#include "widgets/mlstone/review_graph.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace parlour::mlstone {

ReviewGraph::ReviewGraph(QWidget* parent) : QWidget(parent) {
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setToolTip(tr("Who was ahead after each turn: an estimate, but for the square points, which are proved. Rings mark "
                  "the turns that cost most."));
}

void ReviewGraph::setContent(Content content) {
    m_content = std::move(content);
    update();
}

QSize ReviewGraph::sizeHint() const {
    return {160, fontMetrics().height() * 7};
}

QRectF ReviewGraph::plot() const {
    const int caption = fontMetrics().height();
    return QRectF(rect()).adjusted(9, caption + 4, -9, -caption - 4);
}

QPointF ReviewGraph::pointAt(int step, double value) const {
    const double lead = m_content.near == Side::Player ? value : -value;
    return {plot().left() + (plot().width() * step / std::max(1, m_content.steps)),
            plot().center().y() + (lead * plot().height() / 2)};
}

void ReviewGraph::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    painter.drawLine(pointAt(0, 0), pointAt(m_content.steps, 0));

    QPolygonF line{pointAt(0, 0)};
    for (const TurnReview& turn : m_content.turns) {
        line << pointAt(turn.firstAction + turn.actionCount, turn.value);
    }
    for (const Side side : kSides) {
        const bool isNear = side == m_content.near;
        painter.save();
        painter.setClipRect(QRectF(0, isNear ? plot().center().y() : 0, width(), height() / 2.0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(isNear == (m_content.nearColour == Side::Player) ? theme.blue : theme.coral, 0.35));
        painter.drawPolygon(QPolygonF(line) << QPointF(line.last().x(), plot().center().y()));
        painter.setPen(theme.mutedText);
        const QRectF caption(9, isNear ? plot().bottom() + 2 : 2, width() - 18, fontMetrics().height());
        drawFittedText(painter, caption, tr("%1 ahead").arg(m_content.names[side]), 10,
                       Qt::AlignLeft | Qt::AlignVCenter);
        painter.restore();
    }
    painter.setPen(QPen(theme.accent, 1.5, Qt::DashLine));
    painter.drawLine(pointAt(m_content.shownStep, -1), pointAt(m_content.shownStep, 1));
    painter.setPen(QPen(theme.text, 1.5));
    painter.drawPolyline(line);
    for (int index = 0; index < count(m_content.turns); ++index) {
        const TurnReview& turn = at(m_content.turns, index);
        if (turn.valueIsProved) {
            painter.fillRect(QRectF(line[index + 1] - QPointF(2.5, 2.5), QSizeF(5, 5)), theme.text);
        }
        if (std::ranges::count(m_content.moments, turn.firstAction, &TurnReview::firstAction) > 0) {
            painter.setPen(QPen(theme.bad, 2));
            painter.drawEllipse(line[index], 4, 4);
        }
    }
}

void ReviewGraph::mousePressEvent(QMouseEvent* event) {
    const auto distance = [&](const TurnReview& turn) {
        return std::abs(pointAt(turn.firstAction, 0).x() - event->position().x());
    };
    if (!m_content.turns.empty()) {
        emit stepChosen(std::ranges::min_element(m_content.turns, {}, distance)->firstAction);
    }
}

/// A finger cannot hover. On release, since that hides a tooltip.
void ReviewGraph::mouseReleaseEvent(QMouseEvent* event) {
    if (event->deviceType() == QInputDevice::DeviceType::TouchScreen) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(toolTip()), this);
    }
}

} // namespace parlour::mlstone
