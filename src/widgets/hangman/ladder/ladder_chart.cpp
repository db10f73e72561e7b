#include "widgets/hangman/ladder/ladder_chart.h"

#include "models/hangman/ladder/agenda.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"

#include <QPainter>

namespace parlour::hangman {

QStringList LadderChart::stageNames() {
    return {tr("New"), tr("Begun"), tr("Recalled"), tr("Learnt")};
}

void LadderChart::present(const Agenda& agenda) {
    QStringList spoken;
    for (std::size_t stage = 0; stage < m_counts.size(); ++stage) {
        m_counts.at(stage) = 0;
        for (const Agenda::List& list : agenda.lists) {
            m_counts.at(stage) +=
                list.choice.isChosen || stage > 0 ? list.practice.countOn(static_cast<Practice::Stage>(stage)) : 0;
        }
        spoken << tr("%1: %2").arg(stageNames().at(static_cast<int>(stage))).arg(m_counts.at(stage));
    }
    m_today = agenda.today;
    for (std::size_t day = 0; day < m_week.size(); ++day) {
        m_week.at(day) = agenda.hasPractisedOn(m_today - 6 + static_cast<Day>(day));
    }
    const int days = agenda.daysInARow();
    m_streak = days > 1 ? tr("%n day(s) in a row", nullptr, days) : QString();
    setAccessibleName((days > 1 ? spoken << m_streak : spoken).join(", "));
    update();
}

void LadderChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintStairs(painter, {0, 0, width() * 0.6, height() * 1.0});
    paintWeek(painter, {width() * 0.64, 0, width() * 0.36, height() * 1.0});
}

void LadderChart::paintStairs(QPainter& painter, const QRectF& box) const {
    const Theme& theme = Theme::current();
    const std::array fills{theme.sunken, theme.warningSoft, theme.accentSoft, theme.goodSoft};
    const std::array inks{theme.mutedText, theme.warning, theme.accent, theme.good};
    const double unit = box.height();
    const double step = box.width() / 4;
    for (int stage = 0; stage < 4; ++stage) {
        const double top = unit * 0.13 * (3 - stage);
        const QRectF stair(box.left() + stage * step, top, step - 6, unit - top);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fills.at(stage));
        painter.drawRoundedRect(stair, 10, 10);
        painter.setPen(inks.at(stage));
        painter.setFont(pixelFont(unit * 0.28, QFont::DemiBold));
        drawFittedText(painter, {stair.left() + 4, top + unit * 0.03, stair.width() - 8, unit * 0.34},
                       locale().toString(m_counts.at(stage)));
        painter.setPen(theme.text);
        painter.setFont(pixelFont(unit * 0.14));
        drawFittedText(painter, {stair.left() + 4, top + unit * 0.35, stair.width() - 8, unit * 0.2},
                       stageNames().at(stage));
    }
}

void LadderChart::paintWeek(QPainter& painter, const QRectF& box) const {
    const Theme& theme = Theme::current();
    const double unit = box.height();
    const double step = box.width() / 7;
    const double size = std::min(step * 0.8, unit * 0.32);
    painter.setPen(theme.text);
    painter.setFont(pixelFont(unit * 0.17, QFont::DemiBold));
    drawFittedText(painter, {box.left(), unit * 0.08, box.width(), unit * 0.3},
                   m_streak.isEmpty() ? tr("Your week") : m_streak);
    for (int day = 0; day < 7; ++day) {
        QRectF dot(0, 0, size, size);
        dot.moveCenter({box.left() + (day + 0.5) * step, unit * 0.58});
        painter.setPen(day == 6 && !m_week.back() ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
        painter.setBrush(m_week.at(day) ? theme.good : theme.border);
        painter.drawEllipse(dot);
        if (const double inset = size * 0.16; m_week.at(day)) {
            themedIcon("check", &Theme::onAccent).paint(&painter, dot.adjusted(inset, inset, -inset, -inset).toRect());
        }
        painter.setPen(theme.mutedText);
        painter.setFont(pixelFont(unit * 0.12));
        drawFittedText(painter, {box.left() + day * step, unit * 0.77, step, unit * 0.2},
                       locale().dayName(QDate::fromJulianDay(m_today - 6 + day).dayOfWeek(), QLocale::ShortFormat),
                       kSmallestPixels);
    }
}

} // namespace parlour::hangman
