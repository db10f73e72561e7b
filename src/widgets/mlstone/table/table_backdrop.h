#pragma once

#include "language/mlstone/viewpoint.h"

#include <QCoreApplication>
#include <QFont>
#include <QRect>

class QPainter;

namespace parlour::mlstone {

/// Where everything on the table goes, and what is painted behind the pieces.
///
///     rules .---------- the far hand ---------. deck
///     | hero power    creatures      turn       |
///     |                              All Attack |
///     |                              End Turn   |
///     | hero power    creatures      energy     |
///     rules '--------- the near hand ---------' deck
///
/// A hand that will stay empty takes no room.
/// The energy is on the side of whoever is to move.
struct TableBackdrop {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::TableBackdrop)

public:
    TableBackdrop() = default;
    TableBackdrop(QSize size, const State& state, Side near, const QStringList& buttonTexts);

    void paint(QPainter& painter, const State& state, const Viewpoint& view) const;
    /// Writes where a side's creatures will stand.
    void paintNote(QPainter& painter, Side side, const QString& note) const;

    QRect field;
    PerSide<QRect> hands;
    PerSide<QRect> lines;
    PerSide<QRect> heroes;
    PerSide<QRect> decks;
    PerSide<QRect> powers;
    PerSide<QList<QRect>> rules;
    QRect allAttack;
    QRect endTurn;
    QFont buttonFont;
    int textPixels = 0;

private:
    void placeHand(QSize size, const State& state, Side side, bool isNear);
    QRectF besideButton(bool below) const;
    void paintEnergy(QPainter& painter, const State& state, const Viewpoint& view) const;
};

} // namespace parlour::mlstone
