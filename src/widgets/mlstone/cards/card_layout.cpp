#include "widgets/mlstone/cards/card_layout.h"

#include "language/common/literals.h"
#include "language/mlstone/wording.h"
#include "widgets/common/look/painting.h"
#include "widgets/mlstone/cards/card_name.h"

#include <QTextLayout>

namespace parlour::mlstone {
namespace {

/// A lower card has no room for words between its picture and its numbers.
constexpr double kSquattestUpright = 1.15;
constexpr double kLowestUpright = 58;
constexpr QSizeF kSmallestWithName(34, 34);
constexpr double kNarrowestWithAir = 105;
constexpr double kLeastPictureShare = 0.28;
constexpr double kMostNameGrowth = 1.6;
constexpr double kLeading = 1.12;

/// Nothing if it takes more than `mostLines`, or a word is too long for a line.
QStringList wrappedLines(const QStringList& sentences, const QFont& font, double width, int mostLines) {
    // The word joiner keeps +1/+1 on one line.
    const QString text = sentences.join(u' ').replace(u'/', u"/\u2060"_s);
    QTextLayout layout(text, font);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        if (lines.size() >= mostLines || line.naturalTextWidth() > width) {
            lines.clear();
            break;
        }
        lines << text.mid(line.textStart(), line.textLength()).trimmed().remove(u'\u2060');
    }
    layout.endLayout();
    return lines;
}

/// Sets the sentences as large as they fit, at the bottom of `room`; or not at all, since half a rule misleads.
bool setRules(CardLayout& layout, const QStringList& sentences, const QRectF& room) {
    constexpr int kNarrowLetters = 84;
    std::vector<QFont> fonts;
    for (int pixels = qRound(grownText(std::max(kSmallestPixels + 1.0, room.width() * 0.078)));
         pixels >= kSmallestPixels; --pixels) {
        fonts.push_back(pixelFont(pixels));
    }
    fonts.emplace_back(pixelFont(kSmallestPixels)).setStretch(kNarrowLetters);
    for (const QFont& font : fonts) {
        const double leading = font.pixelSize() * kLeading;
        const int mostLines = static_cast<int>(room.height() / leading);
        if (const QStringList lines = wrappedLines(sentences, font, room.width(), mostLines); !lines.isEmpty()) {
            layout.rulesFont = font;
            layout.rulesLines = lines;
            layout.rules = room.adjusted(0, room.height() - (count(lines) * leading), 0, 0);
            return true;
        }
    }
    return false;
}

} // namespace

double badgeRadius(const QRectF& box) {
    return std::max({9.0, std::min(box.width() * 0.145, 13 * fontScale()), box.width() * 0.105});
}

CardLayout CardLayout::of(const QRectF& box, const Face& face) {
    const double rim = box.width() * 0.045;
    CardLayout layout{box.adjusted(rim, rim, -rim, -rim)};
    QStringList abilities;
    if (const QStringList names = Wording::abilityNames(face.abilities); !names.isEmpty()) {
        abilities << names.join(u", ") + u'.';
    }
    layout.saysAll = abilities.isEmpty() && face.effects.isEmpty();
    if (box.width() < kSmallestWithName.width() || box.height() < kSmallestWithName.height()) {
        return layout;
    }
    if (box.height() < std::max(box.width() * kSquattestUpright, kLowestUpright)) {
        // The name goes on top, and the numbers lie on the picture.
        layout.name = {box.left() + 2, box.top() + 1, box.width() - 4, std::max(13.0, box.height() * 0.24)};
        layout.picture.setTop(layout.name.bottom());
        return layout;
    }

    const double badgesTop = box.bottom() - (badgeRadius(box) * (box.width() < kNarrowestWithAir ? 1.65 : 1.9));
    // A large font takes its room from the picture.
    const double growth = std::min(kMostNameGrowth, grownText(box.width() * 0.155) / (box.width() * 0.155));
    const double oneLine = std::max(13.0, box.width() * 0.18 * growth);
    if (!layout.saysAll) {
        const bool hasBadges = !face.looksLikeSpell() || face.attack > 0 || face.health > 0;
        const double top = layout.picture.top() + (box.height() * kLeastPictureShare) + oneLine;
        const QRectF room(QPointF(box.left() + rim, top),
                          QPointF(box.right() - rim, hasBadges ? badgesTop : box.bottom() - (2 * rim)));
        layout.saysAll = setRules(layout, abilities + face.effects, room);
        if (!layout.saysAll && !abilities.isEmpty()) {
            setRules(layout, abilities, room);
        }
    }
    const bool hasRules = !layout.rulesLines.isEmpty();
    const double bottom = hasRules ? layout.rules.top() : badgesTop;
    const double nameHeight = hasRules ? oneLine : std::max(21.0, box.width() * 0.27 * growth);
    layout.name = {box.left() + 2, bottom - nameHeight, box.width() - 4, nameHeight};
    layout.picture.setBottom(layout.name.top());
    return layout;
}

} // namespace parlour::mlstone
