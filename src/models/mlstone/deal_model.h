#pragma once

#include "engine/common/random.h"
#include "engine/mlstone/decks.h"

#include <QAbstractTableModel>

namespace parlour::mlstone {

/// A deal being edited. The table shows the cards of one side at a time, one a row; a deck's top card comes first.
class DealModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Kind, Place, Cost, Attack, Health, Taunt, Charge, Shield, ColumnCount };
    enum Pile { InHand, OnTable, InDeck };
    /// Why a cell's value cannot stay; empty if it can.
    static constexpr int kProblemRole = Qt::UserRole;

    explicit DealModel(const State& deal);

    /// The words of a column whose edit value is a place in this list; empty for other columns.
    static QStringList choices(int column);
    static bool Abilities::* abilityIn(int column);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(rows()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Refuses what is never valid. What another edit could make valid is taken, and reported by problem().
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

    // These apply to the side that is shown.
    Side side() const { return m_side; }
    void showSide(Side side);
    int heroHealth() const { return m_camps[m_side].health; }
    void setHeroHealth(int health);
    bool draws() const { return m_camps[m_side].draws; }
    void setDraws(bool draws);
    const Card& card(int row) const { return at(rows(), row).card; }
    Abilities abilities(int row) const;
    /// Adds a copy of the card in `row` after it, or a new card at the end if there is no such row. Gives its row.
    int addCard(int row);
    void removeCard(int row);
    void useDeck(Deck deck, Random& random);
    /// Shuffles hand and deck together, and draws a hand of the same size.
    void shuffle(Random& random);
    /// The number of cards in hand and deck at each cost; the last also counts all dearer ones.
    QList<int> costCurve() const;

    int turn() const { return m_turn; }
    void setTurn(int turn);

    /// The first reason why the deal cannot be played; empty if it can.
    QString problem() const;
    State deal() const;

signals:
    void edited();

private:
    struct Row {
        Card card;
        Pile pile = InHand;
    };

    struct EditedCamp {
        int health = kStartingHealth;
        bool draws = false;
        std::vector<Row> rows;
    };

    static EditedCamp editable(const Camp& camp);
    static QString problemWith(const Row& row, int column);
    std::vector<Row>& rows() { return m_camps[m_side].rows; }
    const std::vector<Row>& rows() const { return m_camps[m_side].rows; }
    QVariant editValue(const QModelIndex& index) const;

    bool setNumber(Row& row, int column, const QVariant& value);
    void rename(Card& card, const QString& name);
    void noteEdit();

    PerSide<EditedCamp> m_camps;
    std::map<std::string, Abilities> m_abilities;
    int m_turn;
    Side m_side = Side::Player;
};

} // namespace parlour::mlstone
