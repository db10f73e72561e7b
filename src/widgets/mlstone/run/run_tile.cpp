#include "widgets/mlstone/run/run_tile.h"

#include "widgets/common/look/painting.h"
#include "widgets/mlstone/cards/card_painter.h"
#include "widgets/mlstone/cards/card_pictures.h"

#include <QKeyEvent>
#include <QPainter>

namespace parlour::mlstone {
namespace {

constexpr double kTileRadius = 12;
constexpr double kTileTitleScale = 1.25;

bool isEnterKey(const QEvent& event) {
    const auto* key = event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent*>(&event) : nullptr;
    return key != nullptr && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
}

void prepareRunButton(QAbstractButton& button, bool isChoice) {
    button.setAttribute(Qt::WA_Hover);
    button.setFocusPolicy(isChoice ? Qt::StrongFocus : Qt::TabFocus);
    button.setCursor(isChoice ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

} // namespace

RunTile::RunTile(QString title, QList<Entry> entries, int pictureSide, bool isChoice)
    : m_title(std::move(title)), m_entries(std::move(entries)), m_pictureSide(pictureSide), m_isChoice(isChoice) {
    QStringList words;
    for (const Entry& entry : std::as_const(m_entries)) {
        words << (entry.card ? entry.card->inFull() : entry.text);
    }
    setAccessibleName(m_title.isEmpty() ? m_entries.first().heading : m_title);
    setAccessibleDescription(words.join(u' '));
    prepareRunButton(*this, isChoice);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

QFont RunTile::boldFont(double scale) const {
    QFont bold = font();
    bold.setPointSizeF(QFontInfo(bold).pointSizeF() * scale);
    bold.setWeight(QFont::DemiBold);
    return bold;
}

QList<RunTile::Parts> RunTile::partsIn(int width) const {
    const int gap = fontMetrics().height() / 2;
    const QFontMetrics headings(boldFont(m_isChoice && m_title.isEmpty() ? kTileTitleScale : 1));
    int top = margin() + (m_title.isEmpty() ? 0 : QFontMetrics(boldFont(kTileTitleScale)).height() + gap);
    QList<Parts> all;
    for (const Entry& entry : m_entries) {
        const QRect picture(margin(), top, entry.card ? qRound(m_pictureSide * kCardAspect) : m_pictureSide,
                            m_pictureSide);
        const int left = picture.right() + gap + 2;
        const auto block = [&](const QFontMetrics& metrics, const QString& words, int from) {
            const QRect room(left, from, std::max(1, width - left - margin()), 0);
            return QRect(room.topLeft(),
                         QSize(room.width(), metrics.boundingRect(room, Qt::TextWordWrap, words).height()));
        };
        const QRect heading = block(headings, entry.heading, top);
        all << Parts{picture, heading, block(fontMetrics(), entry.text, heading.bottom() + 2)};
        top = std::max(picture.bottom(), all.last().text.bottom()) + gap;
    }
    return all;
}

int RunTile::heightForWidth(int width) const {
    const Parts last = partsIn(width).last();
    return std::max(last.picture.bottom(), last.text.bottom()) + margin() + 1;
}

QSize RunTile::sizeHint() const {
    return {scaled(240), heightForWidth(scaled(240))};
}

void RunTile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_isChoice) {
        painter.setPen(underMouse() ? QPen(theme.accent, 2) : QPen(theme.outline, 1));
        painter.setBrush(isDown() ? theme.accentSoft : theme.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), kTileRadius, kTileRadius);
    }
    painter.setPen(theme.text);
    painter.setFont(boldFont(kTileTitleScale));
    painter.drawText(rect().adjusted(margin(), margin(), -margin(), 0), Qt::AlignLeft, m_title);
    const QList<Parts> parts = partsIn(width());
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const Entry& entry = m_entries[index];
        if (entry.card) {
            // Its words stand beside it.
            Face bare = *entry.card;
            bare.name.clear();
            bare.effects.clear();
            bare.abilities = {};
            drawFace(painter, parts[index].picture, bare);
        } else {
            drawRoundPicture(painter, parts[index].picture, entry.picture);
        }
        painter.setPen(theme.text);
        painter.setFont(boldFont(m_isChoice && m_title.isEmpty() ? kTileTitleScale : 1));
        painter.drawText(parts[index].heading, Qt::TextWordWrap, entry.heading);
        painter.setPen(theme.mutedText);
        painter.setFont(font());
        painter.drawText(parts[index].text, Qt::TextWordWrap, entry.text);
    }
    if (showsFocus(*this)) {
        drawFocusRing(painter, rect(), kTileRadius);
    }
}

void RunTile::keyPressEvent(QKeyEvent* event) {
    if (isEnterKey(*event)) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

RunCard::RunCard(Face face, int copies, bool isChoice, CardZoom& zoom)
    : m_face(std::move(face)), m_caption(copies > 1 ? tr("× %1").arg(copies) : QString()), m_isChoice(isChoice),
      m_zoom(&zoom) {
    setAccessibleName(tr("%1 × %2").arg(copies).arg(m_face.summary()));
    setAccessibleDescription(m_face.rules().join(u' '));
    prepareRunButton(*this, isChoice);
}

void RunCard::showGain(const QString& words) {
    m_caption = (words + "  " + m_caption).trimmed();
    setAccessibleName(accessibleName() + u' ' + words);
}

void RunCard::showLoss(const QString& words) {
    m_caption = words;
    m_isLoss = true;
    setAccessibleName(accessibleName() + u' ' + words);
}

bool RunCard::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (isEnterKey(*event)) {
        click();
        return true;
    }
    const bool isLookedAt = type == QEvent::ToolTip || (type == QEvent::FocusIn && showsFocus(*this)) ||
                            (type == QEvent::MouseButtonRelease && !m_isChoice);
    if (m_zoom && isLookedAt) {
        m_zoom->showBeside(m_face, {mapToGlobal(QPoint()), size()});
    } else if (m_zoom && (type == QEvent::Leave || type == QEvent::FocusOut || type == QEvent::Hide)) {
        m_zoom->hide();
    }
    return QAbstractButton::event(event);
}

void RunCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const int line = fontMetrics().height();
    const QRectF room = QRectF(rect()).adjusted(0, 0, 0, -line);
    QRectF box({}, QSizeF(kCardAspect, 1).scaled(room.size() * 0.92, Qt::KeepAspectRatio));
    box.moveCenter(room.center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_isChoice) {
        painter.setPen(underMouse() ? QPen(theme.accent, 2) : Qt::NoPen);
        painter.setBrush(mix(theme.window, m_isLoss ? theme.bad : theme.good, 0.2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), kTileRadius, kTileRadius);
    }
    drawFace(painter, box, m_face);
    painter.setPen(theme.text);
    painter.setFont(pixelFont(QFontInfo(font()).pixelSize(), m_isChoice ? QFont::DemiBold : QFont::Normal));
    drawFittedText(painter, QRectF(4, height() - line - 2, width() - 8, line), m_caption);
    if (showsFocus(*this)) {
        drawFocusRing(painter, rect(), kTileRadius);
    }
}

} // namespace parlour::mlstone
