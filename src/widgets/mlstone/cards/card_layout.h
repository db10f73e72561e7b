#pragma once

#include "widgets/mlstone/cards/face.h"

#include <QFont>
#include <QRectF>

namespace parlour::mlstone {

/// Where the parts of a card go. The picture takes what the words leave.
struct CardLayout {
    QRectF picture;
    QRectF name = {};  ///< empty on a card that is too small for words
    QRectF rules = {}; ///< empty if there are none, or no room for them
    QFont rulesFont = {};
    QStringList rulesLines = {};
    bool saysAll = false; ///< Every ability and effect is among the lines.

    static CardLayout of(const QRectF& box, const Face& face);
};

double badgeRadius(const QRectF& box);

} // namespace parlour::mlstone
