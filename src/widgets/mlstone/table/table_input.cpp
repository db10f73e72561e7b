#include "widgets/mlstone/table/table_input.h"

#include "models/mlstone/activities/mulligan.h"
#include "models/mlstone/model.h"
#include "widgets/common/look/painting.h"
#include "widgets/mlstone/table/table.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QTimer>

#include <algorithm>

namespace parlour::mlstone {

TableInput::TableInput(Table& table, Model& model) : QObject(&table), m_table(table), m_model(model) {
    table.setFocusPolicy(Qt::StrongFocus);
    table.setMouseTracking(true);
    table.installEventFilter(this);
    for (Piece* piece : table.findChildren<Piece*>()) {
        watch(piece);
    }
    connect(&table, &Table::pieceAdded, this, &TableInput::watch);
    connect(&table, &Table::refreshed, this, &TableInput::focusSomethingUseful);
    for (QPushButton* button : {&table.endTurnButton(), &table.allAttackButton()}) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoDefault(true);
    }
    connect(&table.allAttackButton(), &QPushButton::clicked, &model.autoplay(), &Autoplay::attackWithAll);
    connect(&table.endTurnButton(), &QPushButton::clicked, this, [this] { m_model.act(Action::end()); });
}

void TableInput::watch(Piece* piece) {
    piece->setMouseTracking(true);
    piece->installEventFilter(this);
    connect(piece, &Piece::clicked, this, [this, piece] { activate(piece); });
}

bool TableInput::eventFilter(QObject* watched, QEvent* event) {
    auto* piece = qobject_cast<Piece*>(watched);
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    const QPoint point = mouse != nullptr ? m_table.mapFromGlobal(mouse->globalPosition().toPoint()) : QPoint();
    switch (event->type()) {
    case QEvent::MouseButtonDblClick:
        // The second click would play the card that has just slid under the pointer.
        return true;
    case QEvent::MouseButtonPress:
        return press(piece, *mouse);
    case QEvent::MouseMove:
        move(point, mouse->buttons().testFlag(Qt::LeftButton));
        return false;
    case QEvent::MouseButtonRelease:
        return release(point);
    case QEvent::KeyPress:
        return key(piece, *static_cast<QKeyEvent*>(event));
    case QEvent::FocusIn:
        // The table itself only holds the focus while pieces come and go.
        if (piece == nullptr && static_cast<QFocusEvent*>(event)->reason() != Qt::NoFocusReason) {
            // Later, since Qt has yet to tell a screen reader that the table has the focus.
            QTimer::singleShot(0, this, &TableInput::focusSomethingUseful);
        }
        return false;
    default:
        return false;
    }
}

void TableInput::activate(Piece* piece) {
    if (Mulligan* mulligan = m_model.mulligan()) {
        for (int place = 0; place < count(m_model.shown().camps[mulligan->side()].hand); ++place) {
            if (m_table.cardAt(mulligan->side(), place) == piece) {
                mulligan->toggleCard(place);
            }
        }
    } else if (m_model.phase() != Model::Phase::PlayersTurn) {
        m_model.showPresent();
    } else if (const auto action = m_table.actionOn(piece)) {
        m_model.act(*action);
    } else if (piece == m_table.selected()) {
        m_table.select(nullptr);
    } else if (m_table.usesOf(piece).empty()) {
        m_table.refuse(piece);
    } else if (const auto use = m_table.plainUse(piece)) {
        m_model.act(*use);
    } else {
        m_table.select(piece);
    }
}

void TableInput::cancel() {
    m_model.autoplay().stop();
    m_pressed = nullptr;
    if (Piece* selected = m_table.selected()) {
        m_table.select(nullptr);
        focus(selected, Qt::OtherFocusReason);
    } else {
        m_model.dismissHint();
        m_model.showPresent();
    }
}

bool TableInput::press(Piece* piece, const QMouseEvent& event) {
    m_dragging = false;
    m_pressed = nullptr;
    // A click that skips the computer's turn, or comes back from the log, must not also play a card.
    if (m_model.phase() == Model::Phase::CatchingUp || m_model.phase() == Model::Phase::LookingBack) {
        m_model.showPresent();
        return true;
    }
    if (piece == nullptr || event.button() != Qt::LeftButton) {
        m_table.select(nullptr);
        return true;
    }
    m_pressed = m_model.phase() == Model::Phase::PlayersTurn ? piece : nullptr;
    return false;
}

Piece* TableInput::pieceUnder(QPoint point) const {
    return qobject_cast<Piece*>(m_table.childAt(point));
}

void TableInput::move(QPoint point, bool isPressed) {
    const bool hasLeft = m_pressed && !m_pressed->geometry().contains(point);
    if (isPressed && hasLeft && !m_dragging) {
        m_dragging = !m_table.usesOf(m_pressed).empty();
        m_table.select(m_dragging ? m_pressed.data() : nullptr, m_dragging);
        if (!m_dragging) {
            m_table.refuse(std::exchange(m_pressed, nullptr));
        }
    }
    if (m_table.selected() != nullptr) {
        m_table.aimAt(pieceUnder(point), point);
    }
}

bool TableInput::release(QPoint point) {
    const QPointer<Piece> dragged = std::exchange(m_pressed, nullptr);
    if (!std::exchange(m_dragging, false) || !dragged) {
        return false;
    }
    dragged->setDown(false);
    const bool isPutBack =
        m_table.nearHand().contains(point) && !m_table.nearHand().intersected(dragged->destination()).isEmpty();
    const Piece* target = pieceUnder(point);
    if (const auto action = m_table.actionOn(target)) {
        m_model.act(*action);
    } else if (m_table.awaitsDrop() && !isPutBack && target != dragged) {
        const auto use = m_table.plainUse(dragged);
        use ? m_model.act(*use) : m_table.select(dragged);
    } else if (!m_table.awaitsDrop() && target != nullptr && target != dragged) {
        m_table.refuse(target);
    } else {
        m_table.select(nullptr);
    }
    return true;
}

bool TableInput::key(Piece* piece, const QKeyEvent& event) {
    const int code = event.key();
    if ((event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0) {
        return false;
    }
    if (code == Qt::Key_Escape) {
        // With nothing to cancel, the key is the window's.
        const bool wasSelected = m_table.selected() != nullptr;
        const QString before = m_model.prompt().headline;
        cancel();
        return wasSelected || m_model.prompt().headline != before;
    }
    if (code == Qt::Key_E && !event.isAutoRepeat()) {
        m_model.act(Action::end());
    } else if (code == Qt::Key_A) {
        m_model.autoplay().attackWithAll();
    } else if (Piece* power = m_table.powerOf(m_model.viewpoint().near); code == Qt::Key_P && power != nullptr) {
        choose(power);
    } else if (piece != nullptr && (code == Qt::Key_Tab || code == Qt::Key_Backtab)) {
        leave(code == Qt::Key_Tab && !event.modifiers().testFlag(Qt::ShiftModifier));
    } else if (piece != nullptr && (code == Qt::Key_Return || code == Qt::Key_Enter || code == Qt::Key_Space)) {
        choose(piece);
    } else if (piece != nullptr && code >= Qt::Key_Left && code <= Qt::Key_Down) {
        const auto sign = [code](Qt::Key less, Qt::Key more) {
            return (code == more ? 1 : 0) - (code == less ? 1 : 0);
        };
        step(piece, sign(Qt::Key_Left, Qt::Key_Right), sign(Qt::Key_Up, Qt::Key_Down));
    } else {
        return false;
    }
    return true;
}

void TableInput::choose(Piece* piece) {
    piece->click();
    if (m_table.selected() == piece) {
        focus(m_table.likeliestTarget(), Qt::TabFocusReason);
    }
}

/// All the pieces together are one stop of the Tab key, at the table's own place in the order.
void TableInput::leave(bool forwards) {
    const auto isTabStop = [this](const QWidget* widget) {
        return widget->isVisible() && widget->isEnabled() && widget->window() == m_table.window() &&
               (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
    };
    QWidget* next = &m_table;
    do {
        next = forwards ? next->nextInFocusChain() : next->previousInFocusChain();
    } while (next != &m_table && !isTabStop(next));
    setKeyboardInUse(*m_table.window(), true);
    next->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
}

/// Moves along a line, or to the nearest piece of the next. While aiming, only targets count.
void TableInput::step(Piece* from, int across, int down) {
    auto lines = m_table.lines();
    for (auto& line : lines) {
        line.removeIf([&](const Piece* piece) {
            return m_table.selected() != nullptr && piece != from && piece->light() != Piece::Light::Target;
        });
    }
    lines.removeIf([](const QList<Piece*>& line) { return line.isEmpty(); });
    const auto own = std::ranges::find_if(lines, [&](const QList<Piece*>& line) { return line.contains(from); });
    if (own == lines.end()) {
        return;
    }
    Piece* next = own->value(own->indexOf(from) + across, from);
    if (const auto line = lines.value((own - lines.begin()) + down); down != 0 && !line.isEmpty()) {
        next = *std::ranges::min_element(line, {}, [&](const Piece* piece) {
            return std::pair(piece->isHidden(), std::abs(piece->destination().x() - from->destination().x()));
        });
    }
    focus(next, Qt::TabFocusReason);
}

void TableInput::focus(Piece* piece, Qt::FocusReason reason) {
    if (reason == Qt::TabFocusReason) {
        setKeyboardInUse(*m_table.window(), true);
    }
    m_table.reveal(piece);
    piece->setFocus(reason);
    piece->update();
    m_table.aimAt(piece);
}

/// Passes the focus from the table to a piece, and after an action from its target back to the near side.
void TableInput::focusSomethingUseful() {
    const auto* focused = qobject_cast<Piece*>(m_table.window()->focusWidget());
    const bool isIdle = focused != nullptr && m_table.selected() == nullptr && focused->light() == Piece::Light::None &&
                        m_model.phase() == Model::Phase::PlayersTurn;
    if (m_table.window()->focusWidget() != &m_table && !isIdle) {
        return;
    }
    Piece* best = m_table.pieceAt({m_model.viewpoint().near, kHero});
    for (const auto& line : m_table.lines()) {
        const auto usable = std::ranges::find_if(
            line, [](const Piece* piece) { return !piece->isHidden() && piece->light() == Piece::Light::Usable; });
        best = usable == line.end() ? best : *usable;
    }
    best->setFocus();
}

} // namespace parlour::mlstone
