#include "widgets/home/game_tile.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace parlour {

GameTile::GameTile(const GameCover& cover, QWidget* parent)
    : QAbstractButton(parent), m_picture(":/pictures/" + cover.id + ".svg"), m_summary(cover.summary) {
    setObjectName(cover.id + "Tile");
    setText(cover.title);
    present({}, false);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
}

void GameTile::present(const QString& progress, bool isWaiting) {
    m_caption = progress.isEmpty() ? m_summary : progress;
    m_isWaiting = isWaiting;
    // Qt sends an event even for the same words.
    if (const QString words = isWaiting ? tr("Continue") + ". " + m_caption : m_caption;
        words != accessibleDescription()) {
        setAccessibleDescription(words);
    }
    update();
}

void GameTile::drawContinue(QPainter& painter, const QPointF& middle, double unit) const {
    const Theme& theme = Theme::current();
    const QString word = tr("Continue");
    painter.setFont(pixelFont(std::max<double>(scaled(13), 5.6 * unit), QFont::DemiBold));
    QRectF pill(0, 0, painter.fontMetrics().horizontalAdvance(word) + (12 * unit),
                std::max(13 * unit, 1.2 * painter.fontMetrics().height()));
    pill.moveCenter(middle);
    painter.setPen(QPen(theme.surface, unit));
    painter.setBrush(theme.accent);
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter.setPen(theme.onAccent);
    painter.drawText(pill, Qt::AlignCenter, word);
}

void GameTile::drawContents(QPainter& painter, const QRectF& box, double unit) {
    const QFont titleFont = pixelFont(std::max<double>(scaled(16), 8.4 * unit), QFont::DemiBold);
    const QFont captionFont = pixelFont(std::max<double>(scaled(12), 4.9 * unit));
    QRectF caption = box;
    caption.setTop(box.bottom() - std::max(23 * unit, 3 * QFontMetricsF(captionFont).lineSpacing()));
    QRectF title = box;
    title.setBottom(caption.top() - unit);
    title.setTop(title.bottom() - QFontMetricsF(titleFont).height());
    const double side = std::clamp(title.top() - (3 * unit) - box.top(), 0.0, box.width());
    if (side > 0) {
        m_picture.render(&painter, QRectF(box.center().x() - (side / 2), box.top(), side, side));
    }
    if (m_isWaiting) {
        drawContinue(painter, QPointF(box.center().x(), box.top() + side - (4 * unit)), unit);
    }
    painter.setPen(Theme::current().text);
    painter.setFont(titleFont);
    drawFittedText(painter, title, text());
    painter.setPen(Theme::current().mutedText);
    painter.setFont(captionFont);
    painter.drawText(caption, Qt::AlignHCenter | Qt::TextWordWrap, m_caption);
}

void GameTile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    // It leaves room for its shadow, and to rise under the pointer.
    QRectF card = QRectF(rect()).adjusted(2, 6, -2, -4);
    const double unit = std::min(card.width(), card.height()) / 100;
    const double radius = 6 * unit;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.dark ? theme.sunken : theme.border);
    painter.drawRoundedRect(card.translated(0, 3), radius, radius);
    card.translate(0, underMouse() && !isDown() ? -4 : 0);
    painter.setPen(underMouse() ? QPen(theme.accent, 2) : QPen(theme.border, 1));
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(card, radius, radius);
    drawContents(painter, card.adjusted(4 * unit, 4 * unit, -4 * unit, -unit), unit);
    if (showsFocus(*this)) {
        drawFocusRing(painter, card.adjusted(-1, -1, 1, 1), radius);
    }
}

void GameTile::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace parlour
