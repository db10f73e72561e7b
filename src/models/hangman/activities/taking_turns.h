#pragma once

#include "models/hangman/activities/series.h"

namespace parlour::hangman {

/// Two people at this computer take turns to set the word.
class TakingTurns : public Series {
    Q_OBJECT

public:
    static constexpr auto kKind = "turns";

    /// Null unless the game on the table is between two people here.
    static std::unique_ptr<Activity> make(Model& model, const QJsonObject& state = {});
    /// Seats for two people who have given no names. They are in nobody's statistics.
    static Seats guests();

    QString kind() const override { return kKind; }
    QJsonObject state() const override { return m_wins; }
    bool ownsGame() const override;
    void next() override;
    QString nextText() const override { return tr("Swap &Roles"); }
    Scoreboard scoreboard() const override;

private:
    TakingTurns(Model& model, const QJsonObject& state);

    /// The words that each has won, by name.
    QJsonObject m_wins;
};

/// The table is covered while one of two people types a word.
class SecretWord : public Activity {
    Q_OBJECT

public:
    explicit SecretWord(Openings openings) : m_openings(std::move(openings)) {}

    /// What makes a game of the word.
    const Openings& openings() const { return m_openings; }

    QString kind() const override { return "secret"; }
    Prompt prompt() const override;

private:
    Openings m_openings;
};

} // namespace parlour::hangman
