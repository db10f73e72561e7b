#include "engine/mlstone/shortcuts.h"
#include "models/mlstone/model.h"
#include "widgets/mlstone/table/table.h"

#include <algorithm>

// What a Table puts on its Overlay: arrows, what an action would do, and what it did.

namespace parlour::mlstone {
namespace {

/// Arrows leave a piece at the edge that faces the other side, and end on the target's picture.
QPointF tailOf(const QRect& box, bool isNear) {
    return {QRectF(box).center().x(), box.top() + (box.height() * (isNear ? 0.06 : 0.92))};
}

QPointF tipOf(const QRect& box) {
    return {QRectF(box).center().x(), box.top() + (box.height() * 0.33)};
}

void addTo(Overlay::Change& change, const Event& event) {
    using Kind = Event::Kind;
    if (event.kind == Kind::Damaged || event.kind == Kind::Fatigued || event.kind == Kind::Destroyed) {
        change.health -= event.amount;
    } else if (event.kind == Kind::Healed || event.kind == Kind::HealthChanged) {
        change.health += event.amount;
    } else if (event.kind == Kind::AttackChanged) {
        change.attack += event.amount;
    }
    change.dies = change.dies || event.fatal;
    change.losesShield = change.losesShield || event.kind == Kind::ShieldLost;
}

} // namespace

Overlay::Arrow Table::arrowFor(const Action& action) const {
    const bool isNear = m_state.toMove == m_view.near;
    const auto aim = aimOf(m_state, action);
    const QRect target = aim ? pieceAt(*aim)->destination() : m_lines[m_state.toMove].vacancy();
    return {tailOf(sourceOf(action)->destination(), isNear), tipOf(target),
            isNear ? Overlay::Arrow::Kind::Own : Overlay::Arrow::Kind::Enemy};
}

/// The sum of what happens to each piece that is on the table before the events.
QList<Overlay::Label> Table::labelsFor(const std::vector<Event>& events) const {
    QMap<PieceId, Overlay::Change> changes;
    for (const Event& event : events) {
        addTo(changes[event.piece.id], event);
    }
    QList<Overlay::Label> labels;
    for (const auto& [id, change] : changes.asKeyValueRange()) {
        if (change != Overlay::Change{} && placeOf(m_state, id)) {
            labels << Overlay::Label{m_pieces.value(id)->destination(), change};
        }
    }
    return labels;
}

void Table::updatePointers() {
    QList<Overlay::Arrow> arrows;
    QList<Overlay::Label> preview;
    if (const auto upcoming = m_model.playback().upcoming()) {
        arrows << arrowFor(*upcoming);
    } else if (m_aimed) {
        arrows << arrowFor(*m_aimed);
        preview = labelsFor(perform(m_state, *m_aimed)->events);
    } else if (m_selected != nullptr && m_aimPoint) {
        arrows << Overlay::Arrow{tailOf(m_selected->destination(), true), *m_aimPoint};
    } else if (const auto pointed = m_model.pointedAction();
               pointed && pointed->kind != Action::Kind::End && m_state == m_model.shown() &&
               (m_selected == nullptr || m_selected == sourceOf(*pointed))) {
        arrows << arrowFor(*pointed);
    }
    m_overlay->setPointers(arrows, preview, arrows.isEmpty() ? QRegion() : captions());
}

QRegion Table::captions() const {
    QRegion region;
    for (const Piece* piece : m_pieces) {
        region += piece->caption();
    }
    return region;
}

void Table::animate(const Action& action) {
    const auto step = perform(m_state, action);
    if (!step || step->state != m_model.shown()) {
        // The table has not shown the step before this one.
        return;
    }
    const Event& first = step->events.front();
    const QPoint aim = action.target ? pieceAt(*action.target)->destination().center() : QPoint();
    const QList<Overlay::Label> numbers = labelsFor(step->events);
    QList<Overlay::Ghost> ghosts;
    for (const Event& event : step->events) {
        Piece* piece = m_pieces.value(event.piece.id);
        const bool isCast = event.kind == Event::Kind::Cast;
        if ((isCast || event.kind == Event::Kind::Died) && piece != nullptr && !piece->isHidden()) {
            ghosts << Overlay::Ghost{piece->picture(), piece->destination(),
                                     isCast ? aim : piece->destination().center()};
        }
    }
    refresh();
    m_overlay->showAftermath(numbers, ghosts);
    if (Piece* source = m_pieces.value(first.piece.id); source != nullptr && !first.piece.isHero()) {
        source->stackUnder(m_overlay);
        reveal(source);
        if (action.kind == Action::Kind::Attack) {
            source->lungeAt(aim);
        }
    }
}

} // namespace parlour::mlstone
