#pragma once

#include "models/common/game_model.h"
#include "models/common/search_thread.h"
#include "models/hangman/rounds.h"
#include "models/hangman/vocabulary.h"

#include <set>

namespace parlour::hangman {

/// A game of Hangman in any mode, with its word list and its hints.
class Model : public GameModel {
    Q_OBJECT

public:
    /// Starts with a built-in riddle in the program's language.
    explicit Model(std::uint64_t seed);

    const Round& round() const { return *m_round; }
    const Game& game() const { return m_round->history.current(); }
    bool isPending() const { return game().evaluate() == Outcome::Pending; }
    /// Whether a person may guess now.
    bool takesGuesses() const { return isPending() && round().mode != Mode::Computer; }
    std::optional<char32_t> lastGuess() const;

    /// The choices behind this game, without its riddle.
    Setup setup() const;
    /// After a failure the game is as it was.
    [[nodiscard]] std::optional<Problem> start(const Setup& setup);
    /// Another riddle from the same list, or from the built-in ones if that has gone.
    void nextRiddle();

    /// Guesses each character. One that is no letter, or was tried before, costs nothing.
    void guess(const QString& text);
    /// The character that the latest guess() passed over.
    std::optional<char32_t> ignoredGuess() const { return m_ignored; }
    bool canShowClue() const { return isPending() && !round().clue.isEmpty() && !round().isClueShown; }
    void showClue();

    /// The hint or, in Mode::Computer, the letter that the computer asks about.
    const std::optional<Suggestion>& suggestion() const { return m_suggestion; }
    bool isThinking() const { return m_isThinking; }

    /// In Mode::Computer: the places marked as holding the letter asked about, and the answer that they make.
    bool canMark(int place) const;
    const std::set<int>& marks() const { return m_marks; }
    void toggleMark(int place);
    void answer();

    QString gameId() const override { return "hangman"; }
    QString levelName(const QString& level) const override;
    static QString difficultyName(Difficulty difficulty);
    qint64 maxFileBytes() const override { return kMaxListBytes; }
    QString saveText() const override { return writeSavedGame(*m_round); }

    bool canUndo() const override { return round().history.canUndo(); }
    bool canRedo() const override { return round().history.canRedo(); }
    bool canHint() const override { return takesGuesses(); }
    void undo() override;
    void redo() override;
    void requestHint() override;

protected:
    ReadResult<Opened> loadGame(const QString& text, const QString& path) override;

private:
    ReadResult<Opened> openList(const QString& text, const QString& path);
    std::optional<Problem> startWith(const Setup& setup, const SharedList& list);
    /// Loaded on first need; null if the round's list has gone.
    SharedList currentList();
    void play(char32_t letter, const Game& before);
    void assist();
    void think();
    void positionChanged();

    Random m_random;
    std::optional<Round> m_round;
    SharedList m_list;
    std::optional<char32_t> m_ignored;
    std::optional<Suggestion> m_suggestion;
    bool m_isThinking = false;
    std::set<int> m_marks;
    Vocabulary m_vocabulary;
    SearchThread m_search;
};

} // namespace parlour::hangman
