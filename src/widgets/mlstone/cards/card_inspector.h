#pragma once

#include "widgets/mlstone/cards/face.h"

#include <QPointer>
#include <QTimer>

#include <functional>

class QAbstractItemView;
class QMouseEvent;

namespace parlour::mlstone {

class CardZoom;
class Piece;
class Table;

/// Enlarges the card that is pointed at, has the keyboard's focus or is held under a finger, at the top of the side
/// panel. Heroes and decks get a tooltip.
class CardInspector : public QObject {
    Q_OBJECT

public:
    CardInspector(Table& table, QWidget& sidePanel, QWidget& window);

    /// Also for the lines of a list; `faceAt` gives the card that a line is about.
    void watchList(QAbstractItemView& list, std::function<std::optional<Face>(int row)> faceAt);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void inspect(Piece* piece);
    void dismiss();
    void show();
    void followFinger(Piece& piece, const QMouseEvent& event);
    void showToolTip(Piece& piece, QPoint place) const;

    Table& m_table;
    QWidget& m_sidePanel;
    CardZoom* m_zoom;
    QPointer<Piece> m_piece;
    QTimer m_delay;
    quint64 m_touchedAt = 0;
};

} // namespace parlour::mlstone
