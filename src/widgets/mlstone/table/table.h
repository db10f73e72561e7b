#pragma once

#include "engine/mlstone/events.h"
#include "widgets/mlstone/table/overlay.h"
#include "widgets/mlstone/table/piece.h"
#include "widgets/mlstone/table/row.h"
#include "widgets/mlstone/table/table_backdrop.h"

#include <QHash>
#include <QWidget>

class QPushButton;

namespace parlour::mlstone {

class Model;

/// Shows the model's step: a Piece for each hero, card and creature, which it follows from place to place.
/// TableInput turns clicks and keys into selections and actions.
class Table : public QWidget {
    Q_OBJECT

public:
    Table(Model& model, QWidget* parent);

    Piece* pieceAt(Target target) const { return m_pieces.value(idOf(m_state, target)); }
    Piece* cardAt(Side side, int index) const;
    Piece* powerOf(Side side) const { return m_pieces.value(powerId(side)); }
    Piece* ruleOf(Side side, int index) const { return m_pieces.value(ruleId(side, index)); }
    /// The pieces line by line from the top, with each hero before its creatures.
    QList<QList<Piece*>> lines() const;
    void reveal(const Piece* piece);
    QRect field() const { return m_backdrop.field; }
    QRect nearHand() const { return m_backdrop.hands[m_view.near]; }
    Overlay& overlay() const { return *m_overlay; }
    QPushButton& allAttackButton() const { return *m_allAttack; }
    QPushButton& endTurnButton() const { return *m_endTurn; }

    /// The legal ways in which the near side can use `piece` now.
    Turn usesOf(const Piece* piece) const;
    /// The one use of a piece that needs no aim.
    std::optional<Action> plainUse(const Piece* piece) const;
    /// Where the keyboard begins to aim the selected piece.
    Piece* likeliestTarget() const;
    /// Says why `piece` cannot be chosen, or cannot be the selected piece's target.
    void refuse(const Piece* piece);
    Piece* selected() const { return m_selected; }
    /// Asks for the piece's target. A creature card lands on the table meanwhile, unless it is being dragged.
    void select(Piece* piece, bool isDragged = false);
    /// Whether the selected piece is one that must be dropped before it asks for a target, or that needs none.
    bool awaitsDrop() const;
    /// The action of the selected piece on `target`, if that is legal.
    std::optional<Action> actionOn(const Piece* target) const;
    /// Aims the selected piece at `piece`, which previews the outcome, or else at a point.
    void aimAt(const Piece* piece, std::optional<QPoint> point = {});
    /// What the aim would do, or what to do with the selected piece. Empty if there is neither.
    QString aimInWords() const;

signals:
    /// Another piece is selected or aimed at.
    void selectionChanged();
    /// The near side's.
    void deckClicked();
    /// The pieces show the model's step again.
    void refreshed();
    void pieceAdded(parlour::mlstone::Piece* piece);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    static PieceId deckId(Side side) { return kNoPiece - (side == Side::Player ? 1 : 2); }
    static PieceId powerId(Side side) { return deckId(side) - 2; }
    static PieceId ruleId(Side side, int index) { return powerId(side) - 2 - (2 * index); }
    Piece* sourceOf(const Action& action) const;
    bool isCreatureCard(const Piece* piece) const;
    Piece* landed() const { return !m_isDragged && isCreatureCard(m_selected) ? m_selected : nullptr; }
    std::array<Row*, 4> rows() { return {&m_hands.player, &m_hands.ai, &m_lines.player, &m_lines.ai}; }
    std::optional<Action> untargetedUse(const Piece* piece) const;
    QString whyNot(const Piece* piece) const;
    void paintSecondSeatNote(QPainter& painter) const;
    Piece* pieceFor(PieceId id, Face face);
    void discard(Piece* piece);
    void clear();
    void refresh();
    void pointOut(const Action& action);
    void arrange(bool glides);
    void arrange(Side side, bool glides);
    void arrangeHero(Side side);
    Face faceOf(const Creature& creature, Side side);
    void updateLights();
    Piece::Cue cueOf(const Piece* piece) const;
    std::optional<Action> attemptOn(const Piece* target) const;
    void updateEndTurn();
    void updatePointers();
    QRegion captions() const;
    Overlay::Arrow arrowFor(const Action& action) const;
    QList<Overlay::Label> labelsFor(const std::vector<Event>& events) const;
    void animate(const Action& action);

    Model& m_model;
    State m_state; ///< what the pieces show; the model is one step ahead when it reports an action
    Viewpoint m_view;
    TableBackdrop m_backdrop;
    QHash<PieceId, Piece*> m_pieces;
    PerSide<Row> m_hands{{*this, Row::Kind::Hand}, {*this, Row::Kind::Hand}};
    PerSide<Row> m_lines{{*this, Row::Kind::Creatures}, {*this, Row::Kind::Creatures}};
    QHash<PieceId, Card> m_printed;
    QPushButton* m_allAttack;
    QPushButton* m_endTurn;
    Overlay* m_overlay;
    Piece* m_selected = nullptr;
    bool m_isDragged = false;
    std::optional<Action> m_aimed;
    std::optional<QPoint> m_aimPoint;
    int m_wheelAngle = 0;
};

} // namespace parlour::mlstone
