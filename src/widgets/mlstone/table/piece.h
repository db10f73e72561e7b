#pragma once

#include "widgets/mlstone/cards/face.h"

#include <QAbstractButton>
#include <QPropertyAnimation>

namespace parlour::mlstone {

/// A hero, power, rule, card, creature or deck on the table. As a button it has focus, and a name for screen readers.
class Piece : public QAbstractButton {
    Q_OBJECT

public:
    enum class Light { None, Usable, Selected, Target };
    struct Cue {
        Light light = Light::None;
        QString note = {}; ///< what a click does, or why it does nothing
    };

    explicit Piece(QWidget* parent);

    const Face& face() const { return m_face; }
    void setFace(const Face& face);
    Light light() const { return m_light; }
    const QString& note() const { return m_note; }
    void setCue(const Cue& cue);

    /// Where the piece is, or is on its way to.
    QRect destination() const { return m_destination; }
    void moveTo(const QRect& place, bool glides);
    /// Goes part of the way towards `point`, and then to its destination.
    void lungeAt(QPoint point);

    /// Where the name and the numbers of a card or creature are on the table. Empty for other pieces.
    QRect caption() const;

    const QPixmap& picture();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void nextCheckState() override {}

private:
    QRectF cardBox() const;
    void drawLight(QPainter& painter) const;
    void glide(std::optional<QRect> via);

    Face m_face;
    Light m_light = Light::None;
    QString m_note;
    QRect m_destination;
    QPropertyAnimation m_glide{this, "geometry"};
    QPixmap m_picture;
    bool m_pictureIsDark = false;
};

} // namespace parlour::mlstone
