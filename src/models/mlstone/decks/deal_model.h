#pragma once

#include "engine/mlstone/state.h"

#include <QAbstractTableModel>

#include <functional>

namespace parlour::mlstone {

/// A deal being edited. The table shows the cards of one side at a time, one a row; a deck's top card comes first.
class DealModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Kind, Place, Cost, Attack, Health, Taunt, Charge, Shield, ColumnCount };
    enum Pile { InHand, OnTable, InDeck };
    /// Why a cell's value cannot stay; empty if it can.
    static constexpr int kProblemRole = Qt::UserRole;

    struct Row {
        Card card;
        Pile pile = InHand;

        bool operator==(const Row&) const = default;
    };

    struct EditedCamp {
        int health = kStartingHealth;
        bool draws = false;
        std::vector<Row> rows;

        bool operator==(const EditedCamp&) const = default;
    };

    struct Snapshot {
        PerSide<EditedCamp> camps;
        PerSide<Lore> lore;
        int turn = 1;

        bool operator==(const Snapshot&) const = default;
    };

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
    int heroHealth() const { return m_now.camps[m_side].health; }
    void setHeroHealth(int health);
    bool draws() const { return m_now.camps[m_side].draws; }
    void setDraws(bool draws);
    const Card& card(int row) const { return at(rows(), row).card; }
    Abilities abilities(int row) const;
    /// Adds a copy of the card in `row` after it, or a new card at the end if there is no such row. Gives its row.
    int addCard(int row);
    void removeCard(int row);

    int turn() const { return m_now.turn; }
    void setTurn(int turn);

    /// The first reason why the deal cannot be played; empty if it can.
    QString problem() const;
    State deal() const { return dealOf(m_now.camps); }
    /// The nearest deal that a file can hold, if there is one, for keeping one that is unfinished.
    std::optional<State> mended() const;

    const Snapshot& snapshot() const { return m_now; }
    /// Shows the side whose cards this changes.
    void restore(const Snapshot& snapshot);

signals:
    void edited();

private:
    State dealOf(const PerSide<EditedCamp>& camps) const;
    static EditedCamp editable(const Camp& camp);
    static QString problemWith(const Row& row, int column);
    std::vector<Row>& rows() { return m_now.camps[m_side].rows; }
    const std::vector<Row>& rows() const { return m_now.camps[m_side].rows; }
    QVariant editValue(const QModelIndex& index) const;

    bool setNumber(Row& row, int column, const QVariant& value);
    void rename(Card& card, const QString& name);
    bool isInUse(const std::string& name, Side side) const;
    void changeLore(const std::function<void(Lore&)>& change);
    void noteEdit();

    Snapshot m_now;
    bool m_sharesLore; ///< whether a name means the same on both sides, as it does unless two decks disagree
    PerSide<Hero> m_heroes;
    Side m_side = Side::Player;
};

} // namespace parlour::mlstone
