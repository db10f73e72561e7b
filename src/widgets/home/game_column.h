#pragma once

#include "models/common/practice_item.h"
#include "widgets/home/game_tile.h"

#include <array>

class QPushButton;

namespace parlour {

/// A game's tile, and below it what waits today. The room for that is always kept, so the tile never moves.
class GameColumn : public QWidget {
    Q_OBJECT

public:
    static constexpr int kMostOffers = 2;

    explicit GameColumn(const GameCover& cover, QWidget* parent = nullptr);

    GameTile& tile() const { return *m_tile; }
    /// Offers the first of these that have anything due.
    void offer(const QList<PracticeItem>& items);
    /// The tile and the offers, in the order of Tab.
    QList<QWidget*> stops() const;

signals:
    void offerChosen(const parlour::PracticeItem& item);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    GameTile* m_tile;
    std::array<QPushButton*, kMostOffers> m_buttons{};
    QList<PracticeItem> m_offers;
};

} // namespace parlour
