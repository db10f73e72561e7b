#include "widgets/hangman/wording.h"

#include "models/hangman/model.h"
#include "widgets/common/icons.h"
#include "widgets/common/plain_text.h"

#include <algorithm>

namespace parlour::hangman {

Status Wording::status(const Model& model) {
    if (!model.isPending()) {
        return atTheEnd(model);
    }
    return model.round().mode == Mode::Computer ? whileAnswering(model) : whileGuessing(model);
}

Status Wording::whileGuessing(const Model& model) {
    const Game& game = model.game();
    const QString headline = tr("Pick a letter");
    const QIcon asking = themedIcon("help", &Theme::accent);
    if (const auto ignored = model.ignoredGuess()) {
        const QString text = game.sight().hasGuessed(*ignored) ? tr("You have tried %1 already. That cost nothing.")
                                                               : tr("“%1” is not a letter here. That cost nothing.");
        return {headline, text.arg(letterLabel(*ignored)), themedIcon("info", &Theme::accent)};
    }
    if (model.isThinking()) {
        return {headline, tr("Looking for a good letter…"), asking};
    }
    if (const auto& hint = model.suggestion()) {
        return {tr("Try %1").arg(letterLabel(hint->letter)), reason(*hint), themedIcon("hint", &Theme::warning)};
    }
    const auto last = model.lastGuess();
    if (!last) {
        return {headline, tr("Click it below, or type it."), asking};
    }
    if (game.rightGuesses().starts_with(*last)) {
        return {headline, tr("Yes, %1 is there.").arg(letterLabel(*last)), themedIcon("check", &Theme::good)};
    }
    return {headline, tr("No, there is no %1.").arg(letterLabel(*last)), themedIcon("close", &Theme::bad)};
}

QString Wording::reason(const Suggestion& suggestion) {
    const QString letter = letterLabel(suggestion.letter);
    if (suggestion.basis == Suggestion::Basis::Statistics) {
        return tr("No known word fits, but %1 is common in places like these.").arg(letter);
    }
    // Rounding must promise neither none nor all.
    const int rounded = qRound(100.0 * suggestion.hits / suggestion.fitting);
    const QString percent = QString::number(suggestion.hits == suggestion.fitting ? 100 : std::clamp(rounded, 1, 99));
    if (suggestion.fitting == 1) {
        return tr("%1 is in the only known word that still fits.").arg(letter);
    }
    const QString text = suggestion.basis == Suggestion::Basis::Riddle
                             ? tr("%1 is in %2% of the %3 words that still fit.")
                             : tr("%1 is in %2% of the %3 words that fit one part of the phrase.");
    return text.arg(letter, percent, QLocale().toString(suggestion.fitting));
}

Status Wording::whileAnswering(const Model& model) {
    const QIcon asking = themedIcon("help", &Theme::accent);
    const QIcon doubting = themedIcon("warning", &Theme::warning);
    if (model.isThinking()) {
        return {tr("The computer is thinking…"), {}, asking};
    }
    const auto& question = model.suggestion();
    if (!question) {
        return {tr("The answers contradict each other"), tr("Every letter has been asked, but some places are empty."),
                doubting};
    }
    const QString headline = tr("Does your word have %1?").arg(letterLabel(question->letter));
    if (question->basis == Suggestion::Basis::Statistics && model.canUndo()) {
        return {headline, tr("No known word fits your answers. If one was wrong, use Undo."), doubting};
    }
    return {headline, tr("Click every place where it stands, then answer."), asking};
}

Status Wording::atTheEnd(const Model& model) {
    const Game& game = model.game();
    const QIcon trophy = themedIcon("trophy", &Theme::good);
    const QIcon flag = themedIcon("flag", &Theme::bad);
    if (model.round().mode == Mode::Computer && game.isOver()) {
        return {tr("You beat the computer!"), tr("It could not find your word."), trophy, Status::Tone::Won};
    }
    const QString answer = tr("The answer: %1").arg(toText(game.riddle()));
    if (model.round().mode == Mode::Computer) {
        return {tr("The computer found it"), answer, flag, Status::Tone::Lost};
    }
    return game.isOver() ? Status{tr("Not this time"), answer, flag, Status::Tone::Lost}
                         : Status{tr("You found it!"), answer, trophy, Status::Tone::Won};
}

QString Wording::topic(const Model& model) {
    const Round& round = model.round();
    switch (round.mode) {
    case Mode::Friend:
        return tr("Your friend’s word");
    case Mode::Devious:
        return tr("Devious: the word keeps changing");
    case Mode::Computer:
        return tr("Your word");
    case Mode::Solo:
        break;
    }
    return round.difficulty == Difficulty::Any ? round.topic
                                               : round.topic + " · " + Model::difficultyName(round.difficulty);
}

QString Wording::rules() {
    return plainSection(
               tr("The game"),
               {tr("Find the hidden word, one letter at a time. A right letter shows wherever it stands. A wrong "
                   "one is a miss. Five misses are allowed and the sixth loses, unless you choose another number "
                   "under New Game.")}) +
           plainSection(
               tr("Letters"),
               {tr("Spaces, hyphens, digits and punctuation show from the start. A letter also finds its accented "
                   "forms, unless they have keys of their own. Repeating a letter costs nothing.")}) +
           plainSection(tr("Help"),
                        {tr("Show Clue tells you something about the word. Hint suggests the letter that gives "
                            "you the best chance of winning. It does not peek at the word.")}) +
           plainSection(
               tr("Other ways to play"),
               {tr("A friend can type a word for you. The computer can guess your word while you mark where its "
                   "letters stand. In a Devious game the computer keeps changing its word, but only to one that "
                   "fits all it has told you.")}) +
           plainSection(
               tr("Your own words"),
               {tr("Open, drop or paste a list with one word a line, or write one under Words. A clue may follow "
                   "each word after a tab. KHangMan’s lists work too.")});
}

} // namespace parlour::hangman
