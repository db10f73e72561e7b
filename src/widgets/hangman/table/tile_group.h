#pragma once

#include "widgets/hangman/table/tile.h"

namespace parlour::hangman {

/// Tiles that are one stop for Tab, with the arrow keys moving among them. It also takes typed text.
class TileGroup : public QWidget {
    Q_OBJECT

public:
    explicit TileGroup(QWidget* parent);

    const QList<Tile*>& tiles() const { return m_tiles; }
    /// Tab comes to the first tile again.
    void rewind();

signals:
    void pressed(int index);
    void typed(const QString& text);
    /// Enter, where it does not press a tile.
    void confirmed();

protected:
    void setTileCount(int count);
    /// Sets the tiles' geometry.
    virtual void arrange() = 0;
    virtual bool enterPressesTile() const = 0;

    void setRightToLeft(bool isSo) { m_isRightToLeft = isSo; }
    bool readsRightToLeft() const { return m_isRightToLeft; }

    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(Tile& tile, const QKeyEvent& event);
    void addTile();
    /// Where a key leads from a tile; null for a key that leads nowhere.
    Tile* destination(Tile& from, int key) const;
    Tile* inNextRow(Tile& from, int direction) const;
    void setTabStop(Tile* tile);

    QList<Tile*> m_tiles;
    bool m_isRightToLeft = false;
};

} // namespace parlour::hangman
