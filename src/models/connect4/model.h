#pragma once

#include "models/common/game_model.h"
#include "models/connect4/analyst.h"
#include "models/connect4/game.h"
#include "models/connect4/move_list_model.h"
#include "models/connect4/reviewer.h"
#include "models/connect4/trainer.h"

#include <variant>

namespace parlour::connect4 {

/// The game, and whatever is shown in its place for a while: an exercise, or a position being set up.
/// After every change it gives the search thread to whoever needs it most.
class Model : public GameModel {
    Q_OBJECT

public:
    enum class Mode { Game, Exercise, SetUp };

    /// The seed decides how the computer varies its play, and which puzzles come.
    explicit Model(quint64 seed);

    Mode mode() const;
    /// The moves that lead to the position shown.
    Line shownLine() const;
    Position position() const { return shownLine().end(); }
    /// Whether a person may drop a disc now.
    bool awaitsMove() const;
    bool isSearching() const { return m_searcher.isBusy(); }

    const Game& game() const { return m_game; }
    Analyst& analyst() { return m_analyst; }
    const Analyst& analyst() const { return m_analyst; }
    Reviewer& reviewer() { return m_reviewer; }
    const Reviewer& reviewer() const { return m_reviewer; }
    const Trainer& trainer() const { return m_trainer; }
    MoveListModel& moveList() { return m_moveList; }

    void startGame(const Position& start, const Players& players);
    void changePlayers(const Players& players);
    /// Does nothing unless a person may play this column now.
    void play(int column);
    void jumpTo(int count);
    /// Goes on with the game from the earlier move, or the retried move, that is shown.
    void playFromHere();

    void startPuzzle(int moves);
    /// Tries the last move shown again, if the review calls it a mistake.
    bool canRetry() const;
    void retry();
    /// In an exercise, goes back to before the person's last move.
    void takeBackAttempt() { m_trainer.takeBack(); }
    /// Leaves an exercise, or drops the position being set up.
    void returnToGame();
    /// Hides the hint and the best line if they are shown, and otherwise returns to the game.
    void dismiss();

    void beginSetUp();
    /// Takes out the disc in this cell, or else drops one of `colour` into its column.
    void toggleCell(Cell cell, Player colour);
    void setUpTurn(Player player);
    void clearSetUp();
    /// Starts a game from the position that was set up, unless that game would be over.
    void finishSetUp();

    QString gameId() const override { return u"connect4"_qs; }
    QString levelName(const QString& level) const override;
    QString saveText() const override;
    QString contentText() const override;
    bool canUndo() const override;
    bool canRedo() const override;
    bool canHint() const override;
    void undo() override;
    void redo() override;
    void requestHint() override;

protected:
    ReadResult<Opened> loadGame(const QString& text, const QString& path) override;
    QJsonObject resumeExtras() const override;
    void restoreResumeExtras(const QJsonObject& extras) override;

private:
    void refresh();
    std::optional<Analyst::Subject> subjectOfAnalysis() const;
    bool workOnComputerMove();
    void playInGame(int column);
    void replaceGame(Game game);
    void editSetUp(const Position& position);
    Players playersFor(const Position& position) const;

    Searcher m_searcher;
    Game m_game;
    std::optional<History<Position, std::monostate>> m_setUp;
    Analyst m_analyst{m_searcher};
    Reviewer m_reviewer{m_searcher};
    Trainer m_trainer{m_searcher};
    MoveListModel m_moveList;
};

} // namespace parlour::connect4
