#pragma once

#include "models/hangman/lists/word_source.h"
#include "models/hangman/openings.h"
#include "models/hangman/round.h"
#include "play/match.h"

namespace parlour::hangman {

/// What leads from one game to the next: words without end, a round, or two people who take turns to set the word.
class Course : public QObject {
    Q_OBJECT

public:
    Course(Match<Rules>& match, WordSource& source, std::uint64_t seed);

    /// A built-in word in the program's language.
    static Record firstGame(WordSource& source, std::uint64_t seed);

    /// The choices behind the game on the table.
    Setup setup() const;
    /// The game stays as it is until the list has been read. Openings has no objection to `setup`.
    void start(const Setup& setup);
    /// Goes on with a list that was just opened. A short one is played as a round. The notices follow the new game.
    void play(const SharedList& list, const QStringList& notices = {});
    /// Whether words are being picked from a long list.
    bool isDealing() const { return m_isDealing; }
    /// After a game: the next word, the summary after a round's last word, and another round after that.
    void next();

    /// Null unless the game on the table is part of a round.
    const Round* round() const;
    /// The same, but null also for a round without teams.
    const Round* teamRound() const;
    bool showsSummary() const { return m_showsSummary && round() != nullptr; }
    /// How many words are due, if a practice round was already over when it was resumed; else 0.
    int dueOnReturn() const { return m_dueOnReturn; }
    void playMissedAgain();

    /// While the table is covered and one of two people types a word: what makes a game of it.
    const std::optional<Openings>& awaitedSecret() const { return m_secret; }
    void cancelSecret();

    QJsonObject state() const;
    void restore(const QJsonObject& state);

signals:
    void changed();
    void notice(const QString& message);
    // Neither is sent on resuming.
    void secretAsked();
    void summaryShown();

private:
    void begin(const Setup& setup, const SharedList& list);
    void beginDevious(const Openings& openings, const SharedList& list);
    void beginPractice(const Openings& openings, const SharedList& list);
    void beginDealt(const Openings& openings, const SharedList& list);
    void beginRound(const Openings& openings, const QList<Word>& words, bool isDealt, const QString& listStamp);
    void nextInRound();
    using Revised = std::function<void(const Openings& openings, const QList<Word>& words)>;
    /// Hands on words of the round, at once unless they must be looked up in a file that has changed.
    void revise(const QList<Word>& words, bool substitutes, const Revised& receive);
    void putOnTable(const Openings& openings, const Word& word, bool isDealt);
    void open(const Record& game);
    void askFriend(const Openings& openings);
    Openings openings() const { return {setup(), m_match.record().details.spec}; }
    void leaveGame();
    void stopDealing();
    void noteFirstWord();
    void countEnd();
    void countDueWords();

    Match<Rules>& m_match;
    WordSource& m_source;
    Random m_random;
    std::optional<Round> m_round;
    bool m_showsSummary = false;
    int m_dueOnReturn = 0;
    /// A resumed game usually replaces firstGame(), so that word counts as dealt only once it is played.
    bool m_isFirstWordUnnoted = true;
    std::optional<Openings> m_secret;
    bool m_isDealing = false;
    QStringList m_notices; ///< For the game that is being dealt.
    Worker m_thread;
};

} // namespace parlour::hangman
