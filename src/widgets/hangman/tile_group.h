#pragma once

#include "widgets/hangman/tile.h"

namespace parlour::hangman {

/// Tiles that are one stop for Tab, with the arrow keys moving among them. It also takes typed text.
class TileGroup : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    const QList<Tile*>& tiles() const { return m_tiles; }

signals:
    void pressed(int index);
    void typed(const QString& text);
    /// Enter, where it does not press a tile.
    void confirmed();

protected:
    void setTileCount(int count);
    /// Call after enabling or disabling tiles, so that Tab finds one that is enabled.
    void chooseTabStop();
    /// Sets the tiles' geometry.
    virtual void arrange() = 0;
    virtual bool enterPressesTile() const = 0;

    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(Tile& tile, const QKeyEvent& event);
    void moveFocus(const Tile& from, QPoint direction);
    void setTabStop(Tile* tile);

    QList<Tile*> m_tiles;
};

} // namespace parlour::hangman
