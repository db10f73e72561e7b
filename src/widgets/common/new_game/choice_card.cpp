#include "widgets/common/new_game/choice_card.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace parlour {
namespace {

constexpr int kCardMargin = 12;
constexpr double kCardRadius = 12;

} // namespace

ChoiceCard::ChoiceCard(const QString& title, const QIcon& icon, bool isLarge, QWidget* parent)
    : QAbstractButton(parent), m_title(title), m_isLarge(isLarge) {
    setText(plainMenuText(title));
    setIcon(icon);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ChoiceCard::setSummary(const QString& summary) {
    m_summary = summary;
    setAccessibleDescription(summary);
    updateGeometry();
    update();
}

QFont ChoiceCard::titleFont() const {
    QFont title = font();
    title.setPointSizeF(QFontInfo(title).pointSizeF() * (m_isLarge ? 1.35 : 1.05));
    title.setWeight(QFont::DemiBold);
    return title;
}

ChoiceCard::Parts ChoiceCard::partsIn(int width) const {
    const int side = m_isLarge ? std::clamp(width / 4, 48, scaled(96)) : scaled(26);
    const QRect picture(m_isLarge ? (width - side) / 2 : kCardMargin, kCardMargin + 4, side, side);
    const int left = m_isLarge ? kCardMargin : picture.right() + kCardMargin;
    const auto block = [&](const QFontMetrics& metrics, const QString& text, int top) {
        const QRect room(left, top, std::max(1, width - left - kCardMargin), 0);
        return QRect(room.topLeft(), QSize(room.width(), metrics.boundingRect(room, textFlags(), text).height()));
    };
    const QRect title = block(QFontMetrics(titleFont()), m_title, (m_isLarge ? picture.bottom() : 0) + kCardMargin);
    return {picture, title, block(fontMetrics(), m_summary, title.bottom() + 4)};
}

int ChoiceCard::heightForWidth(int width) const {
    // A large one keeps its height when an option changes its sentence.
    const QRect summary = partsIn(width).summary;
    return summary.top() + std::max(summary.height(), (m_isLarge ? 3 : 1) * fontMetrics().lineSpacing()) + kCardMargin;
}

QSize ChoiceCard::sizeHint() const {
    return {scaled(240), heightForWidth(scaled(240))};
}

void ChoiceCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const bool isLit = underMouse() && isEnabled();
    const QRectF card = QRectF(rect()).adjusted(1, 1, -1, -1);
    const Parts parts = partsIn(width());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isLit ? QPen(theme.accent, 2) : QPen(theme.border, 1));
    painter.setBrush(isDown() ? theme.accentSoft : theme.surface);
    painter.drawRoundedRect(card, kCardRadius, kCardRadius);
    QRect picture = parts.picture;
    if (m_isLarge) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accentSoft);
        painter.drawEllipse(picture);
        picture -= QMargins(1, 1, 1, 1) * (picture.width() / 5);
    }
    icon().paint(&painter, picture, Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
    painter.setPen(theme.mutedText);
    painter.drawText(parts.summary, textFlags(), m_summary);
    painter.setPen(isEnabled() ? theme.text : theme.mutedText);
    painter.setFont(titleFont());
    painter.drawText(parts.title, textFlags(), m_title);
    if (showsFocus(*this)) {
        drawFocusRing(painter, rect(), kCardRadius);
    }
}

void ChoiceCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace parlour
