#include "widgets/mlstone/cards/emblems.h"

#include "engine/common/random.h"
#include "widgets/common/look/theme.h"
#include "widgets/mlstone/cards/shapes.h"

#include <QPainter>

namespace parlour::mlstone {
namespace {

using shapes::circle;
using shapes::polygon;

Random randomFor(const QString& name) {
    std::uint64_t seed = 0;
    for (const QChar character : name) {
        seed = mixBits(seed + character.unicode());
    }
    return Random(seed);
}

QPainterPath rounded(double x, double y, double width, double height, double radius) {
    QPainterPath path;
    path.addRoundedRect(x, y, width, height, radius, radius);
    return path;
}

void fill(QPainter& painter, const QPainterPath& path, const QColor& colour) {
    painter.fillPath(path, colour);
}

/// Fills a path and its mirror image.
void fillPair(QPainter& painter, const QPainterPath& path, const QColor& colour) {
    fill(painter, path, colour);
    fill(painter, QTransform::fromScale(-1, 1).map(path), colour);
}

QPainterPath stroke(QPointF from, QPointF bend, QPointF to, double width) {
    QPainterPath path(from);
    path.quadTo(bend, to);
    QPainterPathStroker stroker(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap));
    stroker.setCurveThreshold(0.01);
    return stroker.createStroke(path);
}

// A creature is drawn in a square from -50 to 50. Its head starts at about -24, and its body leaves at the bottom.

void drawHeadgear(QPainter& painter, int kind, const QColor& fur) {
    const Theme& theme = Theme::current();
    const QColor dark = mix(fur, theme.ink, 0.28);
    const QColor light = mix(fur, theme.paper, 0.55);
    QPainterPath horn(QPointF(8, -16));
    switch (kind) {
    case 0:
        fillPair(painter, polygon({{6, -20}, {31, -43}, {31, -2}}), fur);
        fillPair(painter, polygon({{15, -20}, {27, -33}, {27, -12}}), light);
        break;
    case 1:
        fillPair(painter, circle(13, {25, -21}), dark);
        fillPair(painter, circle(7, {25, -21}), light);
        break;
    case 2:
        horn.quadTo(27, -25, 30, -44);
        horn.quadTo(43, -20, 24, -4);
        fillPair(painter, horn, mix(theme.ink, fur, 0.3));
        break;
    case 3:
        fillPair(painter, stroke({9, -18}, {10, -33}, {20, -37}, 3.5), dark);
        fillPair(painter, circle(5.5, {21, -37}), dark);
        break;
    case 4:
        fillPair(painter, rounded(7, -46, 15, 42, 7.5), fur);
        fillPair(painter, rounded(11.5, -40, 6, 22, 3), light);
        break;
    case 5:
        fill(painter, polygon({{-20, -12}, {-21, -37}, {-8, -28}, {0, -45}, {8, -28}, {21, -37}, {20, -12}}), dark);
        break;
    default:
        fillPair(painter, polygon({{22, -8}, {49, -20}, {42, -4}, {50, 4}, {41, 10}, {45, 21}, {22, 20}}), dark);
    }
}

QPainterPath body(int kind) {
    QPainterPath pear(QPointF(-43, 60));
    switch (kind) {
    case 0:
        return rounded(-33, -25, 66, 130, 33);
    case 1:
        return rounded(-33, -22, 66, 130, 15);
    case 2:
        return circle(38, {0, 12}).united(rounded(-27, 30, 54, 60, 10));
    default:
        pear.cubicTo(-43, 10, -32, -26, 0, -26);
        pear.cubicTo(32, -26, 43, 10, 43, 60);
        return pear;
    }
}

void drawEyes(QPainter& painter, int kind, const QColor& fur) {
    const Theme& theme = Theme::current();
    const auto eye = [&](QPointF centre, double radius) {
        fillPair(painter, circle(radius, centre), theme.paper);
        fillPair(painter, circle(radius * 0.52, centre + QPointF(-centre.x() / 14, radius * 0.1)), theme.ink);
    };
    if (kind == 0) {
        eye({0, 0}, 14);
        fill(painter, circle(2.4, {3, -2}), theme.paper);
    } else if (kind == 1) {
        eye({17, 4}, 7);
        eye({0, -5}, 8);
    } else if (kind == 2) {
        fillPair(painter, rounded(10, -4, 8, 13, 4), theme.ink);
        fillPair(painter, circle(5, {23, 14}), mix(fur, theme.paper, 0.4));
    } else {
        eye({13, 2}, 9.5);
    }
    if (kind == 3) {
        fillPair(painter, polygon({{2, -9}, {24, -9}, {24, -6}, {2, 1}}), fur);
        fillPair(painter, stroke({4, -1}, {13, -4}, {22, -7}, 3), theme.ink);
    } else if (kind == 4) {
        fillPair(painter, rounded(3, -8.5, 20, 9, 0), fur);
        fillPair(painter, stroke({4, 0}, {13, 0}, {22, 0}, 2.5), theme.ink);
    }
}

void drawMouth(QPainter& painter, int kind, const QColor& fur) {
    const Theme& theme = Theme::current();
    QPainterPath grin(QPointF(-16, 20));
    switch (kind) {
    case 0:
        fill(painter, stroke({-11, 22}, {0, 32}, {11, 22}, 3.5), theme.ink);
        break;
    case 1:
        grin.cubicTo(-14, 41, 14, 41, 16, 20);
        fill(painter, grin, theme.ink);
        fillPair(painter, polygon({{3, 20}, {12, 20}, {7.5, 28}}), theme.paper);
        break;
    case 2:
        fillPair(painter, polygon({{6, 28}, {15, 28}, {12, 16}}), theme.paper);
        fill(painter, stroke({-15, 28}, {0, 28}, {15, 28}, 3.5), theme.ink);
        break;
    case 3:
        fill(painter, rounded(-15, 15, 30, 22, 11), mix(fur, theme.paper, 0.7));
        fill(painter, rounded(-5.5, 18, 11, 7, 3.5), theme.ink);
        fillPair(painter, stroke({0, 24}, {1, 32}, {7, 29}, 2.2), theme.ink);
        break;
    default:
        fill(painter, rounded(-15, 20, 30, 13, 5), theme.ink);
        fillPair(painter, rounded(1, 20, 8, 6, 1), theme.paper);
    }
}

} // namespace

void drawCreatureEmblem(QPainter& painter, const QRectF& box, const QString& name) {
    const Theme& theme = Theme::current();
    const std::array colours{theme.coral,
                             mix(theme.coral, theme.gold, 0.55),
                             theme.gold,
                             theme.green,
                             theme.teal,
                             mix(theme.blue, theme.paper, 0.25),
                             mix(theme.violet, theme.paper, 0.12),
                             mix(mix(theme.coral, theme.violet, 0.4), theme.paper, 0.25)};
    Random random = randomFor(name);
    const int hue = random.below(count(colours));
    const QColor fur = colours.at(hue);
    const QColor sky =
        mix(colours.at((hue + random.between(2, 6)) % colours.size()), theme.paper, theme.dark ? 0.55 : 0.7);
    painter.fillRect(box, sky);

    const double scale = std::min(box.width() * 0.94, box.height()) / 100;
    painter.save();
    painter.translate(box.center().x(), box.bottom() - (47 * scale));
    painter.scale(scale, scale);
    fill(painter, circle(49, {0, 6}), mix(sky, theme.paper, 0.45));
    drawHeadgear(painter, random.below(7), fur);
    fill(painter, body(random.below(4)), fur);
    drawEyes(painter, random.below(6), fur);
    drawMouth(painter, random.below(5), fur);
    painter.restore();
}

void drawSpellEmblem(QPainter& painter, QPointF centre, double radius, const Face& spell) {
    const Theme& theme = Theme::current();
    const bool heals = spell.attack == 0;
    const QColor sky = mix(theme.blue, theme.paper, 0.45);
    const std::array hurtful{theme.coral, theme.gold, mix(theme.coral, theme.gold, 0.5), sky};
    const std::array healing{theme.green, theme.teal, mix(theme.green, theme.gold, 0.45),
                             mix(theme.teal, theme.paper, 0.3)};
    Random random = randomFor(spell.name);
    const QColor colour = random.pick(heals ? healing : hurtful);
    const int rays = random.between(5, 9);
    const double width = random.between(7, 13);
    const double sway = heals ? 0 : random.between(-1, 1) * 13;

    QPainterPath ray(QPointF(-width, -18));
    if (heals) {
        ray.cubicTo(-width * 2, -60, width * 2, -60, width, -18);
    } else {
        ray.quadTo(sway - width, -36, sway, -50);
        ray.quadTo(sway + (width / 2), -34, width, -18);
    }
    const QPainterPath spark = random.below(2) == 0 ? circle(3.2, {0, -43}) : polygon({{-7, -20}, {0, -42}, {7, -20}});

    painter.save();
    painter.translate(centre);
    painter.scale(radius / 50, radius / 50);
    fill(painter, circle(37), withAlpha(colour, 0.2));
    for (const auto& [path, shade] : {std::pair(spark, mix(colour, theme.paper, 0.55)), std::pair(ray, colour)}) {
        painter.save();
        painter.rotate(path == spark ? 180.0 / rays : 0);
        for (int turn = 0; turn < rays; ++turn) {
            fill(painter, path, shade);
            painter.rotate(360.0 / rays);
        }
        painter.restore();
    }
    fill(painter, circle(24), colour);
    fill(painter, circle(19.5), theme.paper);
    const std::array damageSigns{shapes::bolt(), shapes::star(4, 0.36), shapes::star(5, 0.45)};
    const QPainterPath mixedSign = spell.health > 0 ? shapes::drop() : random.pick(damageSigns);
    fillShape(painter, heals ? shapes::cross() : mixedSign, {}, 12.5, mix(colour, theme.ink, 0.35));
    painter.restore();
}

void drawPortrait(QPainter& painter, QPointF centre, double radius, Side side, bool computer) {
    const Theme& theme = Theme::current();
    painter.save();
    painter.translate(centre);
    painter.scale(radius / 50, radius / 50);
    fill(painter, circle(50), side == Side::Player ? theme.blue : theme.coral);
    const QColor clothes = computer ? theme.ink : theme.gold;
    fill(painter, rounded(-29, 25, 58, 60, 22).intersected(circle(50)), clothes);
    if (!computer) {
        fill(painter, circle(23, {0, 1}), theme.paper);
        fill(painter, polygon({{-21, -12}, {-25, -36}, {-11, -27}, {0, -41}, {11, -27}, {25, -36}, {21, -12}}),
             clothes);
        fillPair(painter, circle(3, {8.5, 0}), theme.ink);
        fill(painter, stroke({-7, 10}, {0, 16}, {7, 10}, 2.8), theme.ink);
    } else {
        fill(painter, rounded(-1.8, -36, 3.6, 16, 0), theme.paper);
        fill(painter, circle(5, {0, -37}), theme.gold);
        fillPair(painter, rounded(22, -8, 11, 16, 4), clothes);
        fill(painter, rounded(-27, -23, 54, 45, 12), theme.paper);
        fill(painter, rounded(-20, -14, 40, 19, 9.5), theme.ink);
        fillPair(painter, circle(4.2, {9.5, -4.5}), theme.gold);
        fill(painter, rounded(-9, 11, 18, 3.4, 1.7), theme.ink);
    }
    painter.restore();
}

} // namespace parlour::mlstone
