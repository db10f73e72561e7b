#pragma once

#include <QRectF>
#include <QString>

#include <string>
#include <vector>

class QPainter;

namespace parlour::mlstone {

/// The resource with the picture of the built-in card of this English name; empty if there is none.
QString pictureFile(const std::string& cardName);
/// The English name of a card for each picture.
std::vector<std::string> picturedCards();

/// Stands the picture on the lower edge of `box`. Its background reaches beyond, so the caller clips.
void drawPicture(QPainter& painter, const QRectF& box, const QString& file);
/// The same in a circle, which is blank without a file.
void drawRoundPicture(QPainter& painter, const QRectF& box, const QString& file);

} // namespace parlour::mlstone
