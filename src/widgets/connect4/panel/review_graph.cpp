#include "widgets/connect4/panel/review_graph.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"
#include "widgets/connect4/board/pieces.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace parlour::connect4 {
namespace {

constexpr int kFewestSlots = 12;
constexpr double kSignRadius = 5.5;

/// From -1, a loss now, to 1, a win now. An estimate never reaches as far as a proof.
double standing(const Worth& worth) {
    constexpr double kFarthestWin = 0.3;
    constexpr double kDecay = 0.86;
    constexpr double kClearRating = 40;
    if (worth.kind == Worth::Kind::Win || worth.kind == Worth::Kind::Loss) {
        const double height = kFarthestWin + ((1 - kFarthestWin) * std::pow(kDecay, worth.moves - 1));
        return worth.kind == Worth::Kind::Win ? height : -height;
    }
    return kFarthestWin * std::tanh(worth.rating / kClearRating);
}

} // namespace

ReviewGraph::ReviewGraph(QWidget* parent) : QWidget(parent) {
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Who could force a win"));
    setToolTip(tr("A longer bar is a nearer win; a pale one is an estimate."));
}

void ReviewGraph::present(const Reviewer& reviewer, int cursor) {
    m_review = reviewer.review();
    m_starter = reviewer.line().start.toMove();
    m_cursor = cursor;
    update();
}

QRectF ReviewGraph::plot() const {
    const double line = fontMetrics().height() + 2;
    return QRectF(rect()).adjusted(line, line, 0, 0);
}

QRectF ReviewGraph::slot(int index) const {
    const QRectF area = plot();
    const double width = area.width() / std::max(static_cast<int>(m_review.size()), kFewestSlots);
    return {area.left() + (index * width), area.top(), width, area.height()};
}

void ReviewGraph::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.window);
    painter.drawRoundedRect(plot(), 6, 6);
    if (m_cursor > 0) {
        painter.setBrush(mix(theme.accentSoft, theme.accent, 0.2));
        painter.drawRoundedRect(slot(m_cursor - 1), 2, 2);
    }
    paintLabels(painter);
    for (int index = 0; index < std::ssize(m_review); ++index) {
        if (m_review[index]) {
            paintBar(painter, index, *m_review[index]);
        }
    }
    for (int index = 0; index < std::ssize(m_review); ++index) {
        if (m_review[index] && m_review[index]->isError()) {
            const double radius = std::min(kSignRadius, slot(index).width() * 0.75);
            drawVerdictSign(painter, slot(index).center(), radius, Verdict::Mistake);
        }
    }
}

void ReviewGraph::paintLabels(QPainter& painter) const {
    const QRectF area = plot();
    painter.setPen(Theme::current().border);
    painter.drawLine(QPointF(area.left(), area.center().y()), QPointF(area.right(), area.center().y()));
    painter.setPen(Theme::current().mutedText);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, tr("Who could force a win"));
    // A disc beside each half says whose it is. Words there would read as verdicts.
    const double radius = area.left() * 0.36;
    drawDisc(painter, {radius + 1, area.center().y() - (area.height() / 4)}, radius, Player::One);
    drawDisc(painter, {radius + 1, area.center().y() + (area.height() / 4)}, radius, Player::Two);
}

void ReviewGraph::paintBar(QPainter& painter, int index, const MoveReview& move) const {
    const Player mover = index % 2 == 0 ? m_starter : opponent(m_starter);
    const double forRed = standing(move.played.worth) * (mover == Player::One ? 1 : -1);
    const QRectF place = slot(index);
    const double gap = std::min(1.0, place.width() / 8);
    const double length = forRed * ((place.height() / 2) - 3);
    QRectF bar(place.left() + gap, place.center().y(), place.width() - (2 * gap), -length);
    QColor colour = discColour(forRed > 0 ? Player::One : Player::Two);
    if (std::abs(length) < 1) {
        bar.adjust(0, -1.5, 0, 1.5);
        colour = Theme::current().outline;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colour, move.played.worth.isProved() ? 1 : 0.5));
    painter.drawRoundedRect(bar.normalized(), 1.5, 1.5);
}

void ReviewGraph::mousePressEvent(QMouseEvent* event) {
    const auto index = static_cast<int>(std::floor((event->position().x() - plot().left()) / slot(0).width()));
    emit chosen(std::clamp(index + 1, 0, static_cast<int>(m_review.size())));
}

void ReviewGraph::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

} // namespace parlour::connect4
