#pragma once

#include "records/hangman/record.h"

#include <QJsonObject>

namespace parlour::hangman {

/// Words that are played one after another, by one person or by teams, and how each of them went.
struct Round {
    Q_DECLARE_TR_FUNCTIONS(parlour::hangman::Round)

public:
    enum class Ending { Found, Helped, Missed, Skipped };

    struct Played {
        Ending ending = Ending::Found;
        int misses = 0;
        QList<int> points; ///< For each team.

        bool wasFound() const { return ending == Ending::Found || ending == Ending::Helped; }
    };

    /// A team gets a point for each tile that its guess turns, and these for turning the last.
    static constexpr int kFinishingPoints = 3;

    QList<Word> words;
    QStringList teams = {}; ///< Empty for one person.
    bool isDealt = false;   ///< Its words count towards dealing their list through.
    int orderedLength = 0;  ///< For the next round like this one.
    QString listStamp = {}; ///< Of the list's file when the words were picked.
    QList<Played> played = {};
    int index = 0; ///< The word on the table.

    bool isWordOver() const { return played.size() > index; }
    bool isOver() const { return played.size() == words.size(); }
    /// Counts the word on the table, whose game has just ended.
    void finishWord(const Record& record);
    int foundCount() const;
    QList<Word> missedWords() const;

    /// The teams guess in turn, and each word is opened by the next of them. `record` is the game on the table.
    int teamToGuess(const Record& record) const;
    /// The team that made the latest guess, and what it got for that; nothing before the first and after a hint.
    std::optional<std::pair<int, int>> latestPoints(const Record& record) const;
    QList<int> totals(const Record& record) const;
    QStringList bestTeams(const Record& record) const;

    static QString endingName(Ending ending);
    /// A header, and a row for each word played.
    QList<QStringList> table() const;

    QJsonObject toJson() const;
    static std::optional<Round> fromJson(const QJsonObject& json);

private:
    QList<int> pointsIn(const Record& record) const;
};

} // namespace parlour::hangman
