#include "widgets/common/look/theme.h"
#include "widgets/hangman/table/pictures.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>

namespace parlour::hangman {
namespace {

/// The bear is drawn around its belly; the strings meet in its paw.
constexpr QPointF kPaw(36, -50);
constexpr double kHighest = 258;
constexpr double kLowest = 304;
constexpr double kAfloat = 346;

QColor fur() {
    const Theme& theme = Theme::current();
    return mix(mix(theme.gold, theme.coral, 0.45), theme.ink, 0.24);
}

QColor paleFur() {
    return mix(fur(), Theme::current().paper, 0.68);
}

QColor water() {
    const Theme& theme = Theme::current();
    return mix(mix(theme.blue, theme.teal, 0.45), theme.dark ? theme.ink : theme.paper, 0.35);
}

void paintDot(QPainter& painter, const QColor& colour, QPointF centre, double width, double height) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, width, height);
}

void paintCurve(QPainter& painter, const QPen& pen, QPointF from, QPointF bend, QPointF to) {
    QPainterPath path(from);
    path.quadTo(bend, to);
    painter.strokePath(path, pen);
}

void paintPond(QPainter& painter) {
    const Theme& theme = Theme::current();
    paintDot(painter, water(), {0, 364}, 118, 26);
    painter.setPen(stroke(mix(water(), theme.paper, 0.5), 2.5));
    painter.drawLines(QList<QLineF>{{-88, 362, -66, 362}, {-52, 376, -36, 376}, {28, 380, 52, 380}});
    // A duck.
    paintDot(painter, theme.gold, {80, 356}, 13, 8);
    paintDot(painter, theme.coral, {64.5, 346}, 4.5, 2.2);
    paintDot(painter, theme.gold, {73, 345}, 7, 7);
    paintDot(painter, theme.ink, {71, 343.5}, 1.2, 1.2);
    paintCurve(painter, stroke(theme.gold, 4), {86, 355}, {92, 354}, {94, 349});
}

void paintFace(QPainter& painter, const Moment& moment) {
    const Theme& theme = Theme::current();
    const QPen line = stroke(theme.ink, 2);
    paintDot(painter, paleFur(), {0, -33}, 12.5, 10);
    paintDot(painter, theme.ink, {0, -37.5}, 4, 2.9);
    const bool isWorried = moment.outcome == Outcome::Pending && moment.chances - moment.misses < 2.5;
    for (const double side : {-1.0, 1.0}) {
        paintDot(painter, withAlpha(theme.coral, 0.65), {side * 19.5, -35}, 4.6, 3.4);
        if (moment.outcome == Outcome::Won) {
            paintCurve(painter, line, {(side * 12) - 4, -45}, {side * 12, -52}, {(side * 12) + 4, -45});
        } else {
            paintDot(painter, theme.ink, {side * 12, -46}, 3, 3.4);
            paintDot(painter, theme.paper, {(side * 12) + 1, -47.2}, 1, 1);
        }
        if (isWorried) {
            paintCurve(painter, line, {side * 8, -55}, {side * 13, -55}, {side * 16, -52});
        }
    }
    if (isWorried) {
        paintDot(painter, theme.ink, {0, -28.5}, 2.6, 3);
    } else if (moment.outcome == Outcome::Won) {
        painter.setBrush(theme.ink);
        painter.drawChord(QRectF(-6, -38, 12, 13), 180 * 16, 180 * 16);
    } else {
        paintCurve(painter, line, {-5, -30.5}, {0, -25.5}, {5, -30.5});
    }
}

void paintBear(QPainter& painter, const Moment& moment, bool isAfloat) {
    const Theme& theme = Theme::current();
    const QPen limb = stroke(fur(), 14);
    if (!isAfloat) {
        paintCurve(painter, limb, {-10, 14}, {-13, 26}, {-17, 34});
        paintCurve(painter, limb, {10, 14}, {12, 26}, {9, 36});
    }
    const bool waves = moment.outcome != Outcome::Pending;
    paintCurve(painter, limb, {-16, -12}, {-30, -12}, waves ? QPointF(-41, -32) : QPointF(-34, 3));
    paintCurve(painter, limb, {16, -12}, {38, -20}, isAfloat ? QPointF(36, -2) : kPaw);
    paintDot(painter, fur(), {0, 0}, 23, isAfloat ? 20 : 26);
    paintDot(painter, paleFur(), {0, 4}, 13.5, 15);
    for (const double side : {-1.0, 1.0}) {
        paintDot(painter, fur(), {side * 21, -63}, 10.5, 10.5);
        paintDot(painter, paleFur(), {side * 21.5, -63.5}, 5.5, 5.5);
    }
    const QPen scarf = stroke(theme.teal, 8);
    paintCurve(painter, scarf, {-17, -19}, {0, -10}, {17, -19});
    paintCurve(painter, scarf, {-11, -15}, {-15, -9}, {-13, -1});
    paintDot(painter, fur(), {0, -42}, 28, 25);
    paintFace(painter, moment);
}

void paintSwimRing(QPainter& painter) {
    const Theme& theme = Theme::current();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(stroke(theme.coral, 17));
    const QRectF ring(-32, -6, 64, 22);
    painter.drawArc(ring, 165 * 16, 210 * 16);
    painter.setPen(QPen(theme.paper, 17, Qt::SolidLine, Qt::FlatCap));
    for (const int angle : {232, 288}) {
        painter.drawArc(ring, angle * 16, 20 * 16);
    }
    const QPen splash = stroke(mix(water(), theme.paper, 0.7), 3);
    for (const double side : {-1.0, 1.0}) {
        paintCurve(painter, splash, {side * 48, 14}, {side * 53, 4}, {side * 61, 4});
    }
}

/// Where a balloon floats, from the paw. They fan out from the middle, high and low in turn, and the outer pop first.
QPointF balloonPlace(int index, int count) {
    const int step = (index + 1) / 2;
    const double slot = (index % 2 == 0 ? -step : step) - (count % 2 == 0 ? 0.5 : 0);
    const bool isHigh = step % 2 == 0;
    const double spread = std::min(15.0, 96.0 / count);
    return QLineF::fromPolar(isHigh ? 146 : 104, 90 - (slot * spread)).p2();
}

void paintBalloon(QPainter& painter, const QColor& colour, double radius) {
    QPainterPath body({0, radius * 1.2});
    body.cubicTo(radius * 0.5, radius * 1.1, radius, radius * 0.55, radius, 0);
    body.arcTo(QRectF(-radius, -radius * 1.05, 2 * radius, 2.1 * radius), 0, 180);
    body.cubicTo(-radius, radius * 0.55, -radius * 0.5, radius * 1.1, 0, radius * 1.2);
    painter.setPen(stroke(mix(colour, Theme::current().ink, 0.15), 2));
    painter.setBrush(painter.pen().color());
    painter.drawPolygon(QPolygonF({{0, radius * 1.15}, {-3, (radius * 1.2) + 4}, {3, (radius * 1.2) + 4}}));
    painter.fillPath(body, colour);
    paintCurve(painter, stroke(withAlpha(Theme::current().paper, 0.6), radius * 0.15), QPointF(-0.66, -0.15) * radius,
               QPointF(-0.62, -0.62) * radius, QPointF(-0.22, -0.74) * radius);
}

void paintBurst(QPainter& painter, const QColor& colour, double radius, double progress) {
    painter.setPen(stroke(withAlpha(colour, 1 - (progress * progress)), 5));
    for (int angle = 0; angle < 360; angle += 36) {
        const QPointF ray = QLineF::fromPolar(radius, angle).p2();
        painter.drawLine(ray * (0.4 + (progress * 1.1)), ray * (1 + (progress * 0.6)));
    }
}

void paintBunch(QPainter& painter, const Moment& moment) {
    const Theme& theme = Theme::current();
    const std::array colours{theme.coral, theme.gold, theme.violet, theme.teal, theme.blue, theme.green};
    const double radius = std::min(27.0, 36.0 - (moment.chances * 1.3));
    const double whole = moment.chances - moment.misses;
    painter.setPen(stroke(withAlpha(theme.text, 0.55), 1.2));
    for (int index = 0; index + 1 <= whole; ++index) {
        const QPointF place = balloonPlace(index, moment.chances);
        painter.drawLine(kPaw, kPaw + place);
    }
    for (int index = 0; index < whole; ++index) {
        const QPointF place = balloonPlace(index, moment.chances);
        painter.save();
        painter.translate(kPaw + place);
        painter.rotate(90 - QLineF({}, place).angle());
        if (index + 1 <= whole) {
            paintBalloon(painter, colours[index % colours.size()], radius);
        } else {
            paintBurst(painter, colours[index % colours.size()], radius, index + 1 - whole);
        }
        painter.restore();
    }
}

} // namespace

void paintBalloons(QPainter& painter, const Moment& moment) {
    paintPond(painter);
    // The bear sinks a little with each balloon, and drops into its swim ring with the last.
    const double lastButOne = moment.chances - 1;
    const double sunk = std::lerp(kHighest, kLowest, std::min(1.0, moment.misses / std::max(1.0, lastButOne)));
    const double drop = std::max(0.0, moment.misses - lastButOne);
    const bool isAfloat = drop > 0.8;
    painter.save();
    painter.translate(-18, std::lerp(std::lerp(sunk, kAfloat, drop), kHighest - 4, moment.joy));
    paintBunch(painter, moment);
    paintBear(painter, moment, isAfloat);
    if (isAfloat) {
        paintSwimRing(painter);
    }
    painter.restore();
}

} // namespace parlour::hangman
