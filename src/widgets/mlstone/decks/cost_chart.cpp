#include "widgets/mlstone/decks/cost_chart.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"

#include <QPainter>

#include <algorithm>

namespace parlour::mlstone {

void CostChart::setCurve(const QList<int>& curve) {
    m_curve = curve;
    QStringList sentences;
    for (qsizetype cost = 0; cost < curve.size(); ++cost) {
        sentences << tr("%n card(s) of cost %1.", nullptr, curve[cost]).arg(costText(cost));
    }
    setAccessibleDescription(sentences.join(u' '));
    update();
}

QString CostChart::costText(qsizetype cost) const {
    return QString::number(cost) + (cost == m_curve.size() - 1 ? "+" : "");
}

void CostChart::paintEvent(QPaintEvent* /*event*/) {
    if (m_curve.isEmpty()) {
        return;
    }
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = fontMetrics().height();
    const double column = 1.0 * width() / m_curve.size();
    const double base = height() - line - 2;
    const int most = std::max(1, *std::ranges::max_element(m_curve));
    for (qsizetype cost = 0; cost < m_curve.size(); ++cost) {
        const double left = cost * column;
        const double bar = std::max(2.0, (base - line) * m_curve[cost] / most);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_curve[cost] > 0 ? theme.accent : theme.border);
        painter.drawRoundedRect(QRectF(left + 2, base - bar, column - 4, bar), 3, 3);
        painter.setPen(theme.mutedText);
        drawFittedText(painter, QRectF(left, base + 2, column, line), costText(cost));
        if (m_curve[cost] > 0) {
            painter.setPen(theme.text);
            drawFittedText(painter, QRectF(left, base - bar - line, column, line), QString::number(m_curve[cost]));
        }
    }
}

} // namespace parlour::mlstone
