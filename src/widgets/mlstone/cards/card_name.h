#pragma once

#include <QFont>
#include <QRectF>

class QPainter;

namespace parlour::mlstone {

/// The size of small text on the table under a large system font: it grows with that font, up to its size.
double grownText(double pixels);

/// A card's name, set to fit its place.
struct CardName {
    QFont font;
    QString firstLine;
    QString secondLine = {};
    double squeeze = 1; ///< The letters' share of their usual width.

    /// One or two lines, as large as can be. Letters shrink, and then narrow, before a word is cut.
    static CardName fitted(const QString& name, QSizeF room);

    /// Draws it with the painter's pen, in the middle of `box`.
    void draw(QPainter& painter, const QRectF& box) const;
};

} // namespace parlour::mlstone
