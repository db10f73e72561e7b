#include "widgets/hangman/table/tile.h"

#include "widgets/common/look/painting.h"

#include <QAccessible>
#include <QEvent>
#include <QPainter>

namespace parlour::hangman {

Tile::Tile(QWidget* parent) : QAbstractButton(parent) {
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    // Dead keys and input methods compose only for a widget that says it takes text.
    setAttribute(Qt::WA_InputMethodEnabled);
    m_pop.setStartValue(0.6);
    m_pop.setEndValue(1.0);
    m_pop.setEasingCurve(QEasingCurve::OutBack);
    connect(&m_pop, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

Tile::Colours Tile::coloursOf(Look look, const Theme& theme) {
    switch (look) {
    case Look::Key:
        return {theme.surface, mix(theme.border, theme.outline, 0.45), theme.text};
    case Look::Suggested:
    case Look::Marked:
    case Look::Newest:
        return {theme.gold, mix(theme.gold, theme.ink, 0.25), theme.ink};
    case Look::Right:
        return {theme.goodSoft, theme.good, theme.good};
    case Look::Solved:
        return {theme.good, mix(theme.good, theme.ink, 0.35), theme.onAccent};
    case Look::Wrong:
        return {theme.sunken, theme.sunken, theme.mutedText};
    case Look::Blank:
        return {mix(theme.surface, theme.accent, 0.16), mix(theme.surface, theme.accent, 0.7), theme.text};
    case Look::Found:
        return {theme.blue, theme.deepBlue, theme.paper};
    case Look::Revealed:
        return {theme.badSoft, theme.bad, theme.bad};
    case Look::Given:
        break;
    }
    return {theme.surface, theme.surface, theme.text};
}

void Tile::present(Look look, const QString& label, const QString& spokenName) {
    m_isNews = look != m_look && look != Look::Key && look != Look::Blank && look != Look::Found;
    m_look = look;
    m_label = label;
    // A screen reader would speak the new name of the tile that it is on, which the model has just said in full.
    if (std::exchange(m_spokenName, spokenName) != spokenName && isVisible() && !hasFocus()) {
        QAccessibleEvent renamed(this, QAccessible::NameChanged);
        QAccessible::updateAccessibility(&renamed);
    }
    setCursor(isInviting() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void Tile::setLive(bool isLive) {
    if (std::exchange(m_isLive, isLive) != isLive) {
        setHovered(false);
    }
}

void Tile::popIfChanged() {
    if (m_isNews && isVisible() && animationTime() > 0) {
        m_pop.setDuration(animationTime(240));
        m_pop.start();
    }
}

bool Tile::isInviting() const {
    return m_isLive &&
           (m_look == Look::Key || m_look == Look::Suggested || m_look == Look::Blank || m_look == Look::Marked);
}

void Tile::setHovered(bool hovered) {
    if (std::exchange(m_isHovered, hovered) != hovered) {
        update();
    }
}

/// Only a pointer that moves lights a key. One that a menu or a dialog has left there would look like a hint.
bool Tile::event(QEvent* event) {
    if (event->type() == QEvent::HoverMove) {
        setHovered(true);
    } else if (event->type() == QEvent::HoverLeave || event->type() == QEvent::WindowDeactivate) {
        setHovered(false);
    }
    return QAbstractButton::event(event);
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    Colours colours = coloursOf(m_look, theme);
    if (isInviting() && m_isHovered) {
        const bool isGold = colours.fill == theme.gold;
        colours.fill = mix(colours.fill, isGold ? theme.paper : theme.accent, isGold ? 0.35 : 0.16);
        colours.edge = isGold ? colours.edge : theme.accent;
    } else if (m_look == Look::Key && !m_isLive) {
        colours = {theme.window, theme.border, theme.mutedText};
    }

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double unit = std::min(width(), height());
    const double radius = unit * 0.17;
    const double margin = std::max(1.0, unit * 0.065);
    const QRectF body = QRectF(rect()).adjusted(margin, margin, -margin, -margin);
    if (showsFocus(*this)) {
        drawFocusRing(painter, rect(), radius + margin);
    }
    if (isPopping()) {
        const double scale = m_pop.currentValue().toDouble();
        painter.translate(body.center() * (1 - scale));
        painter.scale(scale, scale);
    }

    // What can be pressed stands on a lip; a used key lies flat.
    const bool isFlat = m_look == Look::Right || m_look == Look::Wrong;
    const double lip = std::max(2.0, unit * 0.06);
    const bool isLow = isFlat || (isDown() && isInviting());
    const QRectF face = isLow ? body.adjusted(0, lip, 0, 0) : body.adjusted(0, 0, 0, -lip);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.edge);
    painter.drawRoundedRect(body.adjusted(0, lip, 0, 0), radius, radius);
    const bool isOutlined = m_look == Look::Key || m_look == Look::Right || m_look == Look::Revealed;
    painter.setPen(QPen(isOutlined ? colours.edge : colours.fill, std::max(1.0, unit * 0.018),
                        m_look == Look::Revealed ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(colours.fill);
    painter.drawRoundedRect(face, radius, radius);

    painter.setPen(colours.text);
    painter.setFont(pixelFont(std::min(face.height() * 0.58, face.width() * 0.72), QFont::Bold));
    drawFittedText(painter, face, m_label, 5);
    if (isFlat) {
        paintBadge(painter, face);
    }
}

/// A tick or a cross, so that right and wrong differ by more than colour.
void Tile::paintBadge(QPainter& painter, const QRectF& face) const {
    const Theme& theme = Theme::current();
    const double radius = face.width() * 0.155;
    painter.translate(face.topRight() + QPointF(-radius * 0.6, radius * 0.4));
    painter.scale(radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_look == Look::Right ? theme.good : theme.bad);
    painter.drawEllipse(QPointF(), 1, 1);
    painter.setPen(QPen(theme.onAccent, 0.26, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (m_look == Look::Right) {
        painter.drawPolyline(QPolygonF({{-0.45, 0.02}, {-0.12, 0.36}, {0.46, -0.32}}));
    } else {
        painter.drawLines(QList<QLineF>{{-0.36, -0.36, 0.36, 0.36}, {-0.36, 0.36, 0.36, -0.36}});
    }
}

} // namespace parlour::hangman
