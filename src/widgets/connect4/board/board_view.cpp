#include "widgets/connect4/board/board_view.h"

#include "formats/connect4/move_string.h"
#include "models/connect4/board_words.h"
#include "models/connect4/wording.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/connect4/board/board_painter.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace parlour::connect4 {
namespace {

class BoardButton : public QAbstractButton {
public:
    BoardButton(Cell cell, QWidget* parent) : QAbstractButton(parent), m_cell(cell) {}

    Cell cell() const { return m_cell; }

    /// Qt tells a screen reader of every call, even with the same words. It would read out a change to the button that
    /// has the focus, on top of the model's announcement, so that one waits until the focus has left.
    void describe(const QString& name, const QString& description) {
        if (hasFocus() && !accessibleName().isEmpty()) {
            return;
        }
        if (name != accessibleName()) {
            setAccessibleName(name);
        }
        if (description != accessibleDescription()) {
            setAccessibleDescription(description);
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {}
    /// The board moves the focus itself.
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }

private:
    Cell m_cell;
};

/// A fall under gravity, and one small bounce.
qreal fallAndBounce(qreal time) {
    constexpr double kLanding = 0.75;
    constexpr double kBounce = 0.035;
    if (time < kLanding) {
        return std::pow(time / kLanding, 2);
    }
    const double since = (time - kLanding) / (1 - kLanding);
    return 1 - (4 * kBounce * since * (1 - since));
}

} // namespace

BoardView::BoardView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Board"));
    setAccessibleDescription(tr("Left and Right choose a column, Up reads its cells, and Enter plays it."));
    QEasingCurve curve;
    curve.setCustomType(fallAndBounce);
    m_fall.setEasingCurve(curve);
    m_fall.setStartValue(0.0);
    m_fall.setEndValue(1.0);
    connect(&m_fall, &QVariantAnimation::valueChanged, this, [this] {
        if (m_scene.lastMove) {
            update(boardGeometry().columnRect(m_scene.lastMove->column).toAlignedRect());
        }
    });
    connect(&m_fall, &QVariantAnimation::finished, this, qOverload<>(&QWidget::update));
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    m_glide.setEndValue(0.0);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    rebuildButtons();
}

void BoardView::present(const BoardScene& scene, const Input& input) {
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const Position before = std::exchange(m_scene, scene).position;
    const Position& now = scene.position;
    const bool editedCells = editsCells();
    m_input = input;
    if (before.size() != now.size()) {
        rebuildButtons();
    }
    if (before != now) {
        m_fall.stop();
    }
    if (std::exchange(m_expectsDrop, false) && scene.lastMove) {
        startFall();
    }
    prepareButtons();
    describeButtons();
    moveCursor({m_cursor.column, editedCells == editsCells() ? m_cursor.row : kWholeColumn});
    if (hadFocus) {
        setFocus();
    }
    update();
}

BoardScene BoardView::scene() const {
    BoardScene scene = m_scene;
    scene.fallen = m_fall.state() == QAbstractAnimation::Running ? m_fall.currentValue().toDouble() : 1;
    const std::optional<Cell> aim = m_pointed || !showsFocus(*currentButton()) ? m_pointed : m_cursor;
    if (aim && m_input.target != Input::Target::Nothing && scene.position.canPlay(aim->column) &&
        !(editsCells() && scene.position.at(*aim))) {
        scene.ghost = {scene.position.landingCell(aim->column), m_input.colour};
        scene.ghostHovers = !editsCells() && scene.fallen >= 1;
    }
    return scene;
}

QAbstractButton* BoardView::cellButton(Cell cell) const {
    return m_cells.value((cell.column * m_scene.position.height()) + cell.row);
}

void BoardView::startFall() {
    constexpr int kShortestMs = 130;
    constexpr int kMsPerRow = 28;
    const int duration = animationTime(kShortestMs + (kMsPerRow * (m_scene.position.height() - m_scene.lastMove->row)));
    if (duration > 0) {
        m_fall.setDuration(duration);
        m_fall.start();
    }
}

QAbstractButton* BoardView::addButton(Cell cell) {
    auto* button = new BoardButton(cell, this);
    button->installEventFilter(this);
    button->setMouseTracking(true);
    button->setCursor(Qt::PointingHandCursor);
    button->show();
    return button;
}

void BoardView::rebuildButtons() {
    setFocusProxy(nullptr);
    qDeleteAll(std::exchange(m_columns, {}) + std::exchange(m_cells, {}));
    const Position& position = m_scene.position;
    for (int column = 0; column < position.width(); ++column) {
        m_columns << addButton({column, 0});
        connect(m_columns.last(), &QAbstractButton::clicked, this, [this, column] {
            moveCursor({column, kWholeColumn});
            setFocus();
            emit columnClicked(column);
        });
    }
    for (const Cell cell : position.cellsOf(position.allCells())) {
        m_cells << addButton(cell);
        connect(m_cells.last(), &QAbstractButton::clicked, this, [this, cell] {
            moveCursor(cell);
            setFocus();
            editsCells() ? emit cellClicked(cell) : emit columnClicked(cell.column);
        });
    }
    m_pointed.reset();
    moveCursor({position.width() / 2, kWholeColumn});
    placeButtons();
}

void BoardView::leaveRoom(int width) {
    if (std::exchange(m_room, width) != width) {
        placeButtons();
        update();
    }
}

QRectF BoardView::restingArea() const {
    const Size board = m_scene.position.size();
    const double whole = parentWidget()->width();
    const double cell = BoardGeometry(board, QRectF(0, 0, whole - m_room, height())).cell();
    const double wide = BoardGeometry::sizeFor(board, cell).width();
    return {std::max(0.0, std::min((whole - wide) / 2, width() - wide)), 0, wide, static_cast<double>(height())};
}

BoardGeometry BoardView::boardGeometry() const {
    const bool glides = m_glide.state() == QAbstractAnimation::Running;
    return {m_scene.position.size(), m_area.translated(glides ? m_glide.currentValue().toDouble() : 0, 0)};
}

void BoardView::placeButtons() {
    m_glide.stop();
    m_area = restingArea();
    const BoardGeometry geometry = boardGeometry();
    const Position& position = m_scene.position;
    for (int column = 0; column < position.width(); ++column) {
        columnButton(column)->setGeometry(geometry.columnRect(column).toAlignedRect());
    }
    for (const Cell cell : position.cellsOf(position.allCells())) {
        cellButton(cell)->setGeometry(geometry.cellRect(cell).toAlignedRect());
    }
}

void BoardView::prepareButtons() {
    for (int column = 0; column < m_scene.position.width(); ++column) {
        const bool isOpen = m_input.target == Input::Target::Columns && m_scene.position.canPlay(column);
        QAbstractButton* button = columnButton(column);
        button->setToolTip(columnTip(column));
        button->setEnabled(!editsCells());
        button->setCursor(isOpen ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
    for (QAbstractButton* button : std::as_const(m_cells)) {
        button->setAttribute(Qt::WA_TransparentForMouseEvents, !editsCells());
    }
}

QString BoardView::columnTip(int column) const {
    const auto move = std::ranges::find(m_scene.marks.worths, column, &RatedMove::column);
    if (move != m_scene.marks.worths.end()) {
        return Wording::worth(move->worth, m_scene.position.toMove());
    }
    if (!m_scene.position.canPlay(column)) {
        return describe(MoveError::ColumnFull, column + 1);
    }
    // The reason may hold a player's name.
    return m_input.whyNot.isEmpty() ? QString() : plainToolTip(m_input.whyNot);
}

void BoardView::describeButtons() {
    const Position& position = m_scene.position;
    for (int column = 0; column < position.width(); ++column) {
        static_cast<BoardButton*>(columnButton(column))
            ->describe(Wording::column(column), BoardWords::columnContents(position, m_scene.marks, column));
    }
    for (const Cell cell : position.cellsOf(position.allCells())) {
        static_cast<BoardButton*>(cellButton(cell))
            ->describe(BoardWords::cellName(position, cell),
                       BoardWords::cellMarks(m_scene.marks, cell, cell == m_scene.lastMove));
    }
}

void BoardView::moveCursor(Cell cell) {
    m_cursor = {cell.column, std::clamp(cell.row, editsCells() ? 0 : kWholeColumn, m_scene.position.height() - 1)};
    // The board is one stop for Tab.
    for (QAbstractButton* button : m_columns + m_cells) {
        button->setFocusPolicy(button == currentButton() ? Qt::TabFocus : Qt::NoFocus);
    }
    setFocusProxy(currentButton());
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int across = static_cast<int>(event->key() == Qt::Key_Right) - static_cast<int>(event->key() == Qt::Key_Left);
    const int up = static_cast<int>(event->key() == Qt::Key_Up) - static_cast<int>(event->key() == Qt::Key_Down);
    const bool activates = QList{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}.contains(event->key());
    if (across == 0 && up == 0 && !activates) {
        QWidget::keyPressEvent(event);
        return;
    }
    setKeyboardInUse(*window(), true);
    const Cell from{m_pointed.value_or(m_cursor).column, m_cursor.row};
    m_pointed.reset();
    const int width = m_scene.position.width();
    moveCursor({(from.column + across + width) % width, from.row + up});
    setFocus();
    update();
    if (activates && !event->isAutoRepeat()) {
        currentButton()->click();
    }
}

bool BoardView::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    // Not Enter: it also comes when the board appears under a resting mouse, which must not take over from the keys.
    if (type == QEvent::MouseMove || type == QEvent::MouseButtonPress) {
        const Cell cell = static_cast<BoardButton*>(watched)->cell();
        if (std::exchange(m_pointed, cell) == cell) {
            return false;
        }
    } else if (type == QEvent::Leave) {
        m_pointed.reset();
    } else if (type == QEvent::FocusOut) {
        // Later, when a screen reader knows where the focus has gone.
        QMetaObject::invokeMethod(this, &BoardView::describeButtons, Qt::QueuedConnection);
    } else if (type != QEvent::FocusIn) {
        return false;
    }
    update();
    return false;
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const BoardGeometry geometry = boardGeometry();
    paintBoard(painter, geometry, scene());
    if (!m_pointed && showsFocus(*currentButton())) {
        const bool isOnCell = m_cursor.row != kWholeColumn;
        const QRectF box = isOnCell ? geometry.cellRect(m_cursor) : geometry.below(m_cursor.column);
        if (isOnCell) {
            // The usual ring is as blue as the board.
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Qt::white, 3));
            painter.drawRoundedRect(box, box.height() / 4, box.height() / 4);
        } else {
            drawFocusRing(painter, box.adjusted(box.width() / 8, 2, -box.width() / 8, 0), box.height() / 3);
        }
    }
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int kGlideMs = 200;
    const double before = boardGeometry().frame().left();
    placeButtons();
    const double distance = before - boardGeometry().frame().left();
    const bool isForPanel = std::exchange(m_parentSize, parentWidget()->size()) == parentWidget()->size();
    if (const int duration = animationTime(kGlideMs); isForPanel && duration > 0 && std::abs(distance) >= 1) {
        m_glide.setStartValue(distance);
        m_glide.setDuration(duration);
        m_glide.start();
    }
}

} // namespace parlour::connect4
