#include "widgets/mlstone/table/overlay.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"
#include "widgets/mlstone/cards/shapes.h"

#include <QPainter>

namespace parlour::mlstone {
namespace {

constexpr int kAftermathMs = 900;

QColor colourOf(Overlay::Arrow::Kind kind) {
    const Theme& theme = Theme::current();
    return kind == Overlay::Arrow::Kind::Enemy ? theme.bad : theme.accent;
}

/// "−3" for health alone, and "+1/+2" with attack, in the order in which a card shows them.
QString textOf(const Overlay::Change& change) {
    const auto withSign = [](int number) { return (number < 0 ? u'−' : u'+') + QString::number(std::abs(number)); };
    if (change.attack != 0 && !change.dies) {
        return withSign(change.attack) + u'/' + withSign(change.health);
    }
    return change.health != 0 ? withSign(change.health) : QString();
}

/// A gently bent shaft with a head, as one outline.
QPainterPath arrowOutline(const QLineF& line, double width) {
    const QLineF normal = line.normalVector();
    const double bulge = line.dx() < 0 ? -0.1 : 0.1;
    const QPointF bend = line.center() + (QPointF(normal.dx(), normal.dy()) * bulge);
    const QLineF last = QLineF(bend, line.p2()).unitVector();
    const QPointF along = QPointF(last.dx(), last.dy()) * width;
    const QPointF across(-along.y(), along.x());
    const QPointF neck = line.p2() - (along * 3);

    QPainterPath shaft(line.p1());
    shaft.quadTo(bend, neck);
    const QPainterPathStroker stroker(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap));
    QPainterPath outline = stroker.createStroke(shaft);
    return outline.united(shapes::polygon({line.p2(), neck + (across * 1.7), neck - (across * 1.7)}));
}

} // namespace

Overlay::Overlay(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_fade.setStartValue(0.0);
    m_fade.setEndValue(1.0);
    m_fade.setDuration(kAftermathMs);
    connect(&m_fade, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &Overlay::clearAftermath);
}

void Overlay::setPointers(const QList<Arrow>& arrows, const QList<Label>& preview, const QRegion& captions) {
    if (arrows != m_arrows || preview != m_preview || captions != m_captions) {
        m_captions = captions;
        m_arrows = arrows;
        m_preview = preview;
        update();
    }
}

void Overlay::showAftermath(const QList<Label>& numbers, const QList<Ghost>& ghosts) {
    if (numbers.isEmpty() && ghosts.isEmpty()) {
        return;
    }
    clearAftermath();
    m_numbers = numbers;
    m_expiry.start(kAftermathMs);
    if (animationTime() > 0) {
        m_ghosts = ghosts;
        m_fade.start();
    }
}

void Overlay::clearAftermath() {
    m_fade.stop();
    m_numbers.clear();
    m_ghosts.clear();
    update();
}

/// The width of an arrow, which everything here scales with.
double Overlay::unit() const {
    return std::max(4.5, std::min(height(), width()) / 100.0);
}

void Overlay::drawArrow(QPainter& painter, const Arrow& arrow) const {
    const QLineF line(arrow.from, arrow.to);
    if (line.length() > unit() * 5) {
        const QPainterPath outline = arrowOutline(line, unit());
        painter.fillPath(outline, withAlpha(colourOf(arrow.kind), 0.22));
        painter.save();
        painter.setClipRegion(QRegion(rect()) - m_captions);
        painter.strokePath(outline,
                           QPen(Theme::current().surface, unit() * 0.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(outline, colourOf(arrow.kind));
        painter.restore();
    }
}

void Overlay::drawLabel(QPainter& painter, const Label& label, double rise) const {
    const Theme& theme = Theme::current();
    const Change& change = label.change;
    const QFont font = pixelFont(unit() * (change.attack != 0 ? 3.0 : 3.6), QFont::Bold);
    const QString text = textOf(change);
    const double height = unit() * 5;
    const bool hasSign = change.dies || change.losesShield;
    const double padding = text.isEmpty() ? 1.3 : 0.6 + (hasSign ? 0.75 : 0);
    QRectF pill(0, 0, QFontMetricsF(font).horizontalAdvance(text) + (height * padding), height);
    pill.moveCenter({label.box.center().x(), label.box.top() + (label.box.height() * 0.3) - rise});

    const QColor colour = !hasSign && change.health + change.attack > 0 ? theme.good : theme.bad;
    painter.setPen(QPen(theme.surface, unit() * 0.35));
    painter.setBrush(colour);
    painter.drawRoundedRect(pill, height / 2, height / 2);
    painter.setPen(theme.onAccent);
    painter.setFont(font);
    painter.drawText(pill.adjusted(height * 0.3, 0, 0, 0), Qt::AlignVCenter, text);
    const QPointF sign(pill.right() - (height * (text.isEmpty() ? 0.65 : 0.55)), pill.center().y());
    if (change.dies) {
        fillShape(painter, QTransform().rotate(45).map(shapes::cross()), sign, height * 0.26, theme.onAccent);
    } else if (change.losesShield) {
        fillShape(painter, shapes::shield(), sign, height * 0.33, theme.onAccent);
        fillShape(painter, shapes::bolt(), sign, height * 0.2, colour);
    }
}

void Overlay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const double progress = m_fade.state() == QAbstractAnimation::Running ? m_fade.currentValue().toDouble() : 0;
    const double gone = std::min(1.0, progress * 2.5);
    painter.setOpacity(1 - (gone * gone));
    for (const Ghost& ghost : std::as_const(m_ghosts)) {
        QRectF box({}, ghost.from.size() * (1 - (gone * 0.4)));
        box.moveCenter(QLineF(ghost.from.center(), ghost.to).pointAt(gone));
        painter.drawPixmap(box, ghost.picture, ghost.picture.rect());
    }
    painter.setOpacity(1);
    for (const Arrow& arrow : std::as_const(m_arrows)) {
        drawArrow(painter, arrow);
    }
    for (const Label& label : std::as_const(m_preview)) {
        drawLabel(painter, label, 0);
    }
    painter.setOpacity(std::min(1.0, (1 - progress) * 4));
    for (const Label& label : std::as_const(m_numbers)) {
        drawLabel(painter, label, progress * unit() * 4);
    }
}

} // namespace parlour::mlstone
