#include "widgets/connect4/board/pieces.h"

#include "models/common/preferences.h"
#include "widgets/common/look/theme.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace parlour::connect4 {
namespace {

/// Lets a drawing use the unit circle.
class UnitSpace {
public:
    UnitSpace(QPainter& painter, QPointF centre, double radius) : m_painter(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(centre);
        painter.scale(radius, radius);
        painter.setPen(Qt::NoPen);
    }
    ~UnitSpace() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(UnitSpace)

private:
    QPainter& m_painter;
};

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void drawCross(QPainter& painter, double reach) {
    painter.drawLine(QPointF(-reach, -reach), QPointF(reach, reach));
    painter.drawLine(QPointF(-reach, reach), QPointF(reach, -reach));
}

QPolygonF star() {
    constexpr int kCorners = 10;
    QPolygonF corners;
    for (int corner = 0; corner < kCorners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / kCorners;
        corners << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 0.72 : 0.32);
    }
    return corners;
}

} // namespace

QColor discColour(Player player) {
    return player == Player::One ? Theme::current().coral : Theme::current().gold;
}

void drawDisc(QPainter& painter, QPointF centre, double radius, Player player) {
    const UnitSpace space(painter, centre, radius);
    const QColor colour = discColour(player);
    const QColor shade = mix(colour, QColor(0x9C, 0x32, 0x14), 0.26);
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 1, 1);
    // A hollow, lit from above.
    painter.setBrush(shade);
    painter.drawEllipse(QPointF(), 0.68, 0.68);
    painter.setBrush(mix(colour, shade, 0.3));
    painter.drawEllipse(QPointF(0, 0.045), 0.635, 0.635);
    if (!Preferences::get(settings::kDiscShapes)) {
        return;
    }
    if (player == Player::One) {
        painter.setPen(roundPen(Theme::current().paper, 0.14));
        painter.setBrush(Theme::current().paper);
        painter.drawPolygon(QPolygonF{{{0, -0.34}, {0.36, 0.02}, {0, 0.38}, {-0.36, 0.02}}});
    } else {
        painter.translate(0, 0.02);
        painter.setPen(roundPen(Theme::current().ink, 0.18));
        drawCross(painter, 0.26);
    }
}

QIcon discIcon(Player player) {
    QIcon icon;
    for (const int side : {20, 40, 72, 144}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawDisc(painter, QRectF(pixmap.rect()).center(), side * 0.47, player);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

void drawResultSign(QPainter& painter, QPointF centre, double radius, Worth::Kind kind, const QColor& colour) {
    const UnitSpace space(painter, centre, radius);
    if (kind == Worth::Kind::Tie) {
        painter.setPen(roundPen(colour, 0.5));
        painter.drawLine(QPointF(-1, -0.5), QPointF(1, -0.5));
        painter.drawLine(QPointF(-1, 0.5), QPointF(1, 0.5));
        return;
    }
    const double up = kind == Worth::Kind::Win ? -0.7 : 0.7;
    painter.setPen(roundPen(colour, 0.3));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{{{0, up}, {0.8, -up}, {-0.8, -up}}});
}

QColor verdictColour(Verdict verdict) {
    if (verdict == Verdict::Good) {
        return Theme::current().mutedText;
    }
    return verdict == Verdict::Best ? Theme::current().good : Theme::current().bad;
}

void drawVerdictSign(QPainter& painter, QPointF centre, double radius, Verdict verdict) {
    const UnitSpace space(painter, centre, radius);
    const QColor& sign = Theme::current().onAccent;
    painter.setBrush(verdictColour(verdict));
    painter.drawEllipse(QPointF(), 1, 1);
    if (verdict == Verdict::Best) {
        painter.setBrush(sign);
        painter.drawPolygon(star());
        return;
    }
    painter.setPen(roundPen(sign, 0.24));
    if (verdict == Verdict::Good) {
        painter.drawPolyline(QPolygonF{{{-0.45, 0.02}, {-0.12, 0.36}, {0.45, -0.3}}});
    } else {
        drawCross(painter, 0.35);
    }
}

} // namespace parlour::connect4
