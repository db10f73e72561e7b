#include "widgets/mlstone/cards/card_pictures.h"

#include "engine/mlstone/deals.h"
#include "engine/mlstone/decks.h"
#include "language/common/literals.h"
#include "widgets/common/look/theme.h"

#include <QDir>
#include <QMap>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace parlour::mlstone {

QString pictureFile(const std::string& cardName) {
    static const QRegularExpression kGap(u"\\W+"_s, QRegularExpression::UseUnicodePropertiesOption);
    const QString spelt =
        QString::fromStdString(cardName).toLower().replace("++", " plus plus ").replace("^=", " xor ");
    const QString file = ":/cards/" + spelt.split(kGap, Qt::SkipEmptyParts).join(u'-') + ".svg";
    return QFile::exists(file) ? file : QString();
}

std::vector<std::string> picturedCards() {
    QMap<QString, std::string> names;
    const Lore lore = cardPool().lore();
    for (const auto& [name, traits] : lore.traits) {
        names[pictureFile(name)] = name;
    }
    for (const Deal deal : kDeals) {
        const State state = makeDeal(deal);
        for (const Side side : kSides) {
            for (const Card& card : state.camps[side].hand) {
                names[pictureFile(card.name)] = card.name;
            }
        }
    }
    // The rest belong to the random deal, whose names are single words.
    std::vector<std::string> cards;
    for (const QFileInfo& file : QDir(":/cards").entryInfoList()) {
        const QString word = file.baseName();
        cards.push_back(names.value(file.filePath(), (word.left(1).toUpper() + word.mid(1)).toStdString()));
    }
    return cards;
}

void drawPicture(QPainter& painter, const QRectF& box, const QString& file) {
    const double side = std::min(box.width(), box.height());
    QSvgRenderer(file).render(&painter, {box.center().x() - (side / 2), box.bottom() - side, side, side});
}

void drawRoundPicture(QPainter& painter, const QRectF& box, const QString& file) {
    // A brush gives the circle a smooth edge, which a clip would not.
    const double ratio = painter.device()->devicePixelRatioF();
    QImage image((box.size() * ratio).toSize() + QSize(1, 1), QImage::Format_ARGB32_Premultiplied);
    image.fill(Theme::current().sunken);
    if (QPainter inner(&image); !file.isEmpty()) {
        drawPicture(inner, image.rect(), file);
    }
    QBrush brush(image);
    brush.setTransform(QTransform::fromTranslate(box.left(), box.top()).scale(1 / ratio, 1 / ratio));
    QPainterPath circle;
    circle.addEllipse(box);
    painter.fillPath(circle, brush);
}

} // namespace parlour::mlstone
