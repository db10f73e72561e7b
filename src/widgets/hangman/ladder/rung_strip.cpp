#include "widgets/hangman/ladder/rung_strip.h"

#include "language/common/printable.h"
#include "models/hangman/ladder/sitting.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"

#include <QPainter>

namespace parlour::hangman {

void RungStrip::present(const Sitting& sitting) {
    m_list = printable(sitting.climber().listTitle);
    m_rungs = {tr("Meet"), tr("Find"), tr("Recall")};
    if (!sitting.climber().meanings.isEmpty()) {
        m_rungs << tr("Meaning");
    }
    m_rung = static_cast<int>(sitting.task()) - static_cast<int>(Task::Meet);
    m_progress = sitting.stepsTaken() / static_cast<double>(sitting.stepsTaken() + sitting.stepsLeft());
    setAccessibleName(m_list + ", " + m_rungs.value(m_rung) + ", " +
                      tr("%n step(s) to go", nullptr, sitting.stepsLeft()));
    update();
}

void RungStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double unit = height();
    const double side = width() * 0.25;
    painter.setFont(pixelFont(unit * 0.46, QFont::DemiBold));
    painter.setPen(theme.text);
    drawFittedText(painter, {unit * 0.3, 0, side - unit * 0.5, unit}, m_list, qRound(unit * 0.36),
                   Qt::AlignVCenter | Qt::AlignLeft);

    const auto count = static_cast<double>(m_rungs.size());
    const double step = std::min(unit * 3.4, (width() - 2 * side) / count);
    QRectF pill((width() - step * count) / 2 + 2, unit * 0.08, step - 4, unit * 0.84);
    for (int rung = 0; rung < m_rungs.size(); ++rung) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(rung == m_rung ? theme.accent : theme.sunken);
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        painter.setPen(rung == m_rung ? theme.onAccent : theme.mutedText);
        painter.setFont(pixelFont(unit * 0.42, rung == m_rung ? QFont::DemiBold : QFont::Normal));
        drawFittedText(painter, pill.adjusted(6, 0, -6, 0), m_rungs[rung]);
        pill.translate(step, 0);
    }

    QRectF bar(width() - side + unit * 0.5, unit * 0.36, side - unit * 0.7, unit * 0.28);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.border);
    painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2);
    bar.setWidth(std::max(bar.height(), bar.width() * m_progress));
    painter.setBrush(theme.good);
    painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2);
}

} // namespace parlour::hangman
