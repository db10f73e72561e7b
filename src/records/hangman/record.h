#pragma once

#include "engine/hangman/dealer.h"
#include "engine/hangman/game.h"
#include "formats/hangman/word_list.h"
#include "language/hangman/alphabets.h"
#include "records/common/game_record.h"

#include <QJsonObject>

namespace parlour::hangman {

inline constexpr int kGuesser = 0;
inline constexpr int kHost = 1;
/// A list may hold clues of any length, but a saved game has a size limit.
inline constexpr int kLongestClue = 1000;

enum class Mode {
    Solo,     ///< A person guesses a riddle from a list.
    Friend,   ///< A person guesses what another typed.
    Devious,  ///< As Solo, but the riddle keeps changing.
    Computer, ///< The computer guesses, and a person answers.
};

struct Guess {
    enum class Kind { Letter, Word, Revealed };

    Kind kind = Kind::Letter;
    std::u32string text; ///< One character, or the letters of a word.

    bool operator==(const Guess&) const = default;
};

/// A guess, the host's answer to one, or both. An answer is the riddle as the host now has it, hidden places and all.
struct Move {
    std::optional<Guess> guess = {};
    std::u32string answer = {};

    bool operator==(const Move&) const = default;
};

struct State {
    /// Where the answer to a guess comes from.
    enum class Answers {
        FromRiddle,
        FromHost,  ///< It is the host's move.
        WithGuess, ///< The riddle is known only on another computer, which sends each guess back with its answer.
    };

    Game game;
    Answers answers = Answers::FromRiddle;
    std::optional<Guess> asked = {}; ///< The guess that the host must answer.
    std::optional<Guess> last = {};  ///< The latest one that was answered.

    bool operator==(const State& other) const;
};

/// A word of a list, as it is written there.
struct Word {
    Spelling spelling;
    QString clue = {};
    QString topic = {};
    QString id = {}; ///< In its list. Empty where that is its riddle.

    QString written() const { return spelling.before + spelling.guessed + spelling.after; }
};

/// What a game has besides its riddle and its moves.
struct Details {
    Mode mode = Mode::Solo;
    AlphabetSpec spec = {};
    QString list = {}; ///< A ListLibrary id: where the riddle came from, or else its language.
    Difficulty difficulty = Difficulty::Any;
    ReadingLevel level = ReadingLevel::Any;
    Word word = {}; ///< Without a spelling where the riddle is not fixed.
    bool isClueShown = false;
    /// The whole round so far, where teams play. So the latest word's game can stand for all of them.
    QJsonObject lesson = {};
};

struct Rules;
using Record = GameRecord<Rules>;

/// Hangman for the code that serves every game; see GameRecord.
struct Rules {
    Q_DECLARE_TR_FUNCTIONS(parlour::hangman::Rules)

public:
    using State = hangman::State;
    using Move = hangman::Move;
    using Details = hangman::Details;
    static constexpr auto kGame = "hangman";

    static Result<State, QString> apply(const State& state, const Move& move);
    static int seatToMove(const State& state) { return state.asked ? kHost : kGuesser; }
    static std::optional<Winner> winner(const State& state);
    static State viewOf(const State& state, int seat);
    static Record seenBy(const Record& record, int seat);
    static QString code(const Move& move);
    static std::optional<Move> moveOf(const QString& code);
    static ReadResult<Record> read(const QString& text);
    static QString write(const Record& record);
    static QString caption(const Record& record);
    static QString material(const Record& record, int seat);

    static constexpr int kInviterSeat = kHost;
    /// A game between two computers. The host brings a saved game, of which only the word and its clue are taken.
    static Result<Record, QString> meet(const std::array<QString, 2>& brought);

    /// The game after a guess, or a sentence on why that guess is none and costs nothing.
    static Result<Game, QString> afterGuess(const Game& game, const Guess& guess);
};

/// The stored names, in the order of their enumerations.
QStringList modeNames();
QStringList difficultyNames();

/// The level of the computer that sets the word.
QString hostLevel(const Details& details);
/// The level of the computer that guesses a person's word.
inline constexpr auto kGuesserLevel = "guesser";

/// A game before its first move. `person` plays against the computer, or in Mode::Friend guesses a friend's word.
Record recordOf(const Game& game, const Details& details, const Participant& person = {});

/// The riddle at the node shown, as it is written: "die Schule".
QString writtenAnswer(const Record& record);

} // namespace parlour::hangman
