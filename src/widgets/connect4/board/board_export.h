#pragma once

#include "widgets/connect4/board/board_scene.h"

#include <QByteArray>

namespace parlour::connect4 {

/// The bytes of a picture of the scene, on the theme's background. `format` is a suffix in lower case, such as "png" or
/// "svg". Empty if Qt cannot write that format.
QByteArray pictureOf(const BoardScene& scene, const QByteArray& format);

} // namespace parlour::connect4
