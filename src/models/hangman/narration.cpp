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

bool hasTeams(const Model& model) {
    return model.course().teamRound() != nullptr;
}

QString progressOf(const Model& model) {
    const Round* round = model.course().round();
    return round != nullptr ? Wording::progress(*round) : QString();
}

} // namespace

QString Narration::status(const Model& model) {
    const Wording::Message message = Wording::status(model);
    return sentences({message.headline, message.detail});
}

QString Narration::opening(const Model& model) {
    return sentences({progressOf(model), Wording::topic(model), shape(model), clue(model)});
}

QString Narration::move(const Model& model) {
    const State& now = model.match().state();
    if (model.question()) {
        // How to answer is told with the first question only.
        const Wording::Message message = Wording::status(model);
        const bool needsDetail = !now.last || message.mood == Wording::Message::Mood::Doubting;
        return sentences({message.headline, needsDetail ? message.detail : QString()});
    }
    if (now.asked || now.game.isComplete()) {
        return {};
    }
    const Wording::Message result = Wording::lastGuess(model);
    const bool isMiss = result.mood == Wording::Message::Mood::Miss;
    const QString outcome = isMiss ? Wording::chancesLeft(model) : riddle(model);
    const bool goesOn = !model.match().isOver();
    if (model.details().mode == Mode::Computer) {
        return sentences({outcome, goesOn && now.game.availableLetters().empty() ? status(model) : QString()});
    }
    return sentences({result.detail, outcome, goesOn && hasTeams(model) ? Wording::status(model).headline : QString()});
}

QString Narration::clue(const Model& model) {
    const QString& text = model.details().word.clue;
    return model.showsClue() && !text.isEmpty() ? tr("Clue: %1").arg(text) : QString();
}

QString Narration::state(const Model& model) {
    if (model.course().awaitedSecret()) {
        return {};
    }
    if (model.course().showsSummary()) {
        QStringList missed;
        for (const Word& entry : model.course().round()->missedWords()) {
            missed << entry.written();
        }
        return sentences({score(model), missed.isEmpty() ? QString() : tr("Missed words: %1").arg(missed.join(", "))});
    }
    const Round* round = model.course().round();
    const QString found = round != nullptr ? tr("Words found: %1").arg(round->foundCount()) : QString();
    return sentences({word(model), misses(model), Wording::chancesLeft(model), Wording::topic(model), clue(model),
                      progressOf(model), hasTeams(model) ? score(model) : found});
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
    const Round* round = model.course().teamRound();
    if (round == nullptr) {
        return {};
    }
    const QList<int> totals = round->totals(model.record());
    QStringList scores;
    for (int team = 0; team < totals.size(); ++team) {
        scores << round->teams[team] + u' ' + QString::number(totals[team]);
    }
    //: %1 is a list such as "Owls 7, Foxes 2".
    return sentences({tr("The score: %1").arg(scores.join(", "))});
}

} // namespace parlour::hangman
