#include "widgets/mlstone/run/run_path.h"

#include "language/mlstone/hero_text.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/theme.h"
#include "widgets/mlstone/cards/card_pictures.h"
#include "widgets/mlstone/cards/hero_pictures.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace parlour::mlstone {
namespace {

void drawResultSign(QPainter& painter, QPointF centre, double radius, bool isWon) {
    const Theme& theme = Theme::current();
    painter.setPen(QPen(theme.window, 2));
    painter.setBrush(isWon ? theme.good : theme.bad);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(theme.onAccent, radius / 4, Qt::SolidLine, Qt::RoundCap));
    const auto point = [&](double x, double y) { return centre + (QPointF(x, y) * radius); };
    painter.drawLine(isWon ? point(-0.4, 0) : point(-0.3, -0.3), isWon ? point(-0.1, 0.3) : point(0.3, 0.3));
    painter.drawLine(isWon ? point(-0.1, 0.3) : point(-0.3, 0.3), point(isWon ? 0.4 : 0.3, -0.3));
}

} // namespace

RunPath::RunPath(Run run) : m_run(std::move(run)) {
    QStringList stops;
    for (int stage = 0; stage < count(m_run.path); ++stage) {
        stops << wordsFor(stage);
    }
    setAccessibleName(tr("The path: %1 of %2 beaten").arg(m_run.wins).arg(kRunOpponents));
    setAccessibleDescription(stops.join(u' '));
}

QRectF RunPath::stopAt(int stage) const {
    const double side = std::min(height() - 6.0, width() / (kRunOpponents * 1.4));
    return {3 + (stage * (width() - side - 6) / (kRunOpponents - 1)), (height() - side) / 2, side, side};
}

QString RunPath::wordsFor(int stage) const {
    if (const Boss* boss = stage < count(m_run.path) ? bossNamed(at(m_run.path, stage)) : nullptr) {
        return tr("%1: %2").arg(HeroText::name(boss->hero.name), HeroText::description(boss->hero).join(u' '));
    }
    if (stage < m_run.wins || stage == kRunOpponents - 1) {
        return tr("Boss %1.").arg(stage + 1);
    }
    return (stage % 2 == 0 ? tr("Boss %1. A win brings a bundle and a treasure.")
                           : tr("Boss %1. A win brings a bundle, an upgrade and a removal."))
        .arg(stage + 1);
}

bool RunPath::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int stage = std::clamp(help->pos().x() * kRunOpponents / width(), 0, kRunOpponents - 1);
    QToolTip::showText(help->globalPos(), plainToolTip(wordsFor(stage)), this);
    return true;
}

void RunPath::drawStop(QPainter& painter, int stage) const {
    const Theme& theme = Theme::current();
    const QRectF box = stopAt(stage);
    const QString face = stage < count(m_run.path) ? faceFile(at(m_run.path, stage)) : QString();
    drawRoundPicture(painter, box, face);
    if (face.isEmpty()) {
        painter.setPen(theme.mutedText);
        painter.setFont(pixelFont(box.height() * 0.4, QFont::DemiBold));
        painter.drawText(box, Qt::AlignCenter, QString::number(stage + 1));
    }
    const bool isNext = stage == m_run.wins && !m_run.isOver();
    painter.setPen(isNext ? QPen(theme.accent, 3) : QPen(theme.border, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(box);
    if (stage < m_run.wins || (stage == m_run.wins && m_run.phase == Run::Phase::Lost)) {
        const double radius = box.width() / 5;
        drawResultSign(painter, box.bottomRight() - QPointF(radius * 0.8, radius * 0.8), radius, stage < m_run.wins);
    }
}

void RunPath::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int stage = 0; stage < kRunOpponents; ++stage) {
        if (stage + 1 < kRunOpponents) {
            painter.setPen(QPen(stage < m_run.wins ? theme.accent : theme.border, 3));
            painter.drawLine(stopAt(stage).center(), stopAt(stage + 1).center());
        }
        drawStop(painter, stage);
    }
}

} // namespace parlour::mlstone
