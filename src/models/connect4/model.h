#pragma once

#include "models/common/game_model.h"
#include "models/connect4/coach/coaching.h"
#include "models/connect4/import/board_import_answers.h"
#include "models/connect4/last_choices.h"
#include "models/connect4/line_editor.h"
#include "models/connect4/move_list_model.h"
#include "models/connect4/narrator.h"
#include "models/connect4/playing.h"
#include "models/connect4/programs/program_shelf.h"

namespace parlour::connect4 {

/// The game, or the activity that is shown in its place for a while, and the coach who looks on.
/// After every change it gives the search thread to whoever needs it most.
class Model : public GameModel {
    Q_OBJECT

public:
    /// The seed decides how the computer varies its play, and which puzzles come.
    Model(Library& library, quint64 seed);

    BoardActivity& activity() const { return *uppermost<BoardActivity>(); }
    /// `marker` may add to the marks whenever they are asked for.
    void addMarker(std::function<void(Marks&)> marker) { m_markers.push_back(std::move(marker)); }

    /// The moves that lead to the position shown.
    Line shownLine() const { return activity().line(); }
    Position position() const { return shownLine().end(); }
    /// The activity's, with the coach's over them.
    Prompt standingPrompt() const;
    /// The same, with the reason for a refusal in its detail.
    Prompt prompt() const override;
    Marks marks() const;
    bool awaitsMove() const { return activity().awaitsMove(); }
    /// Plays the column, or has the prompt say why not.
    void play(int column);
    /// Hides the hint or the best line, or else leaves a visitor, or else puts the plan away.
    void dismiss();

    Searcher& searcher() { return m_searcher; }
    bool isSearching() const { return m_searcher.isBusy(); }
    Game& game() { return m_game; }
    const Game& game() const { return m_game; }
    /// The line of the game that is shown, up to its end.
    Line wholeLine() const { return m_playing.wholeLine(); }
    Coaching& coaching() { return m_coaching; }
    Analyst& analyst() { return m_coaching.analyst(); }
    const Analyst& analyst() const { return m_coaching.analyst(); }
    Reviewer& reviewer() { return m_coaching.reviewer(); }
    const Reviewer& reviewer() const { return m_coaching.reviewer(); }
    std::optional<Departure> departure() const { return m_playing.departure(); }
    /// Of the game, or of an exercise that is over.
    bool showsAnalysis() const;
    bool canAnalyse() const;
    void setShowsAnalysis(bool shown);
    LineEditor& lines() { return m_lines; }
    MoveListModel& moveList() { return m_moveList; }
    BoardImportAnswers& imports() { return m_imports; }
    ProgramShelf programs() const;

    void startGame(const Position& start, const Seats& seats);
    /// The same, as the choices for the next game too.
    void startChosenGame(const LastChoices& choices);
    /// The same start again; two people change colours, so that the other one begins. A game that is nobody's
    /// gets the players of the last new game.
    void playAgain();
    void playNextLevel();
    /// Starts a game from the position shown, unless that game would be over.
    void startFromHere();
    /// Starts a new game from a board file, with a note on its position.
    void startExample(const QString& board, const QString& note);

    /// Whether the game was opened or pasted without the names of its players.
    bool cameWithoutPlayers() const { return m_cameWithoutPlayers; }
    /// The person played this side of such a game.
    void claimSide(Player side);

    void goTo(NodeId node);
    /// These stay on the line shown.
    void jumpTo(int count);
    void step(int moves) { jumpTo(m_game.cursor() + moves); }
    /// Goes on with the game from the earlier move, or the retried move, that is shown.
    void playFromHere();
    /// Tries the last move shown again, if the review calls it an error.
    void retry();
    /// Adds best play in place of that error as a side line.
    void showBetterLine();

    /// Whether the plan, or the search for it, has something to say about the position shown.
    bool showsPlan() const;
    void practisePlan();

    LoadResult load(const QString& text, const QString& path) override;
    QString levelName(const QString& level) const override;
    QString stateInWords() const override { return m_narrator.state(); }
    bool canUndo() const override { return undoesEdit() || activity().canUndo(); }
    bool canRedo() const override { return activity().canRedo(); }
    bool canHint() const override { return activity().canHint(); }
    void undo() override;
    void redo() override;
    void requestHint() override;

signals:
    /// The last disc of the next change was played just now. Loading and looking back do not send it.
    void discDropped();

protected:
    void refresh() override;
    QJsonObject resumeExtras() const override { return m_coaching.state(); }
    void restoreResumeExtras(const QJsonObject& extras) override;

private:
    /// Why a click did nothing. It is said until the position changes.
    struct Refusal {
        Position position;
        QString reason;
    };

    std::optional<Analyst::Subject> subjectOfAnalysis() const;
    void refuse(const QString& reason);
    void noteMove(NodeId node);
    void noteVisitorsMove();
    void switchActivity();
    void forgetGame();
    bool undoesEdit() const { return showsGame() && m_lines.wasLast(); }
    std::unique_ptr<Seat<Rules>> makeSeat(const Participant& participant);

    Searcher m_searcher;
    /// Its prompts offer buttons that change it.
    mutable Coaching m_coaching{m_searcher};
    Computer m_computer{m_searcher};
    Game m_game;
    Playing m_playing{m_game, m_computer, m_coaching.reviewer(), profile()};
    LineEditor m_lines{m_game};
    Line m_visitorsLine;
    std::vector<std::function<void(Marks&)>> m_markers;
    std::optional<Refusal> m_refusal;
    bool m_cameWithoutPlayers = false;
    MoveListModel m_moveList;
    BoardImportAnswers m_imports{profile()};
    Narrator m_narrator{*this};
};

} // namespace parlour::connect4
