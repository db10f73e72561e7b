#pragma once

#include "models/mlstone/decks/deck_gallery.h"

#include <QListView>

namespace parlour::mlstone {

class CardZoom;

/// Shows a DeckGallery, with each card's copies between a minus and a plus.
class DeckCardView : public QListView {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Cards, Lines };

    using QListView::QListView;

    void setUp(DeckGallery& gallery, Look look, CardZoom& zoom);
    /// What to say while there are no cards.
    void setPlaceholder(const QString& text) { m_placeholder = text; }
    std::optional<CardKit> currentKit() const;
    /// Where a row's plus (for +1) or minus (for -1) is in the viewport.
    QRect buttonRect(const QModelIndex& index, int step) const;

signals:
    void stepWanted(const parlour::mlstone::CardKit& kit, int step);

protected:
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int stepAt(QPoint point) const;
    void requestStep(const QModelIndex& index, int step);
    void enlarge(const QModelIndex& index);

    DeckGallery* m_gallery = nullptr;
    CardZoom* m_zoom = nullptr;
    Look m_look = Look::Cards;
    QString m_placeholder;
    QPersistentModelIndex m_pressed;
    QPersistentModelIndex m_pointedAt;
};

} // namespace parlour::mlstone
