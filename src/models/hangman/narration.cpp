#include "models/hangman/narration.h"

#include "language/common/printable.h"
#include "models/hangman/model.h"
#include "models/hangman/wording.h"

#include <algorithm>

namespace parlour::hangman {
namespace {

QString sentences(QStringList parts) {
    parts.removeAll(QString());
    std::ranges::transform(parts, parts.begin(), asSentence);
    return parts.join(u' ');
}

QString progressOf(const Model& model) {
    return Wording::progress(model.scoreboard());
}

} // namespace

QString Narration::opening(const Model& model) {
    return sentences({progressOf(model), Wording::topic(model), shape(model), clue(model)});
}

QString Narration::move(const Model& model) {
    const State& now = model.match().state();
    const Prompt message = model.playing().prompt();
    if (model.question()) {
        // How to answer is told with the first question only.
        const bool needsDetail = !now.last || message.sign == Prompt::Sign::Warning;
        return sentences({message.headline, needsDetail ? message.detail : QString()});
    }
    if (now.asked || now.game.isComplete()) {
        return {};
    }
    const Prompt result = model.playing().lastGuess();
    const bool isMiss = result.sign == Prompt::Sign::Wrong;
    const QString outcome = isMiss ? Wording::chancesLeft(model) : riddle(model);
    const bool goesOn = !model.match().isOver();
    if (model.details().mode == Mode::Computer) {
        const bool isStuck = goesOn && now.game.availableLetters().empty();
        return isStuck ? sentences({outcome, message.headline, message.detail}) : sentences({outcome});
    }
    const bool hasTeams = model.series() != nullptr && !model.series()->guesser().isEmpty();
    return sentences({result.detail, outcome, goesOn && hasTeams ? message.headline : QString()});
}

QString Narration::clue(const Model& model) {
    const QString& text = model.details().word.clue;
    return model.showsClue() && !text.isEmpty() ? tr("Clue: %1").arg(text) : QString();
}

QString Narration::state(const Model& model) {
    if (!model.showsTable()) {
        return model.showsGame() ? sentences({score(model), model.series()->coverInWords()}) : QString();
    }
    const auto sides = model.scoreboard().sides;
    const QString found = sides.size() == 1 ? tr("Words found: %1").arg(sides.first().score) : QString();
    return sentences({word(model), misses(model), Wording::chancesLeft(model), Wording::topic(model), clue(model),
                      progressOf(model), score(model) + found});
}

QString Narration::riddle(const Model& model) {
    const std::u32string shown = model.shownRiddle();
    QStringList names;
    for (std::size_t place = 0; place < shown.size();) {
        const std::size_t blanks = std::min(shown.find_first_not_of(kHidden, place), shown.size()) - place;
        //: Letters in a row that are still hidden; always more than one.
        names << (blanks > 1 ? tr("%1 blanks").arg(blanks) : characterName(shown[place], model.game().alphabet()));
        place += std::max<std::size_t>(blanks, 1);
    }
    return names.join(", ");
}

QStringList Narration::places(const Model& model) {
    QStringList names;
    char32_t before = 0;
    for (const char32_t character : model.shownRiddle()) {
        const bool startsWord = std::exchange(before, character) == U' ';
        //: %1 is a position in the word, and %2 the letter there, or "blank".
        names << (startsWord ? tr("New word. Place %1: %2") : tr("Place %1: %2"))
                     .arg(QString::number(names.size() + 1), characterName(character, model.game().alphabet()));
    }
    return names;
}

/// A voice would pass over these, or only pause.
QString Narration::characterName(char32_t character, const Alphabet& alphabet) {
    switch (character) {
    case kHidden:
        //: A letter that is still hidden.
        return tr("blank");
    case U' ':
        //: The gap between two words.
        return tr("space");
    case U'-':
        return tr("hyphen");
    case U'\'':
    case U'’':
        return tr("apostrophe");
    case U',':
        return tr("comma");
    default:
        return Wording::letter(character, alphabet);
    }
}

QString Narration::word(const Model& model) {
    const Spelling& spelling = model.details().word.spelling;
    return tr("The word: %1").arg((spelling.before + riddle(model) + spelling.after).trimmed());
}

QString Narration::shape(const Model& model) {
    const std::u32string shown = model.shownRiddle();
    const Word& entry = model.details().word;
    const bool isPlain = shown.find_first_not_of(kHidden) == std::u32string::npos;
    return isPlain && entry.written() == entry.spelling.guessed
               ? tr("%n letter(s)", nullptr, static_cast<int>(shown.size()))
               : word(model);
}

QString Narration::misses(const Model& model) {
    const Game& game = model.game();
    QStringList wrong;
    for (const char32_t letter : game.wrongGuesses()) {
        wrong.prepend(Wording::letter(letter, game.alphabet()));
    }
    for (const std::u32string& guess : game.wrongWords()) {
        wrong << toText(guess);
    }
    return wrong.isEmpty() ? QString() : tr("Wrong guesses: %1").arg(wrong.join(", "));
}

QString Narration::score(const Model& model) {
    QStringList scores;
    for (const Scoreboard::Side& side : model.scoreboard().sides) {
        scores << side.name + u' ' + QString::number(side.score);
    }
    if (scores.size() < 2) {
        return {};
    }
    //: %1 is a list such as "Owls 7, Foxes 2".
    return sentences({tr("The score: %1").arg(scores.join(", "))});
}

} // namespace parlour::hangman
