#include "widgets/mlstone/table/table.h"

#include "engine/mlstone/deck_list.h"
#include "language/mlstone/wording.h"
#include "models/mlstone/activities/mulligan.h"
#include "models/mlstone/model.h"
#include "widgets/mlstone/cards/card_painter.h"
#include "widgets/mlstone/table/piece.h"

#include <QPainter>
#include <QPushButton>
#include <QWheelEvent>

#include <algorithm>

namespace parlour::mlstone {

Table::Table(Model& model, QWidget* parent)
    : QWidget(parent), m_model(model), m_allAttack(new QPushButton(tr("All Attack"), this)),
      m_endTurn(new QPushButton(tr("End Turn"), this)), m_overlay(new Overlay(this)) {
    setAccessibleName(tr("Card table"));
    m_endTurn->setObjectName("endTurn");
    m_allAttack->setObjectName("allAttack");
    m_allAttack->setToolTip(tr("Every ready creature attacks the enemy hero."));
    connect(&model.playback(), &Playback::jumped, this, [this] { m_printed.clear(); });
    for (Row* row : rows()) {
        connect(row, &Row::scrolled, this, &Table::updatePointers);
    }
    connect(&model.playback(), &Playback::dealt, this, &Table::clear);
    connect(&model.playback(), &Playback::stepped, this, &Table::animate);
    connect(&model, &Model::changed, this, &Table::refresh);
    refresh();
}

Piece* Table::cardAt(Side side, int index) const {
    const auto& hand = m_state.camps[side].hand;
    return index >= 0 && index < count(hand) ? m_pieces.value(at(hand, index).id) : nullptr;
}

Piece* Table::sourceOf(const Action& action) const {
    return action.kind == Action::Kind::Power ? powerOf(m_state.toMove) : m_pieces.value(sourceId(m_state, action));
}

QList<QList<Piece*>> Table::lines() const {
    const auto army = [this](Side side) {
        QList<Piece*> line{pieceAt({side, kHero})};
        if (m_state.hero(side).power) {
            line << powerOf(side);
        }
        return line + m_lines[side].pieces();
    };
    const auto hand = [this](Side side) {
        QList<Piece*> line;
        while (line.size() < count(m_state.hero(side).rules)) {
            line << ruleOf(side, count(line));
        }
        line << m_hands[side].pieces();
        return m_state.camps[side].deck ? line << m_pieces.value(deckId(side)) : line;
    };
    QList<QList<Piece*>> all{hand(m_view.far()), army(m_view.far()), army(m_view.near), hand(m_view.near)};
    all.removeIf([](const QList<Piece*>& line) { return line.isEmpty(); });
    return all;
}

void Table::reveal(const Piece* piece) {
    for (Row* row : rows()) {
        row->reveal(piece);
    }
}

Piece* Table::pieceFor(PieceId id, Face face) {
    Piece*& piece = m_pieces[id];
    if (piece == nullptr) {
        piece = new Piece(this);
        piece->stackUnder(m_overlay);
        connect(piece, &Piece::clicked, this, [this, id] {
            if (id == deckId(m_view.near)) {
                emit deckClicked();
            }
        });
        emit pieceAdded(piece);
        if (const Piece* deck = m_pieces.value(deckId(face.side));
            deck != nullptr && deck != piece && face.kind != Face::Kind::Creature) {
            piece->moveTo(deck->destination(), false);
            piece->show();
        }
    }
    face.own = face.side == m_view.near;
    face.side = m_view.colourOf(face.side);
    piece->setFace(face);
    return piece;
}

void Table::clear() {
    for (Row* row : rows()) {
        row->arrange({}, {}, false);
    }
    for (Piece* piece : std::exchange(m_pieces, {})) {
        discard(piece);
    }
    m_printed.clear();
    m_overlay->clearAftermath();
}

/// The piece may be in the middle of the click that removes it, so it is deleted later.
void Table::discard(Piece* piece) {
    if (piece->hasFocus()) {
        setFocus(Qt::NoFocusReason);
    }
    m_selected = piece == m_selected ? nullptr : m_selected;
    piece->hide();
    piece->deleteLater();
}

void Table::refresh() {
    const bool isNewGame = m_pieces.isEmpty();
    if (m_state != m_model.shown() || m_model.phase() != Model::Phase::PlayersTurn || m_model.hint()) {
        m_selected = nullptr;
    }
    m_aimed.reset();
    m_state = m_model.shown();
    m_view = m_model.viewpoint();
    arrange(!isNewGame);

    const auto shown = lines();
    for (const PieceId id : m_pieces.keys()) {
        if (std::ranges::none_of(shown, [&](const QList<Piece*>& line) { return line.contains(m_pieces[id]); })) {
            discard(m_pieces.take(id));
        }
    }
    if (const auto action = m_model.playback().upcoming()) {
        pointOut(*action);
    }
    select(m_selected, m_isDragged);
    updateEndTurn();
    update();
    emit refreshed();
}

/// Brings an upcoming action into view. A card of the far side grows to the size of the near ones, to be read.
void Table::pointOut(const Action& action) {
    Piece* source = sourceOf(action);
    reveal(source);
    reveal(action.target ? pieceAt(*action.target) : nullptr);
    if (action.kind == Action::Kind::Play && m_state.toMove != m_view.near) {
        const int height = this->height() * 27 / 100;
        const int width = qRound(height * kCardAspect);
        const int left = source->destination().center().x() - (width / 2);
        source->stackUnder(m_overlay);
        source->moveTo({std::max(0, std::min(left, this->width() - width)), 0, width, height}, true);
    }
}

void Table::arrange(bool glides) {
    m_backdrop = TableBackdrop(size(), m_state, m_view.near, {m_endTurn->text(), m_allAttack->text()});
    m_overlay->setGeometry(rect());
    m_endTurn->setGeometry(m_backdrop.endTurn);
    m_endTurn->setFont(m_backdrop.buttonFont);
    m_allAttack->setGeometry(m_backdrop.allAttack);
    m_allAttack->setFont(m_backdrop.buttonFont);
    for (const Side side : kSides) {
        arrange(side, glides);
    }
}

/// All that keeps its place.
void Table::arrangeHero(Side side) {
    const Camp& camp = m_state.camps[side];
    const auto fix = [](Piece* piece, const QRect& box) {
        piece->moveTo(box, false);
        piece->show();
    };
    Face hero = Face::ofHero(m_state, side);
    hero.name = Wording::heroName(side, m_view);
    hero.computer = m_view.isComputer[side];
    fix(pieceFor(heroId(side), hero), m_backdrop.heroes[side]);
    if (camp.deck) {
        fix(pieceFor(deckId(side), Face::ofDeck(camp, side)), m_backdrop.decks[side]);
    }
    if (m_state.hero(side).power) {
        fix(pieceFor(powerId(side), Face::ofPower(m_state, side)), m_backdrop.powers[side]);
    }
    for (int index = 0; index < count(m_state.hero(side).rules); ++index) {
        const Face rule = Face::ofRule(m_state, side, at(m_state.hero(side).rules, index));
        fix(pieceFor(ruleId(side, index), rule), m_backdrop.rules[side][index]);
    }
}

Face Table::faceOf(const Creature& creature, Side side) {
    if (!m_printed.contains(creature.id)) {
        m_printed[creature.id] = m_model.playback().printedCard(m_model.playback().shownStep(), side, creature);
    }
    Face face = Face::ofCreature(m_state, creature, side);
    face.compareWith(m_printed[creature.id]);
    return face;
}

void Table::arrange(Side side, bool glides) {
    arrangeHero(side);
    const Camp& camp = m_state.camps[side];
    const auto upcoming = m_model.playback().upcoming();
    const Mulligan* mulligan = m_model.mulligan();
    QList<Piece*> hand;
    for (const Card& card : camp.hand) {
        const bool isBeingPlayed = upcoming && upcoming->kind == Action::Kind::Play && side == m_state.toMove &&
                                   upcoming->source == count(hand);
        Face face = Face::ofCard(m_state, card, side);
        face.dimmed = side == m_view.near && side == m_state.toMove && card.cost > m_state.energy;
        if (mulligan != nullptr && mulligan->side() == side) {
            face.dimmed = mulligan->swaps(count(hand));
        }
        const bool isHidden = m_view.hides(m_state, side) && !isBeingPlayed;
        hand << pieceFor(card.id, isHidden ? Face{Face::Kind::Back, side} : face);
    }
    QList<Piece*> line;
    for (const Creature& creature : camp.creatures) {
        line << pieceFor(creature.id, faceOf(creature, side));
    }
    if (hand.removeOne(landed())) {
        line << landed();
    }
    m_hands[side].arrange(hand, m_backdrop.hands[side], glides);
    m_lines[side].arrange(line, m_backdrop.lines[side], glides);
}

/// Whoever is new to decks wonders why the other side starts with more.
void Table::paintSecondSeatNote(QPainter& painter) const {
    const State& start = m_model.playback().stateAt(0);
    const Camp& second = start.camps.ai;
    if (!start.hasDecks() || m_state.turn > 1) {
        return;
    }
    if (second.health - start.camps.player.health == kSecondSeatHealth && !start.hasEffects() &&
        m_lines.ai.pieces().isEmpty()) {
        m_backdrop.paintNote(
            painter, Side::Ai,
            tr("Moving first is an advantage, so whoever moves second starts with more cards and %1 more health.")
                .arg(kSecondSeatHealth));
    } else if (std::ranges::count(second.creatures, kSquire, &Creature::name) > 0 &&
               m_lines.player.pieces().isEmpty()) {
        m_backdrop.paintNote(
            painter, Side::Player,
            tr("Moving first is an advantage, so whoever moves second starts with more cards and a creature."));
    }
}

void Table::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_backdrop.paint(painter, m_state, m_view);
    paintSecondSeatNote(painter);
}

void Table::resizeEvent(QResizeEvent* /*event*/) {
    arrange(false);
    updatePointers();
}

void Table::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        arrange(false);
        updatePointers();
    }
}

void Table::wheelEvent(QWheelEvent* event) {
    m_wheelAngle += event->angleDelta().x() + event->angleDelta().y();
    const int notches = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    for (Row* row : rows()) {
        if (row->area().contains(event->position().toPoint())) {
            row->scrollBy(-notches);
        }
    }
}

} // namespace parlour::mlstone
