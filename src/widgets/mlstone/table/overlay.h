#pragma once

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

namespace parlour::mlstone {

/// Draws over the pieces: arrows, what an action would do, and what it just did. It takes no input.
class Overlay : public QWidget {
    Q_OBJECT

public:
    struct Arrow {
        enum class Kind { Own, Enemy };

        QPointF from;
        QPointF to;
        Kind kind = Kind::Own;

        bool operator==(const Arrow&) const = default;
    };

    /// All that an action does to one piece.
    struct Change {
        int health = 0;
        int attack = 0;
        bool dies = false;
        bool losesShield = false;

        bool operator==(const Change&) const = default;
    };

    struct Label {
        QRectF box; ///< the piece's
        Change change;

        bool operator==(const Label&) const = default;
    };

    /// A piece that has left the table, and fades on its way to `to`.
    struct Ghost {
        QPixmap picture;
        QRectF from;
        QPointF to;
    };

    explicit Overlay(QWidget* parent);

    const QList<Arrow>& arrows() const { return m_arrows; }
    const QList<Label>& preview() const { return m_preview; }
    /// Arrows are faint where they cross `captions`, which then stay readable.
    void setPointers(const QList<Arrow>& arrows, const QList<Label>& preview, const QRegion& captions);

    const QList<Label>& numbers() const { return m_numbers; }
    /// Shows these for a moment. Without animation the numbers stand still, and there are no ghosts.
    void showAftermath(const QList<Label>& numbers, const QList<Ghost>& ghosts);
    void clearAftermath();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double unit() const;
    void drawArrow(QPainter& painter, const Arrow& arrow) const;
    void drawLabel(QPainter& painter, const Label& label, double rise) const;

    QList<Arrow> m_arrows;
    QList<Label> m_preview;
    QRegion m_captions;
    QList<Label> m_numbers;
    QList<Ghost> m_ghosts;
    QVariantAnimation m_fade;
    QTimer m_expiry;
};

} // namespace parlour::mlstone
