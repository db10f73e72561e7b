#pragma once

#include <QObject>
#include <QPoint>
#include <QPointer>

class QKeyEvent;
class QMouseEvent;

namespace parlour::mlstone {

class Model;
class Piece;
class Table;

/// Plays on a Table with clicks, drags and keys: a card or creature first, then its target.
class TableInput : public QObject {
    Q_OBJECT

public:
    TableInput(Table& table, Model& model);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watch(Piece* piece);
    void activate(Piece* piece);
    void cancel();
    bool press(Piece* piece, const QMouseEvent& event);
    void move(QPoint point, bool isPressed);
    bool release(QPoint point);
    bool key(Piece* piece, const QKeyEvent& event);
    void choose(Piece* piece);
    void leave(bool forwards);
    void step(Piece* from, int across, int down);
    void focus(Piece* piece, Qt::FocusReason reason);
    void focusSomethingUseful();
    Piece* pieceUnder(QPoint point) const;

    Table& m_table;
    Model& m_model;
    QPointer<Piece> m_pressed;
    bool m_dragging = false;
};

} // namespace parlour::mlstone
