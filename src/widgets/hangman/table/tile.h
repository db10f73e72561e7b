#pragma once

#include "widgets/common/look/theme.h"

#include <QAbstractButton>
#include <QVariantAnimation>

namespace parlour::hangman {

/// A key of the keyboard, or one place of the riddle.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    enum class Look {
        Key,       ///< Not yet guessed.
        Suggested, ///< The hint, or the letter that the computer asks about.
        Right,
        Wrong,
        Blank,  ///< A letter still hidden.
        Marked, ///< A blank that is said to hold the letter asked about.
        Found,
        Newest,   ///< Found by the last guess.
        Solved,   ///< Part of a riddle that was won.
        Revealed, ///< Never found, and shown because the game is lost.
        Given,
    };

    struct Colours {
        QColor fill;
        QColor edge;
        QColor text;
    };

    explicit Tile(QWidget* parent);

    static Colours coloursOf(Look look, const Theme& theme);

    Look look() const { return m_look; }
    QString label() const { return m_label; }
    QString spokenName() const { return m_spokenName; }
    void present(Look look, const QString& label, const QString& spokenName);
    /// Whether pressing it can do anything. A tile is never disabled, so that it can always be reached and read.
    bool isLive() const { return m_isLive; }
    void setLive(bool isLive);
    /// Draws the eye to the tile, if the latest present() brought news.
    void popIfChanged();
    bool isPopping() const { return m_pop.state() == QAbstractAnimation::Running; }

    /// Whether it is lit for the pointer.
    bool isHovered() const { return m_isHovered; }
    void setHovered(bool hovered);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isInviting() const;
    void paintBadge(QPainter& painter, const QRectF& face) const;

    Look m_look = Look::Given;
    QString m_label;
    QString m_spokenName;
    bool m_isLive = false;
    bool m_isNews = false;
    bool m_isHovered = false;
    QVariantAnimation m_pop;
};

} // namespace parlour::hangman
