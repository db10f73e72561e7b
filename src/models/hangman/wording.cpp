#include "models/hangman/wording.h"

#include "models/hangman/model.h"
#include "models/hangman/settings.h"

#include <algorithm>

namespace parlour::hangman {

QString Wording::chancesLeft(const Model& model) {
    if (model.match().isOver()) {
        return {};
    }
    const int spare = model.game().sight().missesLeft;
    if (drawsGallows()) {
        return spare == 0 ? tr("Last chance") : tr("%n miss(es) to spare", nullptr, spare);
    }
    return spare == 0 ? tr("Last balloon") : tr("%n balloon(s) left", nullptr, spare + 1);
}

QString Wording::progress(const Scoreboard& board) {
    return board.words > 0 ? tr("Word %1 of %2").arg(board.index + 1).arg(board.words) : QString();
}

QString Wording::topic(const Model& model) {
    switch (model.details().mode) {
    case Mode::Friend:
        if (model.isWithFriendElsewhere() && model.match().header().seats[kHost].isPerson()) {
            return tr("Your word");
        }
        return model.match().header().seats[kHost].name.isEmpty() ? tr("Your friend’s word")
                                                                  : tr("A word from %1").arg(model.seatName(kHost));
    case Mode::Devious:
        return tr("Devious: the word keeps changing");
    case Mode::Computer:
        return tr("Your word");
    case Mode::Solo:
        break;
    }
    return model.details().word.topic;
}

QString Wording::letter(char32_t letter, const Alphabet& alphabet) {
    return letterLabel(Preferences::get(kSmallLettersSetting) ? lowerCase(letter, alphabet) : letter);
}

QString Wording::difficultyName(Difficulty difficulty) {
    return QStringList{tr("Mixed"), tr("Easy"), tr("Medium"), tr("Hard")}.at(static_cast<int>(difficulty));
}

QList<std::pair<int, QString>> Wording::roundLengths() {
    QList<std::pair<int, QString>> named;
    for (const int length : {5, 10, 15, 20, 30}) {
        named.append({length, tr("A round of %n word(s)", nullptr, length)});
    }
    named.append({kLongestRound, tr("The whole list, up to %1").arg(kLongestRound)});
    return named;
}

QString Wording::readingLevelName(ReadingLevel level) {
    return QStringList{tr("All words"), tr("First words"), tr("Everyday words"), tr("Hard words")}.at(
        static_cast<int>(level));
}

QList<std::pair<QString, QString>> Wording::levels() {
    QList<std::pair<QString, QString>> named;
    for (const auto level : {ReadingLevel::First, ReadingLevel::Everyday, ReadingLevel::Hard}) {
        named.append({hostLevel({.level = level}), readingLevelName(level)});
    }
    for (const auto difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Any}) {
        named.append({hostLevel({.difficulty = difficulty}), difficultyName(difficulty)});
    }
    named.append({hostLevel({.mode = Mode::Devious}), tr("Devious")});
    named.append({kGuesserLevel, tr("Guesser")});
    return named;
}

QString Wording::levelName(const QString& level) {
    const auto named = levels();
    const auto found = std::ranges::find(named, level, &std::pair<QString, QString>::first);
    return found == named.end() ? level : found->second;
}

} // namespace parlour::hangman
