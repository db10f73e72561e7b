#include "widgets/hangman/table/scene.h"

#include "models/hangman/settings.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace parlour::hangman {

Scene::Scene(QWidget* parent) : QWidget(parent) {
    m_change.setStartValue(0.0);
    m_change.setEndValue(1.0);
    m_change.setEasingCurve(QEasingCurve::OutQuad);
    connect(&m_change, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&Preferences::instance(), &Preferences::changed, this, qOverload<>(&QWidget::update));
}

void Scene::present(const Moment& next) {
    if (next.chances == m_to.chances && next.misses == m_to.misses && next.outcome == m_to.outcome) {
        return;
    }
    m_from = std::exchange(m_to, next);
    m_change.stop();
    update();
}

void Scene::animateTo(const Moment& next) {
    const bool changes = next.misses != m_to.misses || next.outcome != m_to.outcome;
    present(next);
    if (changes && isVisible() && animationTime() > 0) {
        m_change.setDuration(animationTime(380));
        m_change.start();
    }
}

void Scene::setCaption(const QString& caption) {
    if (caption != accessibleName()) {
        setAccessibleName(caption);
        update();
    }
}

Moment Scene::moment() const {
    Moment now = m_to;
    if (m_change.state() == QAbstractAnimation::Running) {
        now.misses = std::lerp(m_from.misses, m_to.misses, m_change.currentValue().toDouble());
        now.joy = std::lerp(m_from.joy, m_to.joy, m_change.currentValue().toDouble());
    }
    return now;
}

void Scene::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = std::min(width(), height()) / kStageHeight;
    const double halfWidth = width() / scale / 2;
    const Moment now = moment();
    painter.save();
    painter.translate(width() / 2.0, height() - (kStageHeight * scale));
    painter.scale(scale, scale);
    paintLandscape(painter, halfWidth);
    paintConfetti(painter, halfWidth, now.joy);
    (drawsGallows() ? paintGallows : paintBalloons)(painter, now);
    painter.restore();

    // A clip would leave the rounded corners jagged, so they are painted over.
    QPainterPath corners;
    corners.addRect(rect().adjusted(-1, -1, 1, 1));
    corners.addRoundedRect(rect(), 12, 12);
    painter.fillPath(corners, Theme::current().window);
    paintCaption(painter);
}

void Scene::paintCaption(QPainter& painter) const {
    if (accessibleName().isEmpty()) {
        return;
    }
    const Theme& theme = Theme::current();
    // In a low picture, the system's size would cover the balloons.
    const double system = std::min(QFontInfo(font()).pixelSize() * 0.9, std::max(12.0, height() / 11.0));
    const double pixels = std::max(system, std::min(width(), height()) / 28.0);
    painter.setFont(pixelFont(pixels, QFont::DemiBold));
    const double textWidth = QFontMetricsF(painter.font()).horizontalAdvance(accessibleName());
    const double margin = std::min(pixels * 0.7, height() / 30.0);
    const QRectF pill(margin, margin, std::min(textWidth + (pixels * 1.6), width() - (2 * margin)), pixels * 2);
    const bool isLast = m_to.misses + 1 >= m_to.chances;
    painter.setPen(Qt::NoPen);
    painter.setBrush(isLast ? theme.badSoft : theme.surface);
    painter.drawRoundedRect(pill, pixels, pixels);
    painter.setPen(isLast ? theme.bad : theme.text);
    drawFittedText(painter, pill.adjusted(margin, 0, -margin, 0), accessibleName());
}

} // namespace parlour::hangman
