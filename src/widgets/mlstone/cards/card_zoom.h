#pragma once

#include "widgets/mlstone/cards/face.h"

#include <QWidget>

namespace parlour::mlstone {

/// A card, enlarged and explained, that floats over a window and takes no input.
class CardZoom : public QWidget {
    Q_OBJECT

public:
    explicit CardZoom(QWidget* window);

    /// Stays within the window, and clear of `globalRect` if there is room. `note` follows the explanations.
    void showBeside(const Face& face, const QRect& globalRect, const QString& note = {});
    const Face& face() const { return m_face; }
    /// What stands below the card.
    const QString& explanation() const { return m_explanation; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Face m_face;
    QString m_explanation;
    QRectF m_card;
};

} // namespace parlour::mlstone
