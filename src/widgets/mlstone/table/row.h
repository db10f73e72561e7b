#pragma once

#include <QList>
#include <QObject>
#include <QRect>

class QToolButton;
class QWidget;

namespace parlour::mlstone {

class Piece;

/// Lays out a hand or a line of creatures. Cards shrink while they stay readable. After that creatures stand in two
/// ranks, and at last the row scrolls.
class Row : public QObject {
    Q_OBJECT

public:
    enum class Kind { Hand, Creatures };

    Row(QWidget& table, Kind kind);

    const QList<Piece*>& pieces() const { return m_pieces; }
    QRect area() const { return m_area; }
    /// The free place after the last piece, or the row's end if it is full.
    QRect vacancy() const;
    void arrange(const QList<Piece*>& pieces, const QRect& area, bool glides);
    void scrollBy(int places);
    /// Scrolls to `piece` if it is in this row.
    void reveal(const Piece* piece);

signals:
    void scrolled();

private:
    void place(bool glides);
    bool needsTwoRanks() const;
    void placeInTwoRanks(bool glides);

    Kind m_kind;
    QList<Piece*> m_pieces;
    QRect m_area;
    int m_first = 0;
    int m_shown = 0;
    QToolButton* m_earlier;
    QToolButton* m_later;
};

} // namespace parlour::mlstone
