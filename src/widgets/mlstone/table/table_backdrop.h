#pragma once

#include "language/mlstone/viewpoint.h"

#include <QCoreApplication>
#include <QFont>
#include <QRect>

class QPainter;

namespace parlour::mlstone {

/// Where everything on the table goes, and what is painted behind the pieces.
///
///     .----------- the far hand ----------. deck
///     | hero     creatures        turn    |
///     |                           End Turn|
///     | hero     creatures        energy  |
///     '---------- the near hand ----------' deck
///
/// The energy is on the side of whoever is to move.
struct TableBackdrop {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::TableBackdrop)

public:
    TableBackdrop() = default;
    TableBackdrop(QSize size, Side near, bool withDecks, const QString& buttonText);

    void paint(QPainter& painter, const State& state, const Viewpoint& view) const;
    /// Writes above the End Turn button.
    void paintWarning(QPainter& painter, const QString& warning) const;
    /// Writes where a side's creatures will stand.
    void paintNote(QPainter& painter, Side side, const QString& note) const;

    QRect field;
    PerSide<QRect> hands;
    PerSide<QRect> lines;
    PerSide<QRect> heroes;
    PerSide<QRect> decks;
    QRect endTurn;
    QFont buttonFont;
    int textPixels = 0;

private:
    QRectF besideButton(bool below) const;
    void paintEnergy(QPainter& painter, const State& state, const Viewpoint& view) const;
    void paintEmptyHand(QPainter& painter, Side side, const Viewpoint& view) const;
};

} // namespace parlour::mlstone
