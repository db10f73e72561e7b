#pragma once

#include "models/common/game_model.h"
#include "models/common/voice.h"
#include "models/hangman/activities/playing.h"
#include "models/hangman/activities/series.h"
#include "models/hangman/adviser.h"
#include "models/hangman/supply.h"
#include "play/match.h"

#include <set>

namespace parlour::hangman {

/// The game on the table, in any mode, with its hints.
class Model : public GameModel {
    Q_OBJECT

public:
    /// Starts with a built-in riddle in the program's language.
    Model(Library& library, std::uint64_t seed);
    ~Model() override;

    Match<Rules>& match() { return m_match; }
    const Match<Rules>& match() const { return m_match; }
    Supply& supply() { return m_supply; }
    Voice& voice() { return m_voice; }
    bool isReadingList() const { return m_supply.isBusy(); }
    const Playing& playing() const { return m_playing; }
    /// Null unless one leads.
    Series* series() const { return uppermost<Series>(); }
    Scoreboard scoreboard() const { return series() != nullptr ? series()->scoreboard() : Scoreboard(); }
    /// The choices behind the game on the table.
    Setup setup() const;
    /// Goes on from a word that is over, to the next or to whatever the series has.
    void next();
    bool canGoOn() const;

    const Record& record() const { return m_match.record(); }
    const Details& details() const { return record().details; }
    const Game& game() const { return m_match.state().game; }
    /// The riddle as its tiles show it: with the marked places, and after the end with all that anyone has told.
    std::u32string shownRiddle() const;
    /// False while a summary or the question for a secret word covers the table.
    bool showsTable() const { return showsGame() && (series() == nullptr || !series()->coversTable()); }
    bool isWithFriendElsewhere() const { return m_match.header().has(Participant::Kind::Remote); }
    /// Whether a person here may guess now.
    bool takesGuesses() const { return showsTable() && m_match.awaitsPerson() && m_match.seatToMove() == kGuesser; }
    /// The same, or the host is about to hand the turn back.
    bool isOpenToGuesses() const { return takesGuesses() || awaitsHost(); }
    QString whyNoGuess() const;

    /// Guesses each character. Those that come before the host has answered the last wait for their turn.
    void guess(const QString& text);
    /// False if it was refused.
    bool guessWord(const QString& word);
    /// Why the latest guess or answer was not taken; empty if it was.
    const QString& refusal() const { return m_refusal; }
    /// Ends the game as lost, which shows the word.
    bool canSkip() const { return takesGuesses() && !m_match.header().winner && !m_match.header().isBetweenPeople(); }
    void skip();

    // Help comes in three steps: the clue, a likely letter, and a letter of the word.
    bool showsClue() const;
    bool canShowClue() const { return takesGuesses() && !details().word.clue.isEmpty() && !showsClue(); }
    void showClue();
    void suggestLetter();
    void revealLetter();
    const std::optional<Suggestion>& suggestion() const { return m_suggestion; }
    bool isLookingForHint() const { return m_isLookingForHint; }

    /// In Mode::Computer: the letter asked about, and the places marked as holding it.
    std::optional<char32_t> question() const;
    /// Whether the computer knows no word that fits the answers.
    bool isStumped() const { return m_adviser.wasStumpedBy(game().sight()); }
    bool canMark(int place) const;
    const std::set<int>& marks() const { return m_marks; }
    void toggleMark(int place);
    void answer(bool hasLetter);
    /// Holds the person's word against their answers, and says how that went.
    QString checkWord(const QString& word);
    /// That word in upper case, if it is as long as the riddle; else empty.
    const std::u32string& checkedWord() const { return m_checkedWord; }

    LoadResult load(const QString& text, const QString& path) override;
    Prompt prompt() const override;
    QString levelName(const QString& level) const override;
    QString stateInWords() const override;
    bool canUndo() const override { return showsTable() && m_match.canUndo(); }
    bool canRedo() const override { return showsTable() && m_match.canRedo(); }
    void undo() override;
    void redo() override;
    bool canHint() const override;
    /// Gives the next step of help.
    void requestHint() override;

protected:
    void refresh() override;

private:
    void forgetNode();
    bool play(const Move& move);
    void refuse(const QString& why);
    /// The devious computer, or a friend elsewhere, has a guess to answer.
    bool awaitsHost() const;
    void guessTypedLetters();
    void addWays();
    void setUpNarration();
    void announce(const QString& words);
    void tellOfMove();

    Random m_random;
    Supply m_supply;
    Voice m_voice;
    Adviser m_adviser{m_supply.source()};
    Match<Rules> m_match;
    Playing m_playing{*this};
    std::u32string m_typed; ///< Not yet guessed.
    bool m_isLoading = false;

    /// The node that all below is about.
    NodeId m_node = kRoot;
    /// A guest's guess is a move only once the inviting computer has sent it back.
    bool m_hasSentGuess = false;
    QString m_refusal;
    std::optional<Suggestion> m_suggestion;
    bool m_isLookingForHint = false;
    std::set<int> m_marks;
    std::u32string m_checkedWord;
};

} // namespace parlour::hangman
