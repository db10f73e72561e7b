#include "records/hangman/record.h"

#include "language/common/literals.h"
#include "language/common/printable.h"

#include <QUrl>

#include <algorithm>
#include <map>

namespace parlour::hangman {
namespace {

constexpr QStringView kGuessMarks = u"*+"; // For Word and Revealed.

/// Whether a host may now claim to have had `riddle` in mind.
bool mayBecome(const Game& game, const std::u32string& riddle) {
    const Sight sight = game.sight();
    std::u32string known = riddle;
    std::erase(known, kHidden);
    const Alphabet& alphabet = game.alphabet();
    return riddle.size() == sight.pattern.size() && !alphabet.firstStranger(known) && alphabet.upper(known) == known &&
           !firstConflict(riddle, sight, alphabet) && !game.rulesOut(riddle);
}

} // namespace

bool State::operator==(const State& other) const {
    return game.riddle() == other.game.riddle() && game.sight() == other.game.sight() &&
           game.wrongWords() == other.game.wrongWords() && answers == other.answers && asked == other.asked;
}

Result<Game, QString> Rules::afterGuess(const Game& game, const Guess& guess) {
    const bool isWord = guess.kind == Guess::Kind::Word;
    if (guess.text.size() > (isWord ? kLongestRiddle : 1)) {
        return tr("That guess is too long.");
    }
    const auto next = isWord ? game.guessWord(guess.text) : game.play(guess.text);
    if (!next) {
        return tr("“%1” is not a letter here.").arg(printable(letterLabel(next.error().character)));
    }
    if (next->sight() != game.sight()) {
        return *next;
    }
    const std::u32string letters = game.alphabet().lettersOf(guess.text);
    if (letters.empty()) {
        return tr("That guess has no letter.");
    }
    return tr("You have tried %1 already.").arg(isWord ? toText(letters) : letterLabel(letters.front()));
}

Result<State, QString> Rules::apply(const State& state, const Move& move) {
    if (winner(state)) {
        return tr("The game is over.");
    }
    const bool needsAnswer = state.asked || state.answers == State::Answers::WithGuess;
    if (move.guess.has_value() == state.asked.has_value() || move.answer.empty() == needsAnswer) {
        return tr("That move does not fit this game.");
    }
    if (needsAnswer && !mayBecome(state.game, move.answer)) {
        return tr("That answer contradicts an earlier one.");
    }
    const Guess& guess = state.asked ? *state.asked : *move.guess;
    const auto game = afterGuess(needsAnswer ? state.game.withRiddle(move.answer) : state.game, guess);
    if (!game) {
        return game.error();
    }
    if (state.answers == State::Answers::FromHost && !state.asked) {
        return State{state.game, state.answers, guess, state.last};
    }
    return State{*game, state.answers, std::nullopt, guess};
}

std::optional<Winner> Rules::winner(const State& state) {
    if (state.game.evaluate() == Outcome::Pending) {
        return std::nullopt;
    }
    return winnerIn(state.game.isOver() ? kHost : kGuesser);
}

State Rules::viewOf(const State& state, int seat) {
    State view = state;
    if (seat == kGuesser) {
        view.game = state.game.withRiddle(state.game.sight().pattern);
        view.answers = state.answers == State::Answers::FromRiddle ? State::Answers::WithGuess : state.answers;
    }
    return view;
}

Record Rules::seenBy(const Record& record, int seat) {
    if (seat == kHost || record.header.winner) {
        return record;
    }
    Record seen(viewOf(record.start(), seat), record.header.seats, record.details);
    seen.header = record.header;
    seen.details.word.spelling.guessed.clear();
    seen.details.word.id.clear();
    seen.details.list.clear(); // It may be a path on this computer.
    std::map<NodeId, NodeId> places{{kRoot, kRoot}};
    for (const NodeId node : record.tree.inOrder()) {
        if (node != kRoot) {
            const State& state = record.tree.state(node);
            const Move move{record.tree.move(node).guess, state.asked ? U"" : state.game.sight().pattern};
            places[node] = seen.add(places[record.tree.parent(node)], move).value();
        }
    }
    seen.lineEnd = places[record.lineEnd];
    seen.current = places[record.current];
    return seen;
}

QString Rules::code(const Move& move) {
    QString code;
    if (move.guess) {
        code =
            move.guess->kind == Guess::Kind::Letter ? QString() : kGuessMarks[static_cast<int>(move.guess->kind) - 1];
        for (const char32_t character : move.guess->text) {
            const QString text = toText(character);
            code += QChar::isLetter(character) ? text : QString::fromLatin1(QUrl::toPercentEncoding(text));
        }
    }
    if (!move.answer.empty()) {
        std::u32string answer = move.answer;
        std::ranges::replace(answer, kHidden, U'_');
        code += u'=' + QString::fromLatin1(toText(answer).toUtf8().toBase64(QByteArray::OmitTrailingEquals));
    }
    return code;
}

std::optional<Move> Rules::moveOf(const QString& code) {
    Move move;
    if (const QString guess = code.section(u'=', 0, 0); !guess.isEmpty()) {
        const qsizetype mark = kGuessMarks.indexOf(guess.front());
        move.guess = Guess{static_cast<Guess::Kind>(mark + 1),
                           QUrl::fromPercentEncoding(guess.mid(mark < 0 ? 0 : 1).toUtf8()).toStdU32String()};
    }
    move.answer = QString::fromUtf8(QByteArray::fromBase64(code.section(u'=', 1).toLatin1())).toStdU32String();
    std::ranges::replace(move.answer, U'_', kHidden);
    return move.guess || !move.answer.empty() ? std::optional(move) : std::nullopt;
}

QString Rules::caption(const Record& record) {
    if (const QJsonObject& lesson = record.details.lesson; !lesson.isEmpty()) {
        QStringList scores = lesson["teams"].toVariant().toStringList();
        for (int team = 0; team < scores.size(); ++team) {
            scores[team] += u' ' + QString::number(lesson["totals"][team].toInt());
        }
        return scores.join(", ");
    }
    const Game& game = record.tree.state(record.tree.lineEnd()).game;
    const bool mayShow = record.header.winner && game.riddle().find(kHidden) == std::u32string::npos;
    const QString riddle = toText(mayShow ? game.riddle() : game.showRiddle());
    return record.details.word.topic.isEmpty() ? riddle : record.details.word.topic + ": " + riddle;
}

QString Rules::material(const Record& record, int /*seat*/) {
    const bool isFromList = record.details.mode == Mode::Solo || record.details.mode == Mode::Devious;
    return isFromList ? record.details.list : QString();
}

Result<Record, QString> Rules::meet(const std::array<QString, 2>& brought) {
    const auto parsed = read(brought[kHost]);
    if (!parsed || parsed->value.start().answers != State::Answers::FromRiddle) {
        return tr("No word was given that can be played.");
    }
    const Details& details = parsed->value.details;
    const Game& game = parsed->value.start().game;
    Word word{.spelling = {}, .clue = details.word.clue.left(kLongestClue)};
    if (game.alphabet().upper(toRiddle(details.word.spelling.guessed)) == game.riddle()) {
        word.spelling.guessed = details.word.spelling.guessed;
    }
    return recordOf(game, {.mode = Mode::Friend, .spec = details.spec, .word = word});
}

QStringList modeNames() {
    return {"solo", "friend", "devious", "computer"};
}

QStringList difficultyNames() {
    return {"any", "easy", "medium", "hard"};
}

QString hostLevel(const Details& details) {
    if (details.mode == Mode::Devious) {
        return u"devious"_s;
    }
    return details.level == ReadingLevel::Any ? difficultyNames().at(static_cast<int>(details.difficulty))
                                              : readingLevelNames().at(static_cast<int>(details.level)) + "-words";
}

Record recordOf(const Game& game, const Details& details, const Participant& person) {
    Seats seats{person,
                details.mode == Mode::Friend ? Participant::person() : Participant::computer(hostLevel(details))};
    if (details.mode == Mode::Computer) {
        seats = {Participant::computer(kGuesserLevel), person};
    }
    State start{game};
    if (details.mode == Mode::Devious || details.mode == Mode::Computer) {
        start.answers = State::Answers::FromHost;
    } else if (game.riddle().find(kHidden) != std::u32string::npos) {
        start.answers = State::Answers::WithGuess;
    }
    return Record(start, seats, details);
}

QString writtenAnswer(const Record& record) {
    const Word& word = record.details.word;
    std::u32string riddle = record.state().game.riddle();
    std::ranges::replace(riddle, kHidden, U'_');
    return word.spelling.guessed.isEmpty() ? toText(riddle) : word.written();
}

} // namespace parlour::hangman
