#pragma once

#include "engine/common/history.h"
#include "models/common/game_model.h"

namespace parlour::test {

/// The smallest game, for testing what all games share: count up, and win at 3. Its file is the number; a number with
/// a plus sign is an imported form.
class CountingGame : public GameModel {
public:
    QString gameId() const override { return "counting"; }
    QString levelName(const QString& level) const override { return level.toUpper(); }
    QString saveText() const override { return QString::number(count()) + u'\n'; }
    bool canUndo() const override { return m_history.canUndo(); }
    bool canRedo() const override { return m_history.canRedo(); }
    bool canHint() const override { return count() < 3; }
    void undo() override;
    void redo() override;
    void requestHint() override;

    int count() const { return m_history.current(); }
    void step();
    void restart();

protected:
    ReadResult<Opened> loadGame(const QString& text, const QString& path) override;

private:
    History<int, int> m_history{0};
};

} // namespace parlour::test
