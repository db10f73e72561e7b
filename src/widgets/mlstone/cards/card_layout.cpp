#include "widgets/mlstone/cards/card_layout.h"

#include "language/common/literals.h"
#include "language/mlstone/wording.h"
#include "widgets/common/look/painting.h"
#include "widgets/mlstone/cards/card_name.h"

#include <QTextLayout>

namespace parlour::mlstone {
namespace {

constexpr double kSquattestWithName = 1.15;
constexpr double kNarrowestWithName = 40;
/// On narrower cards the abilities' signs have to do.
constexpr double kNarrowestWithKeywords = 105;
constexpr double kLeastPictureShare = 0.28;
constexpr double kMostNameGrowth = 1.6;
constexpr double kLeading = 1.12;

/// Stops one line beyond `mostLines`.
QStringList wrappedLines(const QStringList& sentences, const QFont& font, double width, int mostLines) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    // The word joiner keeps +1/+1 on one line.
    const QString text = sentences.join(u' ').replace(u'/', u"/\u2060"_s);
    QTextLayout layout(text, font);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() <= mostLines;
         line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed().remove(u'\u2060');
    }
    layout.endLayout();
    return lines;
}

/// Sets the sentences as large as they fit, at the bottom of `room`; or not at all, since half a rule misleads.
void setRules(CardLayout& layout, const QStringList& sentences, const QRectF& room) {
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
        if (const QStringList lines = wrappedLines(sentences, font, room.width(), mostLines);
            lines.size() <= mostLines) {
            layout.rulesFont = font;
            layout.rulesLines = lines;
            layout.rules = room.adjusted(0, room.height() - (count(lines) * leading), 0, 0);
            return;
        }
    }
}

} // namespace

double badgeRadius(const QRectF& box) {
    return std::max({9.0, std::min(box.width() * 0.145, 13 * fontScale()), box.width() * 0.105});
}

CardLayout CardLayout::of(const QRectF& box, const Face& face) {
    const double rim = box.width() * 0.045;
    CardLayout layout{box.adjusted(rim, rim, -rim, -rim)};
    if (box.height() < box.width() * kSquattestWithName || box.width() < kNarrowestWithName) {
        return layout;
    }

    QStringList sentences = face.effects;
    if (const QStringList keywords = Wording::abilityNames(face.abilities);
        box.width() >= kNarrowestWithKeywords && !keywords.isEmpty()) {
        sentences.prepend(keywords.join(u", ") + u'.');
    }
    const double badgesTop = box.bottom() - (badgeRadius(box) * (box.width() < kNarrowestWithKeywords ? 1.65 : 1.9));
    // A large font takes its room from the picture.
    const double growth = std::min(kMostNameGrowth, grownText(box.width() * 0.155) / (box.width() * 0.155));
    const double oneLine = std::max(13.0, box.width() * 0.18 * growth);
    if (!sentences.isEmpty()) {
        const bool hasBadges = !face.looksLikeSpell() || face.attack > 0 || face.health > 0;
        const double top = layout.picture.top() + (box.height() * kLeastPictureShare) + oneLine;
        setRules(layout, sentences,
                 {QPointF(box.left() + rim, top),
                  QPointF(box.right() - rim, hasBadges ? badgesTop : box.bottom() - (2 * rim))});
    }
    const bool hasRules = !layout.rulesLines.isEmpty();
    const double bottom = hasRules ? layout.rules.top() : badgesTop;
    const double nameHeight = hasRules ? oneLine : std::max(21.0, box.width() * 0.27 * growth);
    layout.name = {box.left() + 2, bottom - nameHeight, box.width() - 4, nameHeight};
    layout.picture.setBottom(layout.name.top());
    return layout;
}

} // namespace parlour::mlstone
