#pragma once

#include "engine/mlstone/state.h"

#include <QCoreApplication>
#include <QFont>
#include <QRect>

class QPainter;

namespace parlour::mlstone {

/// Where everything on the table goes, and what is painted behind the pieces.
///
///     .---------- the AI's hand ----------. deck
///     | AI       monsters         turn    |
///     |                           End Turn|
///     | Player   minions          energy  |
///     '-------- the Player's hand --------' deck
struct TableBackdrop {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::TableBackdrop)

public:
    TableBackdrop() = default;
    TableBackdrop(QSize size, bool withDecks, const QString& buttonText);

    /// `warning` stands above the End Turn button.
    void paint(QPainter& painter, const State& state, const QString& warning) const;
    /// The turn and the energy in words, for screen readers.
    static QString summary(const State& state);

    QRect field;
    PerSide<QRect> hands;
    PerSide<QRect> lines;
    PerSide<QRect> heroes;
    PerSide<QRect> decks;
    QRect endTurn;
    QFont buttonFont;
    int textPixels = 0;

private:
    void paintEmptyHand(QPainter& painter, Side side) const;
};

} // namespace parlour::mlstone
