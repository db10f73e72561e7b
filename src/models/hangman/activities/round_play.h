#pragma once

#include "models/hangman/activities/series.h"
#include "models/hangman/lists/list_library.h"
#include "models/hangman/round.h"

namespace parlour::hangman {

/// A number of words with a score and a summary, for one person or for teams.
class RoundPlay : public Series {
    Q_OBJECT

public:
    static constexpr auto kKind = "round";
    static constexpr auto kTeamsKind = "teams";

    /// It deals its words once it leads.
    RoundPlay(Model& model, Setup setup);
    /// Goes on with the word that is on the table. Null if `state` is no round.
    static std::unique_ptr<Activity> resume(Model& model, const Setup& setup, const QJsonObject& state);

    /// Goes on with the teams' round that the game on the table holds, if it holds one.
    static std::unique_ptr<Activity> ofLesson(Model& model);

    /// Without words until they are dealt.
    const Round& round() const { return m_round; }
    void playMissedAgain();

    QString kind() const override { return m_setup.teams.isEmpty() ? kKind : kTeamsKind; }
    Prompt prompt() const override;
    QJsonObject state() const override;
    QString objectionTo(Command command) const override;
    QString questionBeforeEnd() const override;
    void next() override;
    QString nextText() const override;
    void complete(Setup& setup) const override;
    Scoreboard scoreboard() const override;
    QString guesser() const override;
    QString reward() const override;
    bool coversTable() const override { return m_showsSummary; }
    QString coverInWords() const override;

protected:
    void begin() override;

private:
    using Revised = std::function<void(const Openings& openings, const QList<Word>& words)>;

    bool restore(const QJsonObject& state);
    void dealRound();
    void open(const Openings& games, const QList<Word>& words, bool areDealt, const QString& listStamp);
    void nextWord();
    /// Hands on words of the round, at once unless they must be looked up in a file that has changed.
    void revise(const QList<Word>& words, bool substitutes, const Revised& receive);
    void countWord();
    void writeLesson();
    void dropEarlierGame();
    bool hasTeams() const { return !m_round.teams.isEmpty(); }
    Prompt summary() const;

    Setup m_setup;
    Round m_round;
    bool m_showsSummary = false;
    /// The teams' game before the one on the table. It stands for their lesson until that one has begun.
    QString m_earlierGame;
};

} // namespace parlour::hangman
