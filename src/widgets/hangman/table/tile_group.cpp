#include "widgets/hangman/table/tile_group.h"

#include "widgets/common/look/painting.h"
#include "widgets/hangman/table/accessible_tiles.h"

#include <QInputMethodEvent>
#include <QKeyEvent>
#include <QToolTip>

#include <algorithm>
#include <limits>

namespace parlour::hangman {

TileGroup::TileGroup(QWidget* parent) : QWidget(parent) {
    installAccessibleTiles();
}

void TileGroup::setTileCount(int count) {
    while (m_tiles.size() > count) {
        if (m_tiles.last() == focusProxy()) {
            rewind();
        }
        delete m_tiles.takeLast();
    }
    while (m_tiles.size() < count) {
        addTile();
    }
    if (focusProxy() == nullptr || focusProxy()->isHidden()) {
        rewind();
    }
}

void TileGroup::addTile() {
    auto* tile = new Tile(this);
    tile->installEventFilter(this);
    connect(tile, &Tile::clicked, this, [this, tile, index = static_cast<int>(m_tiles.size())] {
        if (!tile->isLive() && tile->underMouse()) {
            // A finger cannot hover.
            QToolTip::showText(tile->mapToGlobal(tile->rect().center()), tile->toolTip(), tile);
        }
        emit pressed(index);
    });
    // A new widget comes last for Tab, and Qt moves only those that take the focus.
    QWidget* before = m_tiles.isEmpty() ? static_cast<QWidget*>(this) : m_tiles.last();
    const Qt::FocusPolicy policy = before->focusPolicy();
    before->setFocusPolicy(Qt::TabFocus);
    tile->setFocusPolicy(Qt::TabFocus);
    setTabOrder(before, tile);
    before->setFocusPolicy(policy);
    tile->setFocusPolicy(Qt::NoFocus);
    m_tiles << tile;
    tile->show();
}

void TileGroup::rewind() {
    const bool hadFocus = focusProxy() != nullptr && focusProxy()->hasFocus();
    setTabStop(m_tiles.value(0));
    if (hadFocus) {
        setFocus();
    }
}

void TileGroup::setTabStop(Tile* tile) {
    for (Tile* other : std::as_const(m_tiles)) {
        other->setFocusPolicy(other == tile ? Qt::TabFocus : Qt::NoFocus);
    }
    setFocusProxy(tile);
}

void TileGroup::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

bool TileGroup::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        // This is all that a tile hears of a menu that opens.
        for (Tile* tile : std::as_const(m_tiles)) {
            tile->setHovered(false);
        }
    }
    if (event->type() == QEvent::InputMethod) {
        emit typed(static_cast<QInputMethodEvent*>(event)->commitString());
        return true;
    }
    return event->type() == QEvent::KeyPress &&
           handleKey(*static_cast<Tile*>(watched), *static_cast<QKeyEvent*>(event));
}

bool TileGroup::handleKey(Tile& tile, const QKeyEvent& event) {
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    const bool isPlain = !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    if (Tile* next = isPlain ? destination(tile, event.key()) : nullptr) {
        setTabStop(next);
        next->setFocus();
    } else if (isEnter && !enterPressesTile()) {
        emit confirmed();
    } else if (isEnter || event.key() == Qt::Key_Space) {
        // Someone typing "ice cream" must not press a key whose focus they cannot see.
        if (showsFocus(tile) || !enterPressesTile()) {
            tile.click();
        }
    } else if (!event.text().isEmpty() && event.text().front().category() != QChar::Other_Control && isPlain) {
        emit typed(event.text());
    } else {
        return false;
    }
    return true;
}

Tile* TileGroup::destination(Tile& from, int key) const {
    QList<Tile*> asRead = m_tiles;
    asRead.removeIf([&](const Tile* tile) { return tile->isHidden() && tile != &from; });
    const int forward = m_isRightToLeft ? -1 : 1;
    std::ranges::sort(asRead, {}, [forward](const Tile* tile) { return std::pair(tile->y(), tile->x() * forward); });
    switch (key) {
    case Qt::Key_Left:
        return asRead.value(asRead.indexOf(&from) - forward, &from);
    case Qt::Key_Right:
        return asRead.value(asRead.indexOf(&from) + forward, &from);
    case Qt::Key_Up:
        return inNextRow(from, -1);
    case Qt::Key_Down:
        return inNextRow(from, 1);
    case Qt::Key_Home:
        return asRead.first();
    case Qt::Key_End:
        return asRead.last();
    default:
        return nullptr;
    }
}

Tile* TileGroup::inNextRow(Tile& from, int direction) const {
    Tile* nearest = &from;
    std::pair least(std::numeric_limits<int>::max(), 0);
    for (Tile* tile : m_tiles) {
        const std::pair distance((tile->y() - from.y()) * direction, std::abs(tile->x() - from.x()));
        if (!tile->isHidden() && distance.first > 0 && distance < least) {
            least = distance;
            nearest = tile;
        }
    }
    return nearest;
}

} // namespace parlour::hangman
