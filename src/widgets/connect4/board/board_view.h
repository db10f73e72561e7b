#pragma once

#include "widgets/connect4/board/board_scene.h"

#include <QAbstractButton>
#include <QVariantAnimation>

namespace parlour::connect4 {

/// The board. It paints everything itself; unpainted buttons over the columns and cells take the clicks and the focus,
/// and are what a screen reader sees. The keyboard's cursor goes along the columns, and up from them into the cells.
class BoardView : public QWidget {
    Q_OBJECT

public:
    /// What a click does now.
    struct Input {
        enum class Target { Nothing, Columns, Cells };

        Target target = Target::Nothing;
        Player colour = Player::One; ///< Of the disc that it drops.
        QString whyNot{};            ///< The tooltip while it does nothing.
    };

    explicit BoardView(QWidget* parent);

    void present(const BoardScene& scene, const Input& input);
    /// A panel may come to take this much of the parent's width. The board keeps its size then, and glides aside only
    /// as far as it must.
    void leaveRoom(int width);
    /// The last disc of the next scene falls into its place.
    void expectDrop() { m_expectsDrop = true; }
    /// The scene with the ghost disc and the animation.
    BoardScene scene() const;

    QAbstractButton* columnButton(int column) const { return m_columns.value(column); }
    QAbstractButton* cellButton(Cell cell) const;

signals:
    void columnClicked(int column);
    void cellClicked(parlour::connect4::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// As a row of the cursor: the column as a whole, at its number below the board.
    static constexpr int kWholeColumn = -1;

    /// As near the middle of the parent as a panel allows.
    QRectF restingArea() const;
    BoardGeometry boardGeometry() const;
    bool editsCells() const { return m_input.target == Input::Target::Cells; }
    QAbstractButton* currentButton() const {
        return m_cursor.row == kWholeColumn ? columnButton(m_cursor.column) : cellButton(m_cursor);
    }
    QAbstractButton* addButton(Cell cell);
    void rebuildButtons();
    void placeButtons();
    void prepareButtons();
    QString columnTip(int column) const;
    void describeButtons();
    void moveCursor(Cell cell);
    void startFall();

    BoardScene m_scene;
    Input m_input;
    QList<QAbstractButton*> m_columns;
    QList<QAbstractButton*> m_cells;
    Cell m_cursor;                 ///< Of the keyboard.
    std::optional<Cell> m_pointed; ///< By the mouse, until a key takes over.
    bool m_expectsDrop = false;
    QVariantAnimation m_fall;
    int m_room = 0;
    QRectF m_area;             ///< Where the board rests.
    QSize m_parentSize;        ///< When that was chosen.
    QVariantAnimation m_glide; ///< How far it is from there.
};

} // namespace parlour::connect4
