#include "widgets/common/look/theme.h"
#include "widgets/hangman/table/pictures.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace parlour::hangman {
namespace {

// The strokes in the order they are drawn: the frame, the rope, the head, then the body and its limbs.
constexpr std::array kFrame{QLineF(-130, 356, -10, 356), QLineF(-80, 356, -80, 84), QLineF(-80, 84, 62, 84),
                            QLineF(-80, 134, -30, 84)};
constexpr QLineF kRope(50, 88, 50, 134);
constexpr QRectF kHead(24, 134, 52, 52);
constexpr std::array kBody{QLineF(50, 188, 50, 258), QLineF(50, 204, 16, 238), QLineF(50, 204, 84, 238),
                           QLineF(50, 258, 24, 308), QLineF(50, 258, 76, 308)};
constexpr QPointF kJump(70, 50);
constexpr int kFigureStrokes = 1 + kBody.size();
constexpr int kAllStrokes = kFrame.size() + 1 + kFigureStrokes;

void paintPart(QPainter& painter, const QLineF& line, double share) {
    if (share > 0) {
        painter.drawLine(line.p1(), line.pointAt(std::min(1.0, share)));
    }
}

void paintFigureFace(QPainter& painter, Outcome outcome) {
    painter.setPen(stroke(Theme::current().ink, 6));
    painter.drawPoints(QPolygonF({kHead.center() + QPointF(-9, -5), kHead.center() + QPointF(9, -5)}));
    painter.setPen(stroke(Theme::current().ink, 3));
    const bool isSad = outcome == Outcome::Lost;
    const QRectF mouth(kHead.center() + QPointF(-10, isSad ? 8 : -1), QSizeF(20, 14));
    painter.drawArc(mouth, (isSad ? 30 : 210) * 16, 120 * 16);
}

} // namespace

void paintGallows(QPainter& painter, const Moment& moment) {
    const Theme& theme = Theme::current();
    // With six chances each miss is one stroke of the figure. More chances start with less of the frame.
    const int atStake = std::clamp(moment.chances, kFigureStrokes, kAllStrokes);
    double strokes = kAllStrokes - atStake + (atStake * moment.misses / moment.chances);

    painter.setPen(stroke(mix(mix(theme.gold, theme.coral, 0.45), theme.ink, theme.dark ? 0.25 : 0.42), 14));
    for (const QLineF& beam : kFrame) {
        paintPart(painter, beam, strokes--);
    }
    painter.setPen(stroke(mix(theme.gold, theme.ink, 0.25), 4));
    paintPart(painter, kRope, strokes--);

    // After a win the figure is whole, and jumps down.
    strokes += (kFigureStrokes - strokes) * moment.joy;
    painter.save();
    painter.translate(kJump.x() * moment.joy, kJump.y() * moment.joy * moment.joy);
    const double head = std::clamp(strokes--, 0.0, 1.0);
    painter.setPen(stroke(theme.text, 7));
    for (const QLineF& limb : kBody) {
        paintPart(painter, limb, strokes--);
    }
    if (head < 1) {
        painter.drawArc(kHead, 90 * 16, qRound(head * 360 * 16));
    } else {
        painter.setBrush(theme.paper);
        painter.drawEllipse(kHead);
        paintFigureFace(painter, moment.outcome);
    }
    painter.restore();
}

} // namespace parlour::hangman
