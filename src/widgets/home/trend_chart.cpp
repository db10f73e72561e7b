#include "widgets/home/trend_chart.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"

#include <QPainter>

#include <algorithm>

namespace parlour {
namespace {

QString shortDay(const QDateTime& time) {
    //: A date's format, in Qt's letters.
    return QLocale().toString(time.toLocalTime().date(), TrendChart::tr("d MMM yy"));
}

} // namespace

void TrendChart::setTrends(QList<Trend> trends) {
    trends.removeIf([](const Trend& trend) { return trend.points.size() < 2; });
    m_trends = std::move(trends);
    QStringList sentences;
    for (const Trend& trend : std::as_const(m_trends)) {
        const auto& [since, first] = trend.points.first();
        sentences << tr("%1: %2 on %3, and %4 now.")
                         .arg(trend.title, trend.pattern.arg(first), shortDay(since),
                              trend.pattern.arg(trend.points.last().second));
    }
    setAccessibleDescription(sentences.join(u' '));
    setVisible(!m_trends.isEmpty());
    update();
}

void TrendChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double gap = 2.0 * fontMetrics().lineSpacing();
    const double step = (width() + gap) / static_cast<double>(std::max<qsizetype>(m_trends.size(), 1));
    QRectF box(0, 0, step - gap, height());
    for (const Trend& trend : std::as_const(m_trends)) {
        drawTrend(painter, box, trend);
        box.translate(step, 0);
    }
    if (hasFocus()) {
        drawFocusRing(painter, rect(), 8);
    }
}

void TrendChart::drawTrend(QPainter& painter, const QRectF& box, const Trend& trend) const {
    const Theme& theme = Theme::current();
    const double line = fontMetrics().lineSpacing();
    const auto [lowest, highest] = std::ranges::minmax(trend.points, {}, &std::pair<QDateTime, int>::second);
    const double scale = fontMetrics().horizontalAdvance(trend.pattern.arg(highest.second)) + (line / 2);
    const QRectF plot = box.adjusted(scale, 1.8 * line, -line / 4, -1.5 * line);
    const int range = highest.second - lowest.second;
    const auto heightOf = [&](int value) {
        return range == 0 ? plot.center().y() : plot.bottom() - (plot.height() * (value - lowest.second) / range);
    };
    for (const int value : QSet{lowest.second, highest.second}) {
        painter.setPen(theme.border);
        painter.drawLine(QPointF(plot.left(), heightOf(value)), QPointF(plot.right(), heightOf(value)));
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(box.left(), heightOf(value) - (line / 2), scale, line),
                         Qt::AlignLeft | Qt::AlignVCenter, trend.pattern.arg(value));
    }
    painter.drawText(box, Qt::AlignLeft | Qt::AlignTop, trend.title);
    const QString lastDay = shortDay(trend.points.last().first);
    if (const QString firstDay = shortDay(trend.points.first().first); firstDay != lastDay) {
        painter.drawText(box.adjusted(scale, 0, 0, 0), Qt::AlignLeft | Qt::AlignBottom, firstDay);
    }
    painter.drawText(box, Qt::AlignRight | Qt::AlignBottom, lastDay);
    painter.setPen(theme.text);
    painter.drawText(box, Qt::AlignRight | Qt::AlignTop,
                     tr("Latest: %1").arg(trend.pattern.arg(trend.points.last().second)));

    // A step for each game or puzzle, so that one evening's are not a single spike.
    QPolygonF curve;
    const double step = plot.width() / static_cast<double>(trend.points.size() - 1);
    for (const auto& [time, value] : trend.points) {
        curve << QPointF(plot.right() - (step * static_cast<double>(trend.points.size() - 1 - curve.size())),
                         heightOf(value));
    }
    painter.setPen(QPen(theme.accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
    painter.setBrush(theme.accent);
    painter.drawEllipse(curve.last(), 2.5, 2.5);
}

} // namespace parlour
