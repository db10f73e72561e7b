#include "models/hangman/activities/round_play.h"

#include "library/profile.h"
#include "models/hangman/dealing.h"
#include "models/hangman/model.h"

#include <QJsonArray>

#include <algorithm>

namespace parlour::hangman {

RoundPlay::RoundPlay(Model& model, Setup setup) : Series(model), m_setup(std::move(setup)) {
    connect(&model.match(), &MatchBase::ended, this, &RoundPlay::countWord);
    connect(&model.match(), &MatchBase::changed, this, &RoundPlay::dropEarlierGame);
}

std::unique_ptr<Activity> RoundPlay::resume(Model& model, const Setup& setup, const QJsonObject& state) {
    auto play = std::make_unique<RoundPlay>(model, setup);
    return play->restore(state) ? std::move(play) : nullptr;
}

std::unique_ptr<Activity> RoundPlay::ofLesson(Model& model) {
    QJsonObject lesson = model.details().lesson;
    if (lesson.value("teams").toArray().size() < 2 || model.details().mode != Mode::Solo) {
        return nullptr;
    }
    lesson["summary"] = true;
    lesson.remove("earlier");
    return resume(model, model.setup(), lesson);
}

void RoundPlay::writeLesson() {
    if (!hasTeams() || model().leader() != this) {
        return;
    }
    QJsonArray totals;
    for (const int total : m_round.totals(model().record())) {
        totals << total;
    }
    Details details = model().details();
    details.lesson = m_round.toJson();
    details.lesson["totals"] = totals;
    model().match().setDetails(details);
}

void RoundPlay::dropEarlierGame() {
    const Record& game = model().record();
    if (!m_earlierGame.isEmpty() && m_earlierGame != game.header.id && (game.moveCount() > 0 || game.header.winner)) {
        dropGame(std::exchange(m_earlierGame, {}));
    }
}

bool RoundPlay::restore(const QJsonObject& state) {
    auto stored = Round::fromJson(state);
    if (stored) {
        m_round = std::move(*stored);
        m_showsSummary = state["summary"].toBool() && m_round.isOver();
        m_earlierGame = state["earlier"].toString();
        m_setup.teams = m_round.teams;
        m_setup.roundLength = m_round.orderedLength;
    }
    return stored.has_value();
}

QJsonObject RoundPlay::state() const {
    if (m_round.words.isEmpty()) {
        return {};
    }
    QJsonObject json = m_round.toJson();
    json["summary"] = m_showsSummary;
    json["earlier"] = m_earlierGame;
    return json;
}

void RoundPlay::complete(Setup& setup) const {
    setup.teams = m_setup.teams;
    setup.roundLength = m_setup.roundLength;
}

void RoundPlay::begin() {
    if (m_round.words.isEmpty()) {
        dealRound();
    }
}

void RoundPlay::dealRound() {
    model().supply().withList(m_setup.list, [this](const ReadResult<SharedList>& read) {
        if (!read) {
            // It knows what to do about a list that has gone.
            model().supply().start(m_setup);
            if (m_round.words.isEmpty()) {
                emit left();
            }
            return;
        }
        const Openings games = model().supply().openings(m_setup, *read->value);
        if (QList<Word> words = m_setup.words; !words.isEmpty()) {
            model().supply().random().shuffle(words);
            open(games, words, false, read->value->stamp());
            return;
        }
        model().supply().deal(
            read->value, games.setup(),
            [this, games, stamp = read->value->stamp()](const QList<Word>& words) { open(games, words, true, stamp); });
    });
}

void RoundPlay::open(const Openings& games, const QList<Word>& words, bool areDealt, const QString& listStamp) {
    m_round = Round{.words = words,
                    .teams = m_setup.teams,
                    .isDealt = areDealt,
                    .orderedLength = m_setup.roundLength,
                    .listStamp = listStamp};
    m_showsSummary = false;
    m_earlierGame.clear();
    put(games, words.first(), areDealt);
    writeLesson();
}

void RoundPlay::countWord() {
    if (!m_round.words.isEmpty() && !m_round.isWordOver()) {
        m_round.finishWord(model().record());
        writeLesson();
    }
}

void RoundPlay::next() {
    if (!m_round.isOver()) {
        nextWord();
    } else if (m_showsSummary) {
        dealRound();
    } else {
        m_showsSummary = true;
        emit changed();
        emit model().sounded(summary().tone == Prompt::Tone::Won ? Sound::Win : Sound::Tie);
    }
}

QString RoundPlay::nextText() const {
    if (m_showsSummary) {
        return tr("&New Round");
    }
    return m_round.isOver() ? tr("S&ummary") : QString();
}

void RoundPlay::nextWord() {
    countWord();
    const qsizetype played = m_round.played.size();
    revise(m_round.words.mid(played), m_round.isDealt, [this, played](const Openings& games, const QList<Word>& rest) {
        m_round.words = m_round.words.first(played) + rest;
        if (rest.isEmpty()) {
            writeLesson();
            next();
        } else {
            m_earlierGame = hasTeams() ? model().match().header().id : QString();
            put(games, m_round.words[++m_round.index], m_round.isDealt);
            writeLesson();
        }
    });
}

void RoundPlay::playMissedAgain() {
    QList<Word> missed = m_round.missedWords();
    model().supply().random().shuffle(missed);
    revise(missed, false, [this](const Openings& games, const QList<Word>& words) {
        if (words.isEmpty()) {
            dealRound();
        } else {
            open(games, words, false, m_round.listStamp);
        }
    });
}

void RoundPlay::revise(const QList<Word>& words, bool substitutes, const Revised& receive) {
    const Openings asBefore(model().setup(), model().details().spec);
    if (!ListLibrary(model().profile().library()).hasChangedSince(m_setup.list, m_round.listStamp)) {
        receive(asBefore, words);
        return;
    }
    Supply& supply = model().supply();
    supply.withList(m_setup.list, [=, all = m_round.words, &supply](const ReadResult<SharedList>& read) {
        if (!read) {
            // It may be half written. The round has all that it needs.
            receive(asBefore, words);
            return;
        }
        const SharedList list = read->value;
        const auto lookUp = [=, seed = supply.random().next()] {
            return revisedWords(*list, words, all, substitutes, seed);
        };
        workOn(*list, supply.thread(), lookUp,
               [=](const QList<Word>& revised) { receive(Openings(asBefore.setup(), list->words().spec), revised); });
    });
}

QString RoundPlay::objectionTo(Command command) const {
    return hasTeams() && command == Command::ChangePlayers ? tr("New Game starts a round with other teams.")
                                                           : QString();
}

QString RoundPlay::questionBeforeEnd() const {
    const bool hasBegun = !m_round.played.isEmpty() || model().match().cursor() > 0;
    return hasTeams() && hasBegun && !m_round.isOver()
               ? tr("The teams are in the middle of a round. Leave it? My Games keeps it.")
               : QString();
}

Prompt RoundPlay::prompt() const {
    return m_showsSummary ? summary() : Series::prompt();
}

Prompt RoundPlay::summary() const {
    const auto count = static_cast<int>(m_round.words.size());
    const bool isClean = m_round.foundCount() == count;
    const QString found = tr("%1 of %n word(s) found", nullptr, count).arg(m_round.foundCount());
    Prompt prompt{found, isClean ? tr("Not one was missed.") : tr("Try the missed words again?")};
    bool isWon = isClean;
    if (hasTeams()) {
        const QStringList best = m_round.bestTeams(model().record());
        isWon = best.size() == 1;
        prompt = {(isWon ? tr("The winner: %1!") : tr("A tie: %1")).arg(QLocale().createSeparatedList(best)), found};
    }
    prompt.sign = isWon ? Prompt::Sign::Trophy : Prompt::Sign::Tie;
    prompt.tone = isWon ? Prompt::Tone::Won : Prompt::Tone::Tied;
    if (!isClean) {
        prompt.offers.push_back(offer("actionMissed", tr("Play the Missed Words"), &RoundPlay::playMissedAgain));
    }
    prompt.offers.push_back({"actionNext"});
    return prompt;
}

QString RoundPlay::coverInWords() const {
    QStringList missed;
    for (const Word& word : m_round.missedWords()) {
        missed << word.written();
    }
    return missed.isEmpty() ? QString() : tr("Missed words: %1").arg(missed.join(", "));
}

Scoreboard RoundPlay::scoreboard() const {
    if (m_round.words.isEmpty()) {
        return {};
    }
    Scoreboard board{.words = static_cast<int>(m_round.words.size()), .index = m_round.index};
    for (const Round::Played& word : m_round.played) {
        board.found << word.wasFound();
    }
    const QList<int> totals = m_round.totals(model().record());
    for (int team = 0; team < totals.size(); ++team) {
        const QString& name = m_round.teams[team];
        board.sides.append({name, totals[team], model().takesGuesses() && name == guesser()});
    }
    if (!hasTeams()) {
        board.sides.append({tr("Found"), m_round.foundCount()});
    }
    return board;
}

QString RoundPlay::guesser() const {
    return hasTeams() ? m_round.teams[m_round.teamToGuess(model().record())] : QString();
}

QString RoundPlay::reward() const {
    const auto latest = m_round.latestPoints(model().record());
    return latest && latest->second > 0
               ? tr("%n point(s) for %1.", nullptr, latest->second).arg(m_round.teams[latest->first])
               : QString();
}

} // namespace parlour::hangman
