#include "widgets/home/results_chart.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"

#include <QPainter>

namespace parlour {
namespace {

/// Solid, pale and hollow, so that colour is not needed to tell them apart.
void drawShare(QPainter& painter, const QRectF& box, GameEnd end) {
    const Theme& theme = Theme::current();
    const std::array outlines{theme.good, theme.outline, theme.bad};
    const std::array fills{theme.good, theme.border, theme.window};
    painter.setPen(QPen(outlines.at(static_cast<int>(end)), 1.5));
    painter.setBrush(fills.at(static_cast<int>(end)));
    painter.drawRoundedRect(box.adjusted(0, 1, 0, -1), 2, 2);
}

} // namespace

void ResultsChart::setPeriods(const Periods& periods) {
    m_periods = periods;
    QStringList lines;
    for (const auto& [start, score] : periods.scores.asKeyValueRange()) {
        if (score.played() > 0) {
            lines << tr("%1: won %2, tied %3, lost %4")
                         .arg(labelOf(start))
                         .arg(score.won)
                         .arg(score.tied)
                         .arg(score.lost);
        }
    }
    setAccessibleDescription(lines.join(u". "));
    update();
}

QString ResultsChart::labelOf(QDate start) const {
    //: A date's format, in Qt's letters.
    return QLocale().toString(start, m_periods.unit == Periods::Unit::Months ? QString("MMM yy") : tr("d MMM"));
}

void ResultsChart::drawLegend(QPainter& painter) const {
    const int line = fontMetrics().lineSpacing();
    const QStringList titles{tr("Games a day"), tr("Games a week"), tr("Games a month")};
    const QStringList names{tr("Won"), tr("Tied"), tr("Lost")};
    painter.setPen(Theme::current().mutedText);
    painter.drawText(QRect(0, 0, width(), line), Qt::AlignLeft, titles.at(static_cast<int>(m_periods.unit)));
    double right = width() - 1;
    for (const GameEnd end : {GameEnd::Lost, GameEnd::Tied, GameEnd::Won}) {
        const QString& name = names.at(static_cast<int>(end));
        painter.setPen(Theme::current().mutedText);
        painter.drawText(QRectF(0, 0, right, line), Qt::AlignRight, name);
        right -= fontMetrics().horizontalAdvance(name) + line;
        drawShare(painter, QRectF(right, line * 0.15, line * 0.6, line * 0.7), end);
        right -= line;
    }
}

void ResultsChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawLegend(painter);
    if (hasFocus()) {
        drawFocusRing(painter, rect(), 8);
    }
    const int line = fontMetrics().lineSpacing();
    const QRectF plot = QRectF(rect()).adjusted(line, 2.4 * line, -line, -1.3 * line);
    painter.setPen(Theme::current().border);
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());

    int most = 1;
    for (const Score& score : std::as_const(m_periods.scores)) {
        most = std::max(most, score.played());
    }
    const auto count = static_cast<int>(m_periods.scores.size());
    const double step = plot.width() / std::max(count, 1);
    const int labelEvery = 1 + static_cast<int>(3.6 * line / step);
    const bool countsFit = fontMetrics().horizontalAdvance(QString::number(most)) < step;
    int index = 0;
    for (const auto& [start, score] : std::as_const(m_periods.scores).asKeyValueRange()) {
        const double middle = plot.left() + ((index + 0.5) * step);
        const double barWidth = std::min(step * 0.66, 2.5 * line);
        double top = plot.bottom();
        for (const auto& [games, end] : {std::pair{score.won, GameEnd::Won}, std::pair{score.tied, GameEnd::Tied},
                                         std::pair{score.lost, GameEnd::Lost}}) {
            if (games > 0) {
                const double height = std::max(3.0, plot.height() * games / most);
                top -= height;
                drawShare(painter, QRectF(middle - (barWidth / 2), top, barWidth, height), end);
            }
        }
        painter.setPen(Theme::current().mutedText);
        const auto write = [&](double y, const QString& text) {
            painter.drawText(QRectF(middle, y, 0, line), Qt::AlignCenter | Qt::TextDontClip, text);
        };
        // Where the counts would overlap, the largest still gives the scale.
        if (score.played() > 0 && (countsFit || score.played() == most)) {
            write(top - line, QString::number(score.played()));
        }
        write(plot.bottom() + (0.2 * line), (count - ++index) % labelEvery == 0 ? labelOf(start) : QString());
    }
}

} // namespace parlour
