#include "cli/hangman/terminal_game.h"

#include "engine/hangman/guesser.h"
#include "language/common/literals.h"
#include "language/common/printable.h"
#include "language/hangman/alphabets.h"

namespace parlour::hangman {
namespace {

constexpr QStringView kGameOver = u"Game Over.  Try again.";

void show(const Game& game, Console& console) {
    QStringList spaced;
    for (const char32_t character : game.showRiddle()) {
        spaced << toText(character);
    }
    QStringList missed{toText(std::u32string(game.wrongGuesses().rbegin(), game.wrongGuesses().rend()))};
    for (const std::u32string& word : game.wrongWords()) {
        missed.insert(1, toText(word));
    }
    missed.removeAll(QString());
    console.print("\n  " + spaced.join(u' ') + '\n');
    console.print(u"Missed: %1 (%2 more allowed)"_s.arg(missed.isEmpty() ? u"none"_s : missed.join(", "),
                                                        QString::number(game.sight().missesLeft)));
}

void submit(Match<Rules>& match, const Guess& guess, Console& console) {
    const Alphabet& alphabet = match.state().game.alphabet();
    if (const auto stranger = alphabet.firstStranger(guess.text);
        stranger || (guess.kind == Guess::Kind::Letter && !alphabet.isValidLetter(guess.text.front()))) {
        console.notice(strangerMessage(stranger.value_or(guess.text.front())));
    } else if (guess.kind == Guess::Kind::Letter &&
               match.state().game.sight().hasGuessed(alphabet.plain(guess.text).front())) {
        console.print(u"You have tried %1 already."_s.arg(toText(alphabet.upper(guess.text))));
    } else if (const auto refusal = match.play({Guess{guess.kind, alphabet.lettersOf(guess.text)}})) {
        console.print(*refusal);
    }
}

void giveHint(Match<Rules>& match, const Lexicon& lexicon, Console& console) {
    if (!match.allowsHelp()) {
        console.print("There are no hints in this game.");
        return;
    }
    match.markAssisted();
    const Game& game = match.state().game;
    console.print(u"Try %1."_s.arg(toText(suggest(lexicon, game.sight(), game.alphabet()).value().letter)));
}

/// False when the person leaves.
bool takeTurn(Match<Rules>& match, const Lexicon& lexicon, Console& console) {
    show(match.state().game, console);
    console.write("Your guess: ");
    const QString line = console.readLine().value_or("/quit").simplified();
    const QString clue = match.record().details.word.clue;
    if (line == u"/quit") {
        return false;
    }
    if (line == u"/clue") {
        console.print(clue.isEmpty() ? u"This riddle has no clue."_s : "Clue: " + clue);
        if (!clue.isEmpty()) {
            match.markAssisted();
        }
    } else if (line == u"/hint") {
        giveHint(match, lexicon, console);
    } else if (line == u"/give up") {
        match.giveUp(kGuesser);
    } else if (line.section(u' ', 0, 0) == u"/word") {
        submit(match, {Guess::Kind::Word, toRiddle(line.section(u' ', 1))}, console);
    } else {
        for (const char32_t character : toRiddle(line)) {
            if (!match.isOver() && character != U' ') {
                submit(match, {Guess::Kind::Letter, {character}}, console);
            }
        }
    }
    return true;
}

} // namespace

QString resultMessage(const Game& game) {
    if (game.evaluate() == Outcome::Pending) {
        return "The game is pending.  The current state is: " + toText(game.showState());
    }
    return game.isOver() ? kGameOver.toString() : "Congratulations! The solutions was: " + toText(game.riddle());
}

QString strangerMessage(char32_t character) {
    return u"\"%1\" (U+%2) is not in the alphabet."_s.arg(
        printable(toText(character)), QString::number(character, 16).toUpper().rightJustified(4, u'0'));
}

ExitStatus playOnTerminal(Match<Rules>& match, const Lexicon& lexicon, Console& console) {
    console.print(u"Type a letter and Enter. Type /hint for a letter%1 or /quit to stop."_s.arg(
        match.record().details.word.clue.isEmpty() ? "" : ", /clue for a clue"));
    const ExitStatus status = playMatchOnTerminal(match, console, [&] { return takeTurn(match, lexicon, console); });
    const Game& game = match.state().game;
    console.print(match.isOver() && !game.isComplete() ? "\nThe answer was: " + toText(game.riddle()) : QString());
    console.print(match.isGivenUp() ? kGameOver.toString() : resultMessage(game));
    return status;
}

ExitStatus playFriendOnTerminal(Match<Rules>& match, const MatchRunner& run, Console& console) {
    const QObject listener;
    QObject::connect(&match, &MatchBase::moved, &listener, [&](NodeId node) {
        if (match.header().solePerson() == kHost) {
            show(match.tree().state(node).game, console);
        }
    });
    const ExitStatus status = run(match, console, [&] { return takeTurn(match, {}, console); });
    if (match.isOver()) {
        console.print("\nThe answer was: " + writtenAnswer(match.record()));
        console.print(match.winner() == winnerIn(match.header().solePerson().value_or(0)) ? "You win."
                                                                                          : "Your friend wins.");
    }
    return status;
}

} // namespace parlour::hangman
