#include "widgets/mlstone/cards/card_zoom.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"
#include "widgets/mlstone/cards/card_layout.h"
#include "widgets/mlstone/cards/card_painter.h"

#include <QPainter>

#include <algorithm>

namespace parlour::mlstone {
namespace {

constexpr int kZoomMargin = 10;
constexpr double kNarrowestZoom = 170;
constexpr int kExplanationFlags = Qt::AlignLeft | Qt::TextWordWrap;

/// To the right of `anchor`, or else to its left, above it or below it.
QRect placeBeside(QSize size, const QRect& anchor, const QRect& room) {
    const auto within = [&](int left, int top) {
        return QRect({std::max(0, std::min(left, room.width() - size.width())),
                      std::max(0, std::min(top, room.height() - size.height()))},
                     size);
    };
    const QPoint centred = anchor.center() - QPoint(size.width() / 2, size.height() / 2);
    const std::array places{
        within(anchor.right() + 4, centred.y()), within(anchor.left() - size.width() - 3, centred.y()),
        within(centred.x(), anchor.top() - size.height() - 3), within(centred.x(), anchor.bottom() + 4)};
    const auto* clear = std::ranges::find_if(places, [&](const QRect& place) { return !place.intersects(anchor); });
    return clear == places.end() ? places.front() : *clear;
}

} // namespace

CardZoom::CardZoom(QWidget* window) : QWidget(window) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void CardZoom::explain(const Face& face, double cardWidth, const QString& note) {
    m_card = {kZoomMargin, kZoomMargin, cardWidth, cardWidth / kCardAspect};
    m_face = face;
    m_face.dimmed = false;

    QStringList sentences = CardLayout::of(m_card, face).saysAll ? face.reminders() : face.rules();
    if (!note.isEmpty()) {
        sentences << note;
    }
    m_explanation = sentences.join(u'\n');
}

int CardZoom::textHeight(int width) const {
    return m_explanation.isEmpty()
               ? 0
               : fontMetrics().boundingRect(0, 0, width, 0, kExplanationFlags, m_explanation).height() + kZoomMargin;
}

void CardZoom::showAtopOf(QWidget& panel, const Face& face, const QString& note) {
    constexpr int kLeastLeft = 110;
    const int width = panel.width() - (2 * kZoomMargin);
    explain(face, std::min<double>(width, panel.height() * kCardAspect / 2), note);
    int height = qRound(m_card.height()) + textHeight(width) + (2 * kZoomMargin);
    if (height > panel.height()) {
        hide();
        showBeside(face, {panel.mapToGlobal(QPoint(panel.width(), 0)), QSize(1, panel.height())}, note);
        return;
    }
    height = height + kLeastLeft > panel.height() ? panel.height() : height;
    m_card.moveLeft((panel.width() - m_card.width()) / 2);
    setGeometry({panel.mapTo(parentWidget(), QPoint()), QSize(panel.width(), height)});
    raise();
    show();
    update();
    m_panel = &panel;
    panel.setContentsMargins(0, height < panel.height() ? height + (kZoomMargin / 2) : 0, 0, 0);
}

void CardZoom::hideEvent(QHideEvent* /*event*/) {
    if (QWidget* panel = std::exchange(m_panel, nullptr)) {
        panel->setContentsMargins({});
    }
}

void CardZoom::showBeside(const Face& face, const QRect& globalRect, const QString& note) {
    const QWidget& window = *parentWidget();
    const double cardWidth = std::clamp(window.height() * 0.3, kNarrowestZoom, 320.0);
    explain(face, cardWidth, note);
    QSize size = m_card.size().toSize().grownBy({kZoomMargin, kZoomMargin, kZoomMargin, kZoomMargin});
    if (!m_explanation.isEmpty()) {
        // Long or large words widen it, rather than run off the window.
        size.setWidth(qRound(std::max(cardWidth, kNarrowestZoom * fontScale())) + (2 * kZoomMargin));
        while (size.height() + textHeight(size.width() - (2 * kZoomMargin)) > window.height() &&
               size.width() + kZoomMargin < window.width()) {
            size.rwidth() += kZoomMargin;
        }
        size.rheight() += textHeight(size.width() - (2 * kZoomMargin));
        m_card.moveLeft((size.width() - cardWidth) / 2);
    }
    setGeometry(placeBeside(size, {window.mapFromGlobal(globalRect.topLeft()), globalRect.size()}, window.rect()));
    raise();
    show();
    update();
}

void CardZoom::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.outline);
    painter.setBrush(theme.window);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 2 * kZoomMargin, 2 * kZoomMargin);
    drawFace(painter, m_card, m_face);
    painter.setPen(theme.text);
    painter.drawText(QRectF(kZoomMargin, m_card.bottom() + kZoomMargin, width() - (2 * kZoomMargin), height()),
                     kExplanationFlags, m_explanation);
}

} // namespace parlour::mlstone
