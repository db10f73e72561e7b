#pragma once

#include "widgets/connect4/board/board_scene.h"

class QPainter;

namespace parlour::connect4 {

/// Draws a scene in plain shapes, without clipping, so that the screen, PNG and SVG all get the same picture.
void paintBoard(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene);

} // namespace parlour::connect4
