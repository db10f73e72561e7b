#include "models/hangman/activities/playing.h"

#include "models/hangman/model.h"
#include "models/hangman/wording.h"

namespace parlour::hangman {
namespace {

using Sign = Prompt::Sign;

Prompt ending(const QString& headline, const QString& detail, bool isWon) {
    return {headline, detail, isWon ? Sign::Trophy : Sign::Flag, isWon ? Prompt::Tone::Won : Prompt::Tone::Lost};
}

/// The words that the devious host held and left because a guess would have hit them.
QStringList wordsSlippedThrough(const Record& record) {
    QStringList words;
    std::u32string held = record.start().game.riddle();
    for (const NodeId node : record.tree.path(record.current)) {
        const Game& game = record.tree.state(node).game;
        const std::u32string before = std::exchange(held, game.riddle());
        const Sight sight = game.sight();
        if (before != held &&
            (game.rulesOut(before) || patternOf(before, sight.guessed, game.alphabet()) != sight.pattern)) {
            words << toText(before);
        }
    }
    return words;
}

} // namespace

/// Only a hint is news: the model tells of each move, and the window of a game's start and end.
Prompt Playing::prompt() const {
    if (m_model.match().isOver()) {
        return atTheEnd().silent();
    }
    if (!m_model.takesGuesses()) {
        return (m_model.question() ? whileAnswering() : whileWaiting()).silent();
    }
    const auto& hint = m_model.suggestion();
    if (!hint || !m_model.refusal().isEmpty()) {
        return whileGuessing().silent();
    }
    // How many words fit is not told: on a short list that would give the word away.
    return {.headline = tr("Try %1").arg(Wording::letter(hint->letter, m_model.game().alphabet())),
            .detail = tr("It is a good guess, but it may be wrong."),
            .offers = {{"actionReveal"}}};
}

Prompt Playing::whileGuessing() const {
    QString guesser = m_model.series() != nullptr ? m_model.series()->guesser() : QString();
    if (m_model.match().header().isBetweenPeople() && !m_model.isWithFriendElsewhere()) {
        guesser = m_model.seatName(kGuesser);
    }
    const QString headline = guesser.isEmpty() ? tr("Pick a letter") : tr("%1: pick a letter").arg(guesser);
    if (!m_model.refusal().isEmpty()) {
        return {headline, tr("%1 That cost nothing.").arg(m_model.refusal()), Sign::Info};
    }
    if (m_model.isLookingForHint()) {
        return {headline, tr("Looking for a good letter…"), Sign::Question};
    }
    if (m_model.match().state().last) {
        Prompt prompt = afterGuess(headline);
        if (m_model.series() != nullptr && !m_model.series()->guesser().isEmpty()) {
            // The headline names the next team, and the tick or cross was another's.
            prompt.sign = Sign::Question;
        }
        return prompt;
    }
    return {headline,
            m_model.details().isClueShown ? tr("Read the clue under the word.") : tr("Click it below, or type it."),
            Sign::Question};
}

Prompt Playing::lastGuess() const {
    const Game& game = m_model.game();
    const auto& last = m_model.match().state().last;
    if (!last) {
        return {{}, {}, Sign::Question};
    }
    if (last->kind == Guess::Kind::Word) {
        return {{}, tr("No, it is not %1.").arg(toText(last->text)), Sign::Wrong};
    }
    const char32_t guessed = game.alphabet().plain(last->text).front();
    const QString label = Wording::letter(guessed, game.alphabet());
    if (last->kind == Guess::Kind::Revealed) {
        return {{}, tr("Here is a letter for you: %1.").arg(label), Sign::Hint};
    }
    if (game.rightGuesses().starts_with(guessed)) {
        return {{}, tr("Yes, %1 is there.").arg(label) + reward(), Sign::Right};
    }
    return {{}, tr("No, there is no %1.").arg(label), Sign::Wrong};
}

Prompt Playing::afterGuess(const QString& headline) const {
    Prompt prompt = lastGuess();
    prompt.headline = headline;
    return prompt;
}

QString Playing::reward() const {
    const QString sentence = m_model.series() != nullptr ? m_model.series()->reward() : QString();
    return sentence.isEmpty() ? sentence : u' ' + sentence;
}

Prompt Playing::whileAnswering() const {
    Prompt prompt{tr("Does your word have %1?").arg(Wording::letter(*m_model.question(), m_model.game().alphabet())),
                  tr("If it does, mark each place with a click or Space, then choose Yes."), Sign::Question};
    if (!m_model.refusal().isEmpty()) {
        prompt.detail = m_model.refusal();
        prompt.sign = Sign::Info;
    } else if (m_model.isStumped() && m_model.canUndo()) {
        prompt.detail = tr("No known word fits your answers. If one was wrong, use Undo.");
        prompt.sign = Sign::Warning;
    }
    prompt.offers = {{"actionYes"}, {"actionNo"}};
    return prompt;
}

Prompt Playing::whileWaiting() const {
    const auto& match = m_model.match();
    const bool isGuesserHere = match.header().seats[kGuesser].isPerson();
    if (match.header().seats[match.seatToMove()].isHuman()) {
        return afterGuess(isGuesserHere ? tr("Waiting for the answer…")
                                        : tr("%1 is guessing").arg(m_model.seatName(kGuesser)));
    }
    if (isGuesserHere && match.awaitsSeat()) {
        // The devious host answers within moments, and the banner must not flicker.
        return afterGuess(tr("Pick a letter"));
    }
    if (m_model.game().availableLetters().empty()) {
        return {.headline = tr("The answers contradict each other"),
                .detail = tr("Every letter has been asked, but some places are empty."),
                .sign = Sign::Warning,
                .offers = {{"actionCheckWord"}}};
    }
    if (!match.awaitsSeat()) {
        return {tr("An earlier move"), tr("Redo goes on from here."), Sign::Info};
    }
    return {
        .headline = tr("The computer is thinking…"), .sign = Sign::Question, .offers = {{"actionYes"}, {"actionNo"}}};
}

QString Playing::answer() const {
    QString line = tr("The answer: %1").arg(writtenAnswer(m_model.record()));
    if (m_model.details().mode != Mode::Devious) {
        return line;
    }
    const QStringList left = wordsSlippedThrough(m_model.record());
    return line + u'\n' +
           (left.isEmpty() ? tr("No guess made it change its word.")
                           : tr("It slipped through %1.").arg(left.join(", ")));
}

Prompt Playing::atTheEnd() const {
    if (m_model.details().mode == Mode::Computer) {
        return endOfOwnWord();
    }
    Prompt prompt = ending(reward().isEmpty() ? tr("You found it!") : tr("Found!") + reward(), answer(), true);
    if (m_model.match().header().isBetweenPeople()) {
        prompt = endBetweenPeople();
    } else if (!m_model.game().isComplete()) {
        prompt = ending(m_model.match().isGivenUp() ? tr("Skipped") : tr("Not this time"), answer(), false);
    }
    prompt.offers = {{m_model.isWithFriendElsewhere() ? "actionNew" : "actionNext"}};
    return prompt;
}

Prompt Playing::endOfOwnWord() const {
    const std::u32string& told = m_model.checkedWord();
    Prompt prompt =
        ending(tr("You beat the computer!"),
               told.empty() ? tr("It could not find your word.") : tr("The answer: %1").arg(toText(told)), true);
    if (m_model.game().isComplete()) {
        prompt = ending(tr("The computer found it"), answer(), false);
    } else if (m_model.match().isGivenUp()) {
        prompt = ending(tr("You gave up"), {}, false);
    }
    prompt.offers = {{"actionNext"}};
    if (!m_model.game().isComplete()) {
        prompt.offers.push_back({"actionCheckWord"});
    }
    return prompt;
}

Prompt Playing::endBetweenPeople() const {
    const bool isFound = m_model.game().isComplete();
    const int winner = m_model.match().winner() == winnerIn(kGuesser) ? kGuesser : kHost;
    const bool isWinnerHere = m_model.match().header().seats[winner].isPerson();
    if (isWinnerHere && m_model.isWithFriendElsewhere()) {
        return ending(isFound ? tr("You found it!") : tr("You win this word"), answer(), true);
    }
    return ending((isFound ? tr("%1 found it!") : tr("%1 wins this word")).arg(m_model.seatName(winner)), answer(),
                  isWinnerHere);
}

} // namespace parlour::hangman
