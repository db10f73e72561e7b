#pragma once

#include "models/connect4/board_activity.h"

namespace parlour::connect4 {

/// A position being set up, with undo.
class SetUp : public BoardActivity {
    Q_OBJECT

public:
    static constexpr auto kKind = "setUp";

    explicit SetUp(const Position& position) : m_steps{position} {}
    static std::unique_ptr<Activity> resume(const QJsonObject& state);

    const Position& position() const { return m_steps[m_step]; }
    /// The colour of the discs that are added.
    Player brush() const { return m_brush; }
    void setBrush(Player colour);
    /// Takes out the disc in this cell, or else drops one into its column.
    void toggle(Cell cell);
    void setTurn(Player player) { edit(position().withTurn(player)); }
    void clear();

    QString kind() const override { return kKind; }
    Line line() const override { return {position()}; }
    Prompt prompt() const override;
    QString objectionTo(Command command) const override {
        return command == Command::Save ? tr("Nothing was saved. Choose Play first, to make this position the game.")
                                        : BoardActivity::objectionTo(command);
    }
    Marks marks() const override { return {.names = true}; }
    bool awaitsMove() const override { return true; }
    void play(int column) override;
    bool canUndo() const override { return m_step > 0; }
    bool canRedo() const override { return m_step + 1 < m_steps.size(); }
    void undo() override;
    void redo() override;
    bool canHint() const override { return false; }
    QJsonObject state() const override;

private:
    void edit(const Position& next);

    std::vector<Position> m_steps;
    std::size_t m_step = 0;
    Player m_brush = Player::One;
};

} // namespace parlour::connect4
