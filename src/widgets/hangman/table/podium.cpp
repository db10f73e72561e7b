#include "widgets/hangman/table/podium.h"

#include "language/common/printable.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"

#include <QPainter>

#include <algorithm>

namespace parlour::hangman {

void Podium::present(const Scoreboard& board) {
    QList<Scoreboard::Side> ranked = board.sides;
    std::ranges::stable_sort(ranked, std::greater(), &Scoreboard::Side::score);
    m_best = ranked.value(0).score;
    m_steps.clear();
    QStringList spoken;
    for (const Scoreboard::Side& side : std::as_const(ranked)) {
        const auto place =
            static_cast<int>(std::ranges::find(std::as_const(ranked), side.score, &Scoreboard::Side::score) -
                             ranked.cbegin()) +
            1;
        m_steps.insert(m_steps.size() % 2 == 0 ? m_steps.size() : 0, {side, place});
        spoken
            << tr("Place %1: %2, %n point(s)", nullptr, side.score).arg(QString::number(place), printable(side.name));
    }
    setAccessibleName(spoken.join(". "));
    setVisible(ranked.size() > 1);
    update();
}

void Podium::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto count = static_cast<double>(m_steps.size());
    const double laneWidth = std::min(width() / count, height() * 0.7);
    QRectF lane((width() - (count * laneWidth)) / 2, 0, laneWidth, height());
    for (const Step& step : std::as_const(m_steps)) {
        paintStep(painter, lane.adjusted(laneWidth * 0.04, 0, -laneWidth * 0.04, 0), step);
        lane.translate(laneWidth, 0);
    }
}

void Podium::paintStep(QPainter& painter, const QRectF& lane, const Step& step) const {
    const Theme& theme = Theme::current();
    const double unit = lane.height() / 10;
    const double share = m_best > 0 ? static_cast<double>(step.side.score) / m_best : 0;
    QRectF block = lane;
    block.setTop(lane.bottom() - (unit * (2.2 + (4.4 * share))));
    const std::array medals{theme.gold, mix(theme.paper, theme.ink, 0.22), mix(theme.coral, theme.gold, 0.45)};
    const bool hasMedal = step.place <= std::ssize(medals);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasMedal ? medals.at(step.place - 1) : theme.accentSoft);
    painter.drawRoundedRect(block, unit * 0.35, unit * 0.35);
    painter.setPen(hasMedal ? theme.ink : theme.text);
    painter.setFont(pixelFont(unit * 1.5, QFont::Bold));
    drawFittedText(painter, QRectF(block.topLeft(), QSizeF(block.width(), unit * 2.2)),
                   QString::number(step.side.score));

    const QRectF name(lane.left(), block.top() - (unit * 1.4), lane.width(), unit * 1.4);
    painter.setPen(theme.text);
    painter.setFont(pixelFont(std::min(unit * 0.9, lane.width() / 5), QFont::DemiBold));
    drawFittedText(painter, name, printable(step.side.name));
    if (step.place == 1 && m_best > 0) {
        const QRectF cup(name.center().x() - unit, name.top() - (2 * unit), 2 * unit, 2 * unit);
        themedIcon("trophy", &Theme::warning).paint(&painter, cup.toRect());
    }
}

} // namespace parlour::hangman
