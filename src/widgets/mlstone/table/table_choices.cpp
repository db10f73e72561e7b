#include "engine/mlstone/shortcuts.h"
#include "language/mlstone/wording.h"
#include "models/mlstone/model.h"
#include "widgets/mlstone/table/table.h"

#include <QPushButton>
#include <QStyle>

#include <algorithm>

// What can be done on a Table: which pieces are lit, which is selected, and why another cannot be.

namespace parlour::mlstone {

std::optional<Action> Table::untargetedUse(const Piece* piece) const {
    if (piece == nullptr || m_model.phase() != Model::Phase::PlayersTurn) {
        return std::nullopt;
    }
    const Camp& camp = m_state.camps[m_view.near];
    for (int index = 0; index < count(camp.hand); ++index) {
        if (cardAt(m_view.near, index) == piece) {
            return Action::play(index);
        }
    }
    if (const auto creature = m_lines[m_view.near].pieces().indexOf(piece); creature >= 0) {
        return Action{Action::Kind::Attack, static_cast<int>(creature), {}};
    }
    return piece == powerOf(m_view.near) ? std::optional(Action::power()) : std::nullopt;
}

std::optional<Action> Table::plainUse(const Piece* piece) const {
    const Turn uses = usesOf(piece);
    if (uses.empty()) {
        return std::nullopt;
    }
    const Action& use = uses.front();
    if (aimOf(m_state, use)) {
        return std::nullopt;
    }
    // A hint is followed, whichever target it names for a spell that needs none.
    const auto pointed = m_model.pointedAction();
    return pointed && std::ranges::count(uses, *pointed) > 0 ? pointed : use;
}

bool Table::isCreatureCard(const Piece* piece) const {
    return piece != nullptr && piece->face().kind == Face::Kind::CreatureCard;
}

bool Table::awaitsDrop() const {
    return m_isDragged && (isCreatureCard(m_selected) || plainUse(m_selected));
}

/// The enemy hero if it is open, else what guards it; for what helps, one's own.
Piece* Table::likeliestTarget() const {
    const Action use = usesOf(m_selected).front();
    if (use.kind == Action::Kind::Play) {
        return pieceAt(defaultTarget(m_state, at(m_state.mover().hand, use.source)));
    }
    return pieceAt((use.kind == Action::Kind::Power ? defaultPowerTarget(m_state) : use.target).value_or(Target{}));
}

Turn Table::usesOf(const Piece* piece) const {
    const auto use = untargetedUse(piece);
    return use ? legalUses(m_state, use->kind, use->source) : Turn{};
}

/// What the selected piece would do to a hero or a creature, legal or not.
std::optional<Action> Table::attemptOn(const Piece* target) const {
    const auto use = target == nullptr || awaitsDrop() ? std::nullopt : untargetedUse(m_selected);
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

void Table::select(Piece* piece, bool isDragged) {
    const Piece* landedBefore = landed();
    m_selected = piece;
    m_isDragged = isDragged;
    if (landed() != landedBefore) {
        arrange(m_view.near, true);
        reveal(landed());
        update();
    }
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
        return (awaitsDrop() ? tr("Drop %1 on the table.") : tr("Choose a target for %1. Esc cancels."))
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
    const bool isFutile = use->kind == Action::Kind::Attack && piece->face().attack == 0;
    const Light light = m_selected == nullptr && !isFutile ? Light::Usable : Light::None;
    const QString attacking = isFutile ? tr("It has no attack.") : tr("Ready to attack.");
    return {piece == m_selected ? Light::Selected : light,
            use->kind == Action::Kind::Attack ? attacking : tr("Can be played.")};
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
    const QString warning = unused > 0 ? tr("%n attack(s) unused", nullptr, unused) : QString();
    if ((!canAct && m_endTurn->hasFocus()) || (unused == 0 && m_allAttack->hasFocus())) {
        setFocus(Qt::NoFocusReason);
    }
    m_endTurn->setEnabled(canAct);
    m_allAttack->setVisible(unused > 0);
    if (m_endTurn->accessibleDescription() != warning) {
        m_endTurn->setAccessibleDescription(warning);
    }
    // The button stands out once nothing is left that would be wasted.
    if (const bool primary = canAct && !m_model.hasUsefulAction(); m_endTurn->property("primary") != primary) {
        m_endTurn->setProperty("primary", primary);
        m_endTurn->style()->polish(m_endTurn);
    }
}

} // namespace parlour::mlstone
