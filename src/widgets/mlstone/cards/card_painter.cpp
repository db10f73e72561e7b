#include "widgets/mlstone/cards/card_painter.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"
#include "widgets/mlstone/cards/card_layout.h"
#include "widgets/mlstone/cards/card_name.h"
#include "widgets/mlstone/cards/card_pictures.h"
#include "widgets/mlstone/cards/emblems.h"
#include "widgets/mlstone/cards/shapes.h"

#include <QPainter>

namespace parlour::mlstone {
namespace {

QPainterPath outlineOf(const QRectF& box) {
    QPainterPath path;
    path.addRoundedRect(box, cornerRadius(box), cornerRadius(box));
    return path;
}

QString shortNumber(int number) {
    if (std::abs(number) < 10'000) {
        return QString::number(number).replace(u'-', u'−');
    }
    return std::abs(number) < 1'000'000 ? QString::number(number / 1000) + u'k'
                                        : QString::number(number / 1'000'000) + u'M';
}

/// An ellipsis, for a card with more to say than it has room for.
void drawMoreSign(QPainter& painter, QPointF corner, double radius) {
    const Theme& theme = Theme::current();
    const QPointF centre = corner + QPointF(-radius * 0.75, radius * 0.75);
    fillShape(painter, shapes::circle(), centre, radius, theme.ink);
    for (const double across : {-0.5, 0.0, 0.5}) {
        painter.fillPath(shapes::circle(radius * 0.16, centre + QPointF(across * radius, 0)), theme.paper);
    }
}

/// A triangle beside a badge whose number is not the printed one, so that the change does not rest on colour.
void drawChange(QPainter& painter, QPointF centre, double radius, int change) {
    if (change != 0) {
        const double up = change > 0 ? 1 : -1;
        const QPainterPath triangle = shapes::polygon({{0, -0.8 * up}, {0.9, 0.6 * up}, {-0.9, 0.6 * up}});
        const Theme& light = Theme::of(false);
        fillShape(painter, triangle, centre, radius * 0.62, light.paper);
        fillShape(painter, triangle, centre, radius * 0.42, change > 0 ? light.good : light.bad);
    }
}

void drawCreaturesNumbers(QPainter& painter, QPointF left, QPointF right, double radius, const Face& face) {
    const Theme& theme = Theme::current();
    const CardColours colours = CardColours::of(theme);
    const auto draw = [&](const QPainterPath& shape, QPointF centre, int number, int change, const QColor& usual) {
        if (change != 0) {
            fillShape(painter, shape, centre, radius * 1.16, theme.paper);
        }
        const QColor changed = change > 0 ? colours.raised : colours.wound;
        drawBadge(painter, shape, centre, radius, change == 0 ? usual : changed, change == 0 ? theme.ink : theme.paper,
                  number);
    };
    draw(shapes::diamond(), left, face.attack, face.attackChange, colours.attack);
    draw(shapes::heart(), right, face.health, face.wounded ? -1 : face.healthChange, colours.health);
    // Where two triangles have no room between the badges, they stand above them.
    const QPointF inwards = (right.x() - left.x() < radius * 3.6 ? QPointF(0, -1.35) : QPointF(1.25, 0.5)) * radius;
    drawChange(painter, left + inwards, radius, face.attackChange);
    drawChange(painter, right + QPointF(-inwards.x(), inwards.y()), radius, face.healthChange);
}

void drawNumbers(QPainter& painter, const QRectF& box, const Face& face) {
    const Theme& theme = Theme::current();
    const CardColours colours = CardColours::of(theme);
    const double radius = badgeRadius(box);
    const double inset = radius * 0.82;
    // In a crowded row, a badge that overhangs would touch its neighbour's.
    const bool isCrowded = face.kind == Face::Kind::Creature && box.width() < radius * 6.5;
    const double across = isCrowded ? std::max(inset, std::min(radius * 1.1, box.width() / 4)) : inset;
    const QPointF left = box.bottomLeft() + QPointF(across, -inset);
    const QPointF right = box.bottomRight() + QPointF(-across, -inset);
    if (face.kind != Face::Kind::Creature && !face.isToken) {
        drawBadge(painter, shapes::gem(), box.topLeft() + QPointF(inset, inset) * 0.9, radius * 1.05,
                  face.dimmed ? colours.tooDear : colours.cost, theme.paper, face.cost);
    }
    if (!face.looksLikeSpell()) {
        drawCreaturesNumbers(painter, left, right, radius, face);
        return;
    }
    if (face.attack > 0) {
        drawBadge(painter, shapes::star(9, 0.78), left, radius * 1.08, colours.attack, theme.ink, face.attack);
    }
    if (face.health > 0) {
        drawBadge(painter, shapes::heart(), right, radius, colours.healing, theme.ink, face.health);
    }
}

/// A Taunt stands behind battlements.
void drawBattlements(QPainter& painter, const QRectF& art, const QColor& colour) {
    constexpr int kParts = 9;
    const double width = art.width() / kParts;
    const double height = std::min(width * 0.6, art.height() * 0.11);
    for (int part = 0; part < kParts; part += 2) {
        painter.fillRect(QRectF(art.left() + (part * width), art.bottom() - height, width, height + 1), colour);
    }
}

/// An unspent Shield is a bubble around the creature.
void drawBubble(QPainter& painter, const QRectF& art) {
    const Theme& theme = Theme::current();
    const double radius = std::min(art.width() * 0.5, art.height() * 0.6);
    const QRectF bubble(art.center().x() - radius, art.bottom() - (radius * 1.6), 2 * radius, 2 * radius);
    painter.setPen(QPen(theme.teal, radius * 0.08));
    painter.setBrush(withAlpha(mix(theme.teal, theme.paper, 0.6), 0.18));
    painter.drawEllipse(bubble);
    constexpr int kDegree = 16;
    painter.setPen(QPen(theme.paper, radius * 0.1, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(bubble.marginsRemoved(QMarginsF(1, 1, 1, 1) * radius * 0.2), 115 * kDegree, 45 * kDegree);
}

void drawFramedPicture(QPainter& painter, const QRectF& art, const Face& face, const QColor& ground) {
    painter.save();
    painter.setClipRect(art, Qt::IntersectClip);
    drawArt(painter, art, face);
    if (face.abilities.shield && face.kind == Face::Kind::Creature) {
        drawBubble(painter, art);
    }
    painter.restore();
    // A frame over the picture rounds its corners smoothly, which clipping would not.
    QPainterPath frame = outlineOf(art);
    frame.addRect(art.adjusted(-1, -1, 1, 1));
    painter.fillPath(frame, ground);
    if (face.abilities.taunt) {
        drawBattlements(painter, art, ground);
    }
    if (face.dimmed) {
        painter.fillPath(outlineOf(art), withAlpha(ground, 0.4));
    }
}

void drawWords(QPainter& painter, const CardLayout& layout, const QString& name) {
    if (!layout.name.isEmpty()) {
        CardName::fitted(name, layout.name.size()).draw(painter, layout.name);
    }
    painter.setFont(layout.rulesFont);
    QRectF line = layout.rules;
    line.setHeight(line.height() / std::max(1, count(layout.rulesLines)));
    for (const QString& text : layout.rulesLines) {
        painter.drawText(line, Qt::AlignCenter | Qt::TextDontClip, text);
        line.translate(0, line.height());
    }
}

/// On a ground of its own, since pictures are both light and dark.
void drawRestingSign(QPainter& painter, QPointF corner, double radius) {
    const QRectF sign(corner - QPointF(radius, radius) * 0.2, QSizeF(radius, radius) * 2);
    fillShape(painter, shapes::circle(), sign.center(), radius, Theme::current().ink);
    painter.setPen(Theme::current().paper);
    painter.setFont(pixelFont(radius * 1.1, QFont::Bold));
    painter.drawText(sign, Qt::AlignCenter, QStringLiteral("zZ"));
}

/// On the table a Taunt is walled in, which shows however small it is.
void drawWall(QPainter& painter, const QRectF& box) {
    constexpr int kParts = 7;
    const double thickness = std::max(3.0, box.width() * 0.05);
    const double part = box.width() / kParts;
    const QColor stone = Theme::current().dark ? Theme::current().mutedText : Theme::current().text;
    painter.strokePath(outlineOf(box), QPen(stone, thickness));
    for (int merlon = 0; merlon < kParts; merlon += 2) {
        painter.fillRect(QRectF(box.left() + (merlon * part), box.top() - thickness, part, thickness * 2.2), stone);
    }
}

void drawCard(QPainter& painter, const QRectF& box, const Face& face) {
    const Theme& theme = Theme::current();
    const bool isSpell = face.looksLikeSpell();
    const QColor ground = isSpell ? CardColours::of(theme).spell : CardColours::of(theme).creature;
    const QPainterPath outline = outlineOf(box);
    painter.fillPath(outline.translated(0, box.width() * 0.025), withAlpha(theme.dark ? Qt::black : theme.ink, 0.16));
    painter.fillPath(outline, ground);

    const CardLayout layout = CardLayout::of(box, face);
    drawFramedPicture(painter, layout.picture, face, ground);
    painter.strokePath(outline, QPen(isSpell ? mix(ground, theme.violet, 0.6) : theme.border, 1));
    if (face.abilities.taunt && face.kind == Face::Kind::Creature) {
        drawWall(painter, box);
    }
    painter.setPen(isSpell ? theme.paper : theme.text);
    drawWords(painter, layout, face.name);
    drawNumbers(painter, box, face);
    // The signs leave a name on top free.
    const double top =
        !layout.name.isEmpty() && layout.name.top() < layout.picture.top() ? layout.picture.top() : box.top();
    if (face.dimmed && face.kind == Face::Kind::Creature) {
        drawRestingSign(painter, {box.left(), top}, badgeRadius(box) * 0.9);
    }
    if (!layout.saysAll) {
        drawMoreSign(painter, {box.right(), top}, badgeRadius(box) * 0.75);
    }
}

void drawBack(QPainter& painter, const QRectF& box, Side side) {
    const Theme& theme = Theme::current();
    const QColor ground = side == Side::Player ? theme.deepBlue : mix(theme.coral, theme.ink, 0.3);
    const QColor pattern = mix(ground, theme.paper, 0.3);
    const double rim = box.width() * 0.08;
    painter.fillPath(outlineOf(box), ground);
    painter.strokePath(outlineOf(box), QPen(pattern, 1));
    painter.strokePath(outlineOf(box.adjusted(rim, rim, -rim, -rim)), QPen(pattern, rim / 4));
    fillShape(painter, shapes::gem(), box.center(), box.width() * 0.26, pattern);
    fillShape(painter, shapes::star(4, 0.36), box.center(), box.width() * 0.16, ground);
    for (const double up : {-1.0, 1.0}) {
        fillShape(painter, shapes::diamond(), box.center() + QPointF(0, up * box.height() * 0.32), rim * 0.55, pattern);
    }
}

void drawDeck(QPainter& painter, const QRectF& box, const Face& face) {
    const Theme& theme = Theme::current();
    const double step = box.width() * 0.045;
    QRectF card = box.adjusted(2 * step, 2 * step, 0, 0);
    if (face.health == 0) {
        painter.strokePath(outlineOf(card), QPen(theme.outline, 1.5, Qt::DashLine));
        drawBadge(painter, shapes::heart(), card.center(), box.width() * 0.27, theme.bad, theme.onAccent, -face.attack);
        return;
    }
    for (int layer = 0; layer < std::min(face.health, 3); ++layer) {
        card.translate(layer == 0 ? QPointF() : QPointF(-step, -step));
        drawBack(painter, card, face.side);
    }
    drawBadge(painter, shapes::circle(), card.center(), box.width() * 0.24, theme.paper, theme.ink, face.health);
}

void drawMedallion(QPainter& painter, QPointF centre, double radius, const Face& face, const QColor& rim) {
    const QRectF box(centre - QPointF(radius, radius), QSizeF(radius, radius) * 2);
    const double width = std::max(2.0, radius * 0.1);
    painter.save();
    painter.setClipPath(shapes::circle(radius - (width / 2), centre), Qt::IntersectClip);
    drawArt(painter, box, face);
    painter.restore();
    painter.strokePath(shapes::circle(radius - (width / 2), centre), QPen(rim, width));
}

/// A treasure or a boss's rule on the table: its words where the box is wide, and else its picture.
void drawRule(QPainter& painter, const QRectF& box, const Face& face) {
    const Theme& theme = Theme::current();
    if (box.width() < box.height() * 2) {
        drawMedallion(painter, box.center(), (std::min(box.width(), box.height()) / 2) + 2, face, theme.gold);
        return;
    }
    const double pad = box.height() * 0.1;
    painter.setPen(QPen(theme.gold, 2));
    painter.setBrush(CardColours::of(theme).spell);
    painter.drawRoundedRect(box, pad * 1.6, pad * 1.6);
    QRectF room = box.adjusted(pad * 1.6, pad * 0.6, -pad * 1.6, -pad * 0.6);
    double pixels = std::min(grownText(box.height() * 0.22), box.height() * 0.3);
    painter.setPen(theme.gold);
    painter.setFont(pixelFont(pixels, QFont::DemiBold));
    drawFittedText(painter, QRectF(room.topLeft(), QSizeF(room.width(), pixels * 1.3)), face.name, kSmallestPixels,
                   Qt::AlignLeft | Qt::AlignVCenter);
    room.setTop(room.top() + (pixels * 1.3));
    const QString text = face.effects.join(u' ');
    while (pixels > kSmallestPixels &&
           QFontMetricsF(pixelFont(pixels)).boundingRect(room, Qt::TextWordWrap, text).height() > room.height()) {
        --pixels;
    }
    painter.setPen(theme.paper);
    painter.setFont(pixelFont(pixels));
    painter.drawText(room, Qt::TextWordWrap, text);
}

void drawHead(QPainter& painter, QPointF centre, double radius, const Face& hero) {
    const Theme& theme = Theme::current();
    if (hero.picture.isEmpty()) {
        drawPortrait(painter, centre, radius, hero.side, hero.computer);
    } else {
        drawMedallion(painter, centre, radius, hero, hero.side == Side::Player ? theme.blue : theme.coral);
    }
}

void drawHero(QPainter& painter, const QRectF& box, const Face& face) {
    const Theme& theme = Theme::current();
    const double nameHeight = std::max(15.0, std::min(grownText(box.height() * 0.12) / 0.75, box.height() * 0.28));
    const double radius = std::min(box.width() * 0.37, (box.height() - nameHeight) * 0.45);
    const QPointF centre(box.center().x(), box.center().y() - (nameHeight / 2));
    drawHead(painter, centre, radius, face);
    if (face.dimmed) {
        painter.fillPath(shapes::circle(radius + 1, centre), withAlpha(theme.sunken, 0.65));
    }
    const QPointF heart = centre + QPointF(radius * 0.85, radius * 0.62);
    fillShape(painter, shapes::heart(), heart, radius * 0.49, theme.paper);
    drawBadge(painter, shapes::heart(), heart, radius * 0.44, CardColours::of(theme).health, theme.ink, face.health);
    painter.setPen(theme.text);
    painter.setFont(pixelFont(nameHeight * 0.75, QFont::DemiBold));
    QRectF caption(box.left(), centre.y() + (radius * 1.12), box.width(), nameHeight);
    if (QFontMetricsF(painter.font()).horizontalAdvance(face.name) <= caption.width()) {
        drawFittedText(painter, caption, face.name);
    } else {
        caption.setHeight(std::clamp(box.bottom() - caption.top(), nameHeight, nameHeight * 1.6));
        CardName::fitted(face.name, caption.size()).draw(painter, caption);
    }
}

} // namespace

CardColours CardColours::of(const Theme& theme) {
    return {.creature = theme.dark ? mix(theme.surface, theme.paper, 0.1) : theme.surface,
            .spell = mix(theme.violet, theme.ink, 0.62),
            .attack = theme.gold,
            .health = mix(theme.coral, theme.paper, 0.25),
            .wound = Theme::of(false).bad,
            .raised = Theme::of(false).good,
            .healing = mix(theme.green, theme.paper, 0.25),
            .cost = theme.blue,
            .tooDear = mix(theme.ink, theme.paper, 0.33)};
}

QRectF captionOf(const QRectF& box) {
    const CardLayout layout = CardLayout::of(box, {});
    return {QPointF(box.left(), std::min(layout.picture.bottom(), box.bottom() - (badgeRadius(box) * 1.8))),
            box.bottomRight()};
}

void drawArt(QPainter& painter, const QRectF& box, const Face& face) {
    if (!face.picture.isEmpty()) {
        drawPicture(painter, box, face.picture);
    } else if (face.looksLikeSpell()) {
        painter.fillRect(box, CardColours::of(Theme::current()).spell);
        drawSpellEmblem(painter, box.center(), std::min(box.width(), box.height()) * 0.49, face);
    } else {
        drawCreatureEmblem(painter, box, face.name);
    }
}

double cornerRadius(const QRectF& box) {
    return box.width() * 0.1;
}

void drawBadge(QPainter& painter, const QPainterPath& shape, QPointF centre, double radius, const QColor& colour,
               const QColor& textColour, int number) {
    const QString text = shortNumber(number);
    const QFont font =
        pixelFont(std::max<double>(kSmallestPixels, radius * (text.size() > 1 ? 1.0 : 1.25)), QFont::Bold);
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    QRectF box(centre - QPointF(radius, radius), QSizeF(radius, radius) * 2);
    if (text.size() > 2) {
        // Too long for the shape: a label, kept within the picture.
        box = QRectF(0, 0, width + (radius / 2), radius * 1.5);
        box.moveCenter(centre);
        box.moveLeft(
            std::max(1.0, std::min(box.left(),
                                   painter.window().width() / painter.device()->devicePixelRatio() - box.width() - 1)));
        QPainterPath label;
        label.addRoundedRect(box, radius / 2, radius / 2);
        painter.fillPath(label, colour);
    } else {
        fillShape(painter, shape, centre, radius, colour);
    }
    painter.setFont(font);
    painter.setPen(textColour);
    painter.drawText(QPointF(box.center().x() - (width / 2), centre.y() + (QFontMetricsF(font).capHeight() / 2)), text);
}

QIcon heroIcon(const Face& hero) {
    constexpr int kSize = 144;
    QPixmap picture(kSize, kSize);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawHead(painter, QRectF(picture.rect()).center(), kSize / 2.0, hero);
    painter.end();
    return picture;
}

void drawFace(QPainter& painter, const QRectF& box, const Face& face) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (face.kind == Face::Kind::Hero) {
        drawHero(painter, box, face);
    } else if (face.kind == Face::Kind::Back) {
        drawBack(painter, box, face.side);
    } else if (face.kind == Face::Kind::Deck) {
        drawDeck(painter, box, face);
    } else if (face.kind == Face::Kind::Rule && box.height() < box.width() * 1.2) {
        drawRule(painter, box, face);
    } else {
        drawCard(painter, box, face);
    }
    painter.restore();
}

} // namespace parlour::mlstone
