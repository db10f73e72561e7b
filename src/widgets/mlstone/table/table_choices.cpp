#include "language/mlstone/wording.h"
#include "models/mlstone/model.h"
#include "widgets/mlstone/table/table.h"

#include <QPushButton>
#include <QStyle>

#include <algorithm>

// What can be done on a Table: which pieces are lit, which is selected, and why another cannot be.

namespace parlour::mlstone {

std::optional<Action> Table::untargetedUse(const Piece* piece) const {
    const auto card = m_hands[m_view.near].pieces().indexOf(piece);
    const auto creature = m_lines[m_view.near].pieces().indexOf(piece);
    if (m_model.phase() != Model::Phase::PlayersTurn || std::max(card, creature) < 0) {
        return std::nullopt;
    }
    return Action{
        card >= 0 ? Action::Kind::Play : Action::Kind::Attack, static_cast<int>(std::max(card, creature)), {}};
}

Turn Table::usesOf(const Piece* piece) const {
    const auto use = untargetedUse(piece);
    return use ? legalUses(m_state, use->kind, use->source) : Turn{};
}

/// What the selected piece would do to a hero or a creature, legal or not.
std::optional<Action> Table::attemptOn(const Piece* target) const {
    const auto use = untargetedUse(m_selected);
    for (const Target place : use ? allTargets(m_state) : std::vector<Target>{}) {
        if (pieceAt(place) == target) {
            return Action{use->kind, use->source, place};
        }
    }
    return std::nullopt;
}

QString Table::whyNot(const Piece* piece) const {
    const auto attempt = attemptOn(piece);
    const auto action = attempt ? attempt : untargetedUse(piece);
    if (const auto illegal = action ? whyIllegal(m_state, *action) : std::nullopt) {
        return Wording::refusal(m_state, *action, *illegal);
    }
    return m_selected != nullptr ? tr("Only a hero or a creature on the table can be a target.")
                                 : tr("First choose one of your own cards or creatures.");
}

void Table::refuse(const Piece* piece) {
    if (piece != m_pieces.value(deckId(m_view.near))) {
        m_model.refuse(whyNot(piece));
    }
}

std::optional<Action> Table::actionOn(const Piece* target) const {
    const auto attempt = attemptOn(target);
    return attempt && !whyIllegal(m_state, *attempt) ? attempt : std::nullopt;
}

void Table::select(Piece* piece) {
    m_selected = piece;
    updateLights();
    aimAt(nullptr);
    emit selectionChanged();
}

void Table::aimAt(const Piece* piece, std::optional<QPoint> point) {
    const bool isAnother = std::exchange(m_aimed, actionOn(piece)) != actionOn(piece);
    m_aimPoint = point;
    updatePointers();
    if (isAnother) {
        emit selectionChanged();
    }
}

QString Table::aimInWords() const {
    if (!m_aimed) {
        if (m_selected == nullptr || m_model.pointedAction()) {
            return {};
        }
        const Turn uses = usesOf(m_selected);
        return (!uses.empty() && uses.front().target ? tr("Choose a target for %1. Esc cancels.")
                                                     : tr("Drop %1 on the table."))
            .arg(m_selected->face().name);
    }
    // Short, so that the banner keeps its height; the table shows the rest.
    constexpr int kLongest = 90;
    QString text = Wording::instruction(m_state, *m_aimed, m_view);
    for (const QString& sentence : Wording::consequences(m_state, *m_aimed, m_view)) {
        if (text.size() > kLongest) {
            return text + " …";
        }
        text += u' ' + sentence;
    }
    return text;
}

void Table::markLastAction() {
    int step = m_model.playback().shownStep() - 1;
    step -= step >= 0 && m_model.playback().actionAt(step).kind == Action::Kind::End ? 1 : 0;
    QList<PieceId> marked;
    if (step >= 0 && m_model.playback().actionAt(step).kind != Action::Kind::End) {
        const Action& action = m_model.playback().actionAt(step);
        marked << sourceId(m_model.playback().stateAt(step), action);
        marked << (action.target ? idOf(m_model.playback().stateAt(step), *action.target) : marked.first());
    }
    for (const auto& [id, piece] : m_pieces.asKeyValueRange()) {
        piece->setMarked(marked.contains(id));
    }
}

Piece::Cue Table::cueOf(const Piece* piece) const {
    using Light = Piece::Light;
    if (piece == m_pieces.value(deckId(m_view.near))) {
        return {Light::None, tr("Click to see what is left in it.")};
    }
    if (m_model.mulligan() != nullptr && m_hands[m_view.near].pieces().contains(piece)) {
        return piece->face().dimmed ? Piece::Cue{Light::Selected, tr("Will be swapped.")}
                                    : Piece::Cue{Light::Usable, tr("Will be kept.")};
    }
    if (const auto attempt = attemptOn(piece)) {
        const auto illegal = whyIllegal(m_state, *attempt);
        if (!illegal) {
            return {Light::Target, (QStringList{Wording::instruction(m_state, *attempt, m_view)} +
                                    Wording::consequences(m_state, *attempt, m_view))
                                       .join(u' ')};
        }
        if (illegal == Illegal::Taunted) {
            return {Light::None, Wording::refusal(m_state, *attempt, *illegal)};
        }
    }
    const auto use = untargetedUse(piece);
    if (!use) {
        return {};
    }
    if (const auto illegal = whyIllegal(m_state, *use); illegal && illegal != Illegal::NoSuchTarget) {
        return {Light::None, Wording::refusal(m_state, *use, *illegal)};
    }
    const Light whileAiming = piece == m_selected ? Light::Selected : Light::None;
    return {m_selected == nullptr ? Light::Usable : whileAiming,
            use->kind == Action::Kind::Play ? tr("Can be played.") : tr("Ready to attack.")};
}

void Table::updateLights() {
    for (Piece* piece : std::as_const(m_pieces)) {
        piece->setCue(cueOf(piece));
    }
    if (Piece* deck = m_pieces.value(deckId(m_view.near))) {
        deck->setCursor(Qt::PointingHandCursor);
    }
}

void Table::updateEndTurn() {
    const bool canAct = m_model.phase() == Model::Phase::PlayersTurn;
    const int unused = canAct ? unusedAttacks(m_state) : 0;
    m_warning = unused > 0 ? tr("%n attack(s) unused", nullptr, unused) : QString();
    if (!canAct && m_endTurn->hasFocus()) {
        setFocus(Qt::NoFocusReason);
    }
    m_endTurn->setEnabled(canAct);
    if (m_endTurn->accessibleDescription() != m_warning) {
        m_endTurn->setAccessibleDescription(m_warning);
    }
    // The button stands out once nothing is left that would be wasted.
    if (const bool primary = canAct && !m_model.hasUsefulAction(); m_endTurn->property("primary") != primary) {
        m_endTurn->setProperty("primary", primary);
        m_endTurn->style()->polish(m_endTurn);
    }
}

} // namespace parlour::mlstone
