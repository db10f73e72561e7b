#include "widgets/mlstone/table/piece.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"
#include "widgets/mlstone/cards/card_painter.h"

#include <QPainter>

namespace parlour::mlstone {

Piece::Piece(QWidget* parent) : QAbstractButton(parent) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::ClickFocus);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
}

void Piece::setFace(const Face& face) {
    if (face != m_face) {
        m_face = face;
        m_picture = {};
        update();
    }
    // Each call is an event for a screen reader, whether or not the words are new.
    if (const QString name = face.summary(); name != accessibleName()) {
        setAccessibleName(name);
    }
}

void Piece::setCue(const Cue& cue) {
    m_note = cue.note;
    if (const QString details = (m_face.rules() << m_note).join(u' ').trimmed(); details != accessibleDescription()) {
        setAccessibleDescription(details);
    }
    if (const Light light = cue.light; light != m_light) {
        m_light = light;
        setChecked(false);
        setCheckable(light == Light::Selected);
        setChecked(light == Light::Selected);
        setCursor(light == Light::None ? Qt::ArrowCursor : Qt::PointingHandCursor);
        update();
    }
}

void Piece::moveTo(const QRect& place, bool glides) {
    if (std::exchange(m_destination, place) == place && glides) {
        return;
    }
    m_glide.stop();
    if (glides && isVisible() && animationTime() > 0) {
        glide(std::nullopt);
    } else {
        setGeometry(place);
    }
}

void Piece::lungeAt(QPoint point) {
    if (isVisible() && animationTime() > 0) {
        m_glide.stop();
        glide(geometry().translated((point - geometry().center()) * 0.55));
    }
}

void Piece::glide(std::optional<QRect> via) {
    QVariantAnimation::KeyValues places{{0, geometry()}, {1, m_destination}};
    if (via) {
        places.insert(1, {0.6, *via});
    }
    m_glide.setKeyValues(places);
    m_glide.setDuration(animationTime(via ? 320 : 220));
    m_glide.start();
}

/// The card within the widget, which keeps a margin for badges and lights.
QRectF Piece::cardBox() const {
    const int margin = std::max(4, std::min(m_destination.width(), m_destination.height()) / 15);
    return QRect({}, m_destination.size()).adjusted(margin, margin, -margin, -margin);
}

QRect Piece::caption() const {
    const bool isCard = m_face.isCard() && m_face.kind != Face::Kind::Rule;
    return isCard && !isHidden() ? captionOf(cardBox()).toAlignedRect().translated(m_destination.topLeft()) : QRect();
}

/// The face at its final size. It is kept, since an arrow moving over the table repaints every piece.
const QPixmap& Piece::picture() {
    const QSize pixels = m_destination.size() * devicePixelRatio();
    if (m_picture.size() != pixels || m_pictureIsDark != Theme::current().dark) {
        m_pictureIsDark = Theme::current().dark;
        m_picture = QPixmap(pixels);
        if (!m_picture.isNull()) {
            m_picture.setDevicePixelRatio(devicePixelRatio());
            m_picture.fill(Qt::transparent);
            QPainter painter(&m_picture);
            drawFace(painter, cardBox(), m_face);
        }
    }
    return m_picture;
}

void Piece::drawLight(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const double margin = cardBox().left();
    const double reach = margin * (m_light == Light::Usable && !underMouse() ? 0.6 : 0.85);
    const QRectF box = cardBox().adjusted(-reach, -reach, reach, reach);
    const double radius = cornerRadius(cardBox()) + reach;
    if (m_light == Light::Target) {
        // Dashes, so that a target differs from a usable piece by more than colour.
        const double inset = reach * 0.3;
        painter.setPen(QPen(theme.bad, reach * 0.6, underMouse() ? Qt::SolidLine : Qt::DashLine, Qt::RoundCap));
        painter.setBrush(withAlpha(theme.coral, underMouse() ? 0.3 : 0.12));
        painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
    } else if (m_light != Light::None) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_light == Light::Selected ? theme.gold : theme.green);
        painter.drawRoundedRect(box, radius, radius);
    }
}

void Piece::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        m_picture = {};
    }
    QAbstractButton::changeEvent(event);
}

void Piece::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(1.0 * width() / std::max(1, m_destination.width()),
                  1.0 * height() / std::max(1, m_destination.height()));
    drawLight(painter);
    if (showsFocus(*this)) {
        drawFocusRing(painter, QRect({}, m_destination.size()),
                      std::min(cornerRadius(cardBox()), cardBox().height() / 6) + cardBox().left());
    }
    painter.drawPixmap(0, 0, picture());
}

} // namespace parlour::mlstone
