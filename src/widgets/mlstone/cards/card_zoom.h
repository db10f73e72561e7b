#pragma once

#include "widgets/mlstone/cards/face.h"

#include <QPointer>
#include <QWidget>

namespace parlour::mlstone {

/// A card, enlarged and explained, that floats over a window and takes no input.
class CardZoom : public QWidget {
    Q_OBJECT

public:
    explicit CardZoom(QWidget* window);

    /// Stays within the window, and clear of `globalRect` if there is room. `note` follows the explanations.
    void showBeside(const Face& face, const QRect& globalRect, const QString& note = {});
    /// Fills the top of `panel`, whose contents make way until the zoom hides.
    void showAtopOf(QWidget& panel, const Face& face, const QString& note);
    const Face& face() const { return m_face; }
    /// What stands below the card.
    const QString& explanation() const { return m_explanation; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void explain(const Face& face, double cardWidth, const QString& note);
    int textHeight(int width) const;

    QPointer<QWidget> m_panel;
    Face m_face;
    QString m_explanation;
    QRectF m_card;
};

} // namespace parlour::mlstone
