#include "engine/common/random.h"
#include "widgets/common/look/theme.h"
#include "widgets/hangman/table/pictures.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

namespace parlour::hangman {
namespace {

/// Night falls on the land in the dark theme.
QColor lit(const QColor& colour) {
    const Theme& theme = Theme::current();
    return theme.dark ? mix(colour, mix(theme.ink, theme.deepBlue, 0.25), 0.58) : colour;
}

void paintCloud(QPainter& painter, QPointF at, double size) {
    const Theme& theme = Theme::current();
    painter.setBrush(theme.dark ? mix(theme.ink, theme.blue, 0.45) : theme.paper);
    painter.drawRoundedRect(QRectF(at + QPointF(-40, 0) * size, QSizeF(80, 22) * size), 11 * size, 11 * size);
    painter.drawEllipse(at + QPointF(-12, 2) * size, 17 * size, 17 * size);
    painter.drawEllipse(at + QPointF(13, 5) * size, 13 * size, 13 * size);
}

void paintSunOrMoon(QPainter& painter, QPointF at, const QColor& sky) {
    const Theme& theme = Theme::current();
    if (theme.dark) {
        painter.setBrush(mix(theme.gold, theme.paper, 0.5));
        painter.drawEllipse(at, 24, 24);
        painter.setBrush(sky);
        painter.drawEllipse(at + QPointF(-11, -7), 21, 21);
    } else {
        painter.setBrush(mix(theme.gold, theme.paper, 0.65));
        painter.drawEllipse(at, 33, 33);
        painter.setBrush(theme.gold);
        painter.drawEllipse(at, 24, 24);
    }
}

void paintStars(QPainter& painter, double halfWidth) {
    Random random(5);
    painter.setBrush(withAlpha(Theme::current().paper, 0.7));
    for (int star = 0; star < 36; ++star) {
        const QPointF at{((random.unit() * 2) - 1) * halfWidth, random.unit() * 270};
        const double size = 0.8 + random.unit();
        painter.drawEllipse(at, size, size);
    }
}

void paintHill(QPainter& painter, double halfWidth, const std::array<double, 4>& heights, const QColor& colour) {
    QPainterPath hill({-halfWidth, heights[0]});
    hill.cubicTo(-halfWidth * 0.35, heights[1], halfWidth * 0.25, heights[2], halfWidth, heights[3]);
    hill.lineTo(halfWidth, kStageHeight);
    hill.lineTo(-halfWidth, kStageHeight);
    painter.fillPath(hill, lit(colour));
}

void paintTree(QPainter& painter, QPointF foot, double size) {
    const Theme& theme = Theme::current();
    painter.setBrush(lit(mix(theme.green, theme.ink, 0.18)));
    painter.drawRoundedRect(QRectF(foot + QPointF(-15, -56) * size, QSizeF(30, 44) * size), 15 * size, 15 * size);
    painter.setBrush(lit(mix(theme.green, theme.ink, 0.55)));
    painter.drawRoundedRect(QRectF(foot + QPointF(-2, -28) * size, QSizeF(4, 30) * size), 2, 2);
}

void paintFlower(QPainter& painter, QPointF at) {
    painter.setBrush(lit(Theme::current().paper));
    for (int petal = 0; petal < 5; ++petal) {
        painter.drawEllipse(at + QLineF::fromPolar(3.8, 18 + (petal * 72)).p2(), 2.7, 2.7);
    }
    painter.setBrush(lit(Theme::current().gold));
    painter.drawEllipse(at, 2.4, 2.4);
}

} // namespace

void paintLandscape(QPainter& painter, double halfWidth) {
    const Theme& theme = Theme::current();
    const QColor sky =
        theme.dark ? mix(theme.ink, theme.deepBlue, 0.4) : mix(mix(theme.blue, theme.teal, 0.35), theme.surface, 0.78);
    painter.fillRect(QRectF(-halfWidth, -4 * kStageHeight, 2 * halfWidth, 5 * kStageHeight), sky);
    painter.setPen(Qt::NoPen);
    if (theme.dark) {
        paintStars(painter, halfWidth);
    }
    paintSunOrMoon(painter, {halfWidth - 52, 52}, sky);
    paintCloud(painter, {-halfWidth * 0.72, 130}, 1);
    paintCloud(painter, {halfWidth * 0.74, 178}, 0.75);
    paintHill(painter, halfWidth, {300, 255, 345, 280}, mix(theme.green, theme.paper, 0.5));
    paintTree(painter, {-halfWidth * 0.8, 308}, 1);
    paintTree(painter, {(-halfWidth * 0.8) + 30, 306}, 0.68);
    paintTree(painter, {halfWidth * 0.8, 312}, 0.85);
    paintHill(painter, halfWidth, {335, 305, 315, 338}, mix(theme.green, theme.paper, 0.22));
    for (const QPointF at : {QPointF(-0.86, 366), QPointF(-0.72, 384), QPointF(0.74, 358), QPointF(0.87, 381)}) {
        paintFlower(painter, {at.x() * halfWidth, at.y()});
    }
}

void paintConfetti(QPainter& painter, double halfWidth, double joy) {
    const Theme& theme = Theme::current();
    const std::array colours{theme.coral, theme.gold, theme.violet, theme.teal, theme.blue};
    Random random(11);
    for (std::size_t piece = 0; piece < 48 && joy > 0; ++piece) {
        const QPointF rest{((random.unit() * 2) - 1) * halfWidth, random.unit() * 290};
        const QPointF at = QLineF({0, 190}, rest).pointAt(joy);
        painter.setPen(stroke(withAlpha(colours[piece % colours.size()], joy), 4.5));
        painter.drawLine(QLineF::fromPolar(6, random.unit() * 720 * joy).translated(at));
    }
}

} // namespace parlour::hangman
