#include "models/hangman/round.h"

#include "models/hangman/setup.h"

#include <QJsonArray>

#include <algorithm>
#include <functional>

namespace parlour::hangman {
namespace {

/// The points of each guess up to the node shown. A letter that a hint revealed is nobody's guess.
QList<int> pointsByGuess(const Record& record) {
    const auto hiddenAt = [&](NodeId node) {
        return static_cast<int>(std::ranges::count(record.tree.state(node).game.sight().pattern, kHidden));
    };
    QList<int> points;
    for (const NodeId node : record.tree.path(record.current)) {
        if (const auto& guess = record.tree.state(node).last; guess && guess->kind != Guess::Kind::Revealed) {
            const int left = hiddenAt(node);
            points << hiddenAt(record.tree.parent(node)) - left + (left == 0 ? Round::kFinishingPoints : 0);
        }
    }
    return points;
}

Round::Ending endingOf(const Record& record) {
    if (record.header.winner == winnerIn(kGuesser)) {
        return record.header.assisted ? Round::Ending::Helped : Round::Ending::Found;
    }
    return record.givenUpAt ? Round::Ending::Skipped : Round::Ending::Missed;
}

} // namespace

void Round::finishWord(const Record& record) {
    played.append({endingOf(record), record.state().game.misses(), pointsIn(record)});
}

int Round::foundCount() const {
    return static_cast<int>(std::ranges::count_if(played, &Played::wasFound));
}

QList<Word> Round::missedWords() const {
    QList<Word> missed;
    for (int place = 0; place < played.size(); ++place) {
        if (!played[place].wasFound()) {
            missed << words[place];
        }
    }
    return missed;
}

int Round::teamToGuess(const Record& record) const {
    return static_cast<int>((index + pointsByGuess(record).size()) % teams.size());
}

std::optional<std::pair<int, int>> Round::latestPoints(const Record& record) const {
    const auto& guess = record.state().last;
    if (teams.isEmpty() || !guess || guess->kind == Guess::Kind::Revealed) {
        return std::nullopt;
    }
    const QList<int> points = pointsByGuess(record);
    return std::pair(static_cast<int>((index + points.size() - 1) % teams.size()), points.last());
}

QList<int> Round::pointsIn(const Record& record) const {
    QList<int> byTeam(teams.size());
    const QList<int> points = teams.isEmpty() ? QList<int>() : pointsByGuess(record);
    for (int turn = 0; turn < points.size(); ++turn) {
        byTeam[(index + turn) % teams.size()] += points[turn];
    }
    return byTeam;
}

QList<int> Round::totals(const Record& record) const {
    QList<int> sums = isWordOver() ? QList<int>(teams.size()) : pointsIn(record);
    for (const Played& word : played) {
        std::ranges::transform(sums, word.points, sums.begin(), std::plus());
    }
    return sums;
}

QStringList Round::bestTeams(const Record& record) const {
    const QList<int> sums = totals(record);
    QStringList best;
    for (int team = 0; team < sums.size(); ++team) {
        if (sums[team] == std::ranges::max(sums)) {
            best << teams[team];
        }
    }
    return best;
}

QString Round::endingName(Ending ending) {
    return QStringList{tr("Found"), tr("Found with help"), tr("Missed"), tr("Skipped")}.at(static_cast<int>(ending));
}

QList<QStringList> Round::table() const {
    QList<QStringList> rows{QStringList{tr("Word"), tr("Clue"), tr("Result"), tr("Misses")} + teams};
    for (int place = 0; place < played.size(); ++place) {
        rows << QStringList{words[place].written(), words[place].clue, endingName(played[place].ending),
                            QString::number(played[place].misses)};
        for (const int points : played[place].points) {
            rows.last() << QString::number(points);
        }
    }
    return rows;
}

QJsonObject Round::toJson() const {
    QJsonArray texts;
    for (const auto& [spelling, clue, topic, id] : words) {
        texts << QJsonArray{spelling.before, spelling.guessed, spelling.after, clue, topic, id};
    }
    QJsonArray results;
    for (const Played& word : played) {
        QJsonArray numbers{static_cast<int>(word.ending), word.misses};
        for (const int points : word.points) {
            numbers << points;
        }
        results << numbers;
    }
    return {{"words", texts},    {"played", results},       {"teams", QJsonArray::fromStringList(teams)},
            {"index", index},    {"length", orderedLength}, {"dealt", isDealt},
            {"stamp", listStamp}};
}

std::optional<Round> Round::fromJson(const QJsonObject& json) {
    Round round{.words = {},
                .teams = json["teams"].toVariant().toStringList(),
                .isDealt = json["dealt"].toBool(),
                .orderedLength = json["length"].toInt(),
                .listStamp = json["stamp"].toString(),
                .index = json["index"].toInt()};
    for (const auto& word : json["words"].toArray()) {
        const QStringList texts = word.toVariant().toStringList();
        round.words.append(
            {{texts.value(0), texts.value(1), texts.value(2)}, texts.value(3), texts.value(4), texts.value(5)});
    }
    for (const auto& word : json["played"].toArray()) {
        const QJsonArray numbers = word.toArray();
        const int ending = std::clamp(numbers.at(0).toInt(), 0, static_cast<int>(Ending::Skipped));
        round.played.append({static_cast<Ending>(ending), numbers.at(1).toInt(), {}});
        for (int team = 0; team < round.teams.size(); ++team) {
            round.played.last().points << std::clamp(numbers.at(2 + team).toInt(), 0,
                                                     kLongestRiddle + kFinishingPoints);
        }
    }
    const bool fits = round.teams.size() <= kMostTeams && round.words.size() <= kLongestRound && round.index >= 0 &&
                      round.index < round.words.size() &&
                      (round.played.size() == round.index || round.played.size() == round.index + 1);
    return fits ? std::optional(round) : std::nullopt;
}

} // namespace parlour::hangman
