#pragma once

#include "engine/connect4/coach/review.h"

#include <QColor>
#include <QIcon>

class QPainter;

namespace parlour::connect4 {

// The small drawings that the board, the lists and the banner share.

QColor discColour(Player player);
/// With the preference for shapes, Red carries a diamond and Yellow a cross.
void drawDisc(QPainter& painter, QPointF centre, double radius, Player player);
QIcon discIcon(Player player);

/// A triangle up for a win, two bars for a tie, a triangle down for a loss.
void drawResultSign(QPainter& painter, QPointF centre, double radius, Worth::Kind kind, const QColor& colour);

QColor verdictColour(Verdict verdict);
/// A star for the best move, a tick for a good one, a cross for a mistake.
void drawVerdictSign(QPainter& painter, QPointF centre, double radius, Verdict verdict);

} // namespace parlour::connect4
