#pragma once

#include "widgets/connect4/board_scene.h"

#include <QByteArray>

namespace parlour::connect4 {

/// The bytes of a picture of the scene, on the theme's background.
QByteArray boardAsPng(const BoardScene& scene);
QByteArray boardAsSvg(const BoardScene& scene);

} // namespace parlour::connect4
