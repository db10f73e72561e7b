#include "widgets/connect4/board/board_export.h"

#include "language/common/literals.h"
#include "widgets/common/look/theme.h"
#include "widgets/connect4/board/board_painter.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

namespace parlour::connect4 {
namespace {

constexpr int kCellPixels = 120;
constexpr int kMargin = 32;

QRectF boardArea(const BoardScene& scene) {
    const bool usesStrip = scene.marks.column || !scene.marks.worths.empty();
    return {QPointF(kMargin, usesStrip ? kMargin / 2 : kMargin - kCellPixels),
            BoardGeometry::sizeFor(scene.position.size(), kCellPixels)};
}

QRect page(const BoardScene& scene) {
    return {QPoint(), boardArea(scene).bottomRight().toPoint() + QPoint(kMargin, kMargin / 2)};
}

void paintOn(QPaintDevice& device, const BoardScene& scene) {
    QPainter painter(&device);
    painter.fillRect(page(scene), Theme::current().window);
    paintBoard(painter, {scene.position.size(), boardArea(scene)}, scene);
}

QByteArray boardAsSvg(const BoardScene& scene) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(page(scene).size());
    generator.setViewBox(page(scene));
    generator.setTitle(u"Parlour"_s);
    generator.setDescription({});
    paintOn(generator, scene);
    return buffer.data();
}

} // namespace

QByteArray pictureOf(const BoardScene& scene, const QByteArray& format) {
    if (format == "svg") {
        return boardAsSvg(scene);
    }
    QImage image(page(scene).size(), QImage::Format_RGB32);
    paintOn(image, scene);
    QBuffer buffer;
    return image.save(&buffer, format.constData()) ? buffer.data() : QByteArray();
}

} // namespace parlour::connect4
