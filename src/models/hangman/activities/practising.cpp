#include "models/hangman/activities/practising.h"

#include "library/profile.h"
#include "models/hangman/activities/practice_overview.h"
#include "models/hangman/model.h"

namespace parlour::hangman {
namespace {

/// The first letter, after the article if there is one.
QString startOf(const AskedWord& asked) {
    const Spelling parts = withAsides(asked.word.written());
    return parts.before + toText(toRiddle(parts.guessed).substr(0, 1));
}

} // namespace

Practising::Practising(Model& model, const QJsonObject& state)
    : Series(model), m_person(model.profile().id()),
      m_firstList(ListLibrary(model.profile().library()).resolve(state["list"].toString())),
      m_choice(static_cast<Sitting::Choice>(std::clamp(state["choice"].toInt(), 0, 2))),
      m_missesAllowed(std::clamp(state["misses"].toInt(model.game().missesAllowed()), 0, kMostMissesAllowed)),
      // Parlour 1.1 kept practice as a round of "words".
      m_resumesGame((state["finding"].toBool() || state.contains("words")) && !model.match().header().winner) {
    if (state.contains("words")) {
        m_firstList = ListLibrary(model.profile().library()).resolve(model.details().list);
        PracticeChoices(model.profile()).practise(m_firstList, model.details().level);
    } else if (state.contains("level")) {
        PracticeChoices(model.profile())
            .practise(m_firstList, static_cast<ReadingLevel>(std::clamp(state["level"].toInt(), 0, 3)));
    }
    // Coming back by way of the home window drops no game.
    if (const auto* before = model.uppermost<Practising>();
        before != nullptr && before->m_person == m_person && !state.contains("level")) {
        m_resumesGame = (before->m_resumesGame || before->isAt(Task::Find)) && !model.match().header().winner;
    }
    connect(&model.voice(), &Voice::changed, this, &Activity::changed);
    connect(&model.match(), &MatchBase::ended, this, [this] {
        if (isAt(Task::Find)) {
            say();
        }
    });
}

QJsonObject Practising::state() const {
    return {{"list", m_firstList}, {"misses", m_missesAllowed}, {"finding", m_resumesGame || isAt(Task::Find)}};
}

void Practising::begin() {
    Supply& supply = model().supply();
    const auto plan = [&library = model().profile().library(), person = m_person, choice = m_choice,
                       first = m_firstList,
                       seed = supply.random().next()](const std::stop_token& /*stop*/) -> Stored<Sitting> {
        const Stored<Agenda> agenda = Agenda::of(library, person, Agenda::Files::Followed);
        return agenda ? Stored<Sitting>(Sitting(*agenda, choice, first, seed)) : agenda.error();
    };
    supply.thread().submit(plan, [this](Stored<Sitting> sitting) {
        if (sitting) {
            take(std::move(*sitting));
        } else {
            emit model().notice(sitting.error().describe());
            emit left();
        }
    });
}

void Practising::take(Sitting sitting) {
    model().profile().become(m_person);
    m_sitting = std::move(sitting);
    if (!std::exchange(m_resumesGame, false)) {
        beginStep();
        return;
    }
    const Details& game = model().details();
    const ListLibrary lists(model().profile().library());
    m_sitting.beginWith({lists.resolve(game.list),
                         lists.titleOf(game.list),
                         game.level,
                         game.spec,
                         idOf(game.word, model().game().alphabet()),
                         {game.word, game.spec.language}});
    emit changed();
}

void Practising::beginStep() {
    m_grade.reset();
    m_start.clear();
    m_twin.clear();
    m_isHelped = false;
    m_chosenMeaning = -1;
    if (m_sitting.isOver()) {
        model().begin(std::make_unique<PracticeOverview>(model(), m_firstList, m_sitting.climbers()));
        emit left();
        return;
    }
    model().voice().prepare();
    const Sitting::Climber& word = m_sitting.climber();
    // The game under the first card makes the window the learner's, and the list the one in use.
    if (isAt(Task::Find) || m_sitting.stepsTaken() == 0) {
        const Setup setup{.list = word.list,
                          .level = word.level,
                          .missesAllowed = m_missesAllowed,
                          .player = model().profile().person().seated()};
        // A sitting is one row in My Games: its latest word stands for it.
        const bool dropsEarlier = m_sitting.stepsTaken() > 0 && !model().record().hasNotes();
        const QString earlier = model().match().header().id;
        put({setup, word.spec}, word.asked.word, false);
        if (dropsEarlier) {
            dropGame(earlier);
        }
        if (coversTable()) {
            // Of a new game the banner says only what it shows, and that is not the word.
            emit announced(coverInWords());
        }
    }
    if (isAt(Task::Meet) || isAt(Task::Meaning) || word.asked.word.clue.isEmpty()) {
        say();
    }
    emit changed();
}

void Practising::finishStep(Grade grade) {
    m_sitting.finishStep(grade);
    beginStep();
}

void Practising::next() {
    if (m_sitting.isOver()) {
        return;
    }
    if (isAt(Task::Meet)) {
        finishStep(Grade::Good);
    } else if (isAt(Task::Find)) {
        finishStep(model().match().header().winner == winnerIn(kGuesser) ? Grade::Good : Grade::Again);
    } else if (m_grade) {
        finishStep(*m_grade);
    } else {
        m_checked = checkAnswer({}, asked());
        note(Grade::Again);
    }
}

void Practising::answer(const QString& typed) {
    if (!isAt(Task::Recall) || isAnswered()) {
        return;
    }
    m_checked = checkAnswer(typed, asked());
    for (const Word& twin : m_sitting.climber().twins) {
        if (!m_checked.isRight() && checkAnswer(typed, {twin, asked().language}).isRight()) {
            m_twin = twin.written();
            m_start = startOf(asked());
            emit changed();
            return;
        }
    }
    note(m_checked.grade(m_isHelped));
}

void Practising::chooseMeaning(int index) {
    if (isAt(Task::Meaning) && !isAnswered() && index < m_sitting.climber().meanings.size()) {
        m_chosenMeaning = index;
        note(m_sitting.climber().meanings.value(index) == asked().word.clue ? Grade::Good : Grade::Again);
    }
}

void Practising::note(Grade grade) {
    m_grade = grade;
    Practice::note(model().profile(), m_sitting.climber().list, m_sitting.climber().id, m_sitting.task(), grade);
    const bool isRight = isAt(Task::Recall) ? m_checked.isRight() : grade == Grade::Good;
    emit model().sounded(isRight ? Sound::Right : Sound::Wrong);
    if (isAt(Task::Recall)) {
        say();
    }
    emit changed();
}

void Practising::say() const {
    model().voice().say(asked().spoken(), asked().language);
}

void Practising::noteListening() {
    m_isHelped = m_isHelped || (isAt(Task::Recall) && !isAnswered() && !asked().word.clue.isEmpty());
}

bool Practising::isLookedAt() const {
    return asked().word.clue.isEmpty() && !model().voice().whyNot(asked().language).isEmpty();
}

bool Practising::hasHint() const {
    return isAt(Task::Recall) && !isAnswered() && m_start.isEmpty();
}

void Practising::hint() {
    m_start = startOf(asked());
    m_isHelped = true;
    emit announced(tr("It begins with %1.").arg(m_start));
    emit changed();
}

QString Practising::objectionTo(Command command) const {
    return coversTable() && command == Command::Save ? tr("Practice is kept by itself. There is no game to save.")
                                                     : QString();
}

QString Practising::nextText() const {
    return (isAt(Task::Recall) || isAt(Task::Meaning)) && !isAnswered() ? tr("Sho&w Me") : tr("&Next");
}

Prompt Practising::prompt() const {
    if (m_sitting.isOver()) {
        return Prompt{tr("Practice"), {}, Prompt::Sign::Info}.silent();
    }
    const Word& word = asked().word;
    if (isAt(Task::Find)) {
        Prompt prompt = Series::prompt();
        if (word.clue.isEmpty() && !isLookedAt()) {
            prompt.offers.push_back({"actionListen"});
        }
        return prompt;
    }
    if (isAt(Task::Meet)) {
        return {.headline = tr("A new word"),
                .detail = tr("Look at it closely, and say it. Soon you will have to find it."),
                .sign = Prompt::Sign::Look,
                .offers = {{"actionNext"}, offer("actionKnown", tr("I Know It"), &Practising::skipFinding)},
                .spoken = tr("A new word: %1. %2").arg(asked().spelt(), word.clue)};
    }
    if (isAnswered()) {
        return afterAnswer();
    }
    if (isAt(Task::Recall)) {
        return whileRecalling();
    }
    return {.headline = tr("What does it mean?"),
            .detail = tr("Click the meaning, or type its number."),
            .sign = Prompt::Sign::Question,
            .offers = {{"actionNext"}},
            .spoken = tr("What does %1 mean?").arg(word.written())};
}

Prompt Practising::whileRecalling() const {
    const Word& word = asked().word;
    const bool hasArticle = !withAsides(asked().spoken()).before.isEmpty() &&
                            !checkAnswer(withAsides(word.written()).guessed, asked()).isRight();
    Prompt prompt{.headline = word.clue.isEmpty() ? tr("Type what you hear") : tr("Type the word"),
                  .detail = hasArticle ? tr("Type it whole, with its article, and press Enter.")
                                       : tr("Type it whole, and press Enter."),
                  .sign = Prompt::Sign::Edit,
                  .offers = {{"actionCheck"}, {"actionNext"}}};
    prompt.spoken = tr("%1. %2").arg(prompt.headline, word.clue);
    if (!m_twin.isEmpty()) {
        prompt.detail = tr("“%1” fits too, but another word is meant.").arg(m_twin);
        prompt.spoken = prompt.detail + u' ' + tr("It begins with %1.").arg(m_start);
    } else if (isLookedAt()) {
        prompt.headline = tr("Look, cover, write");
        prompt.detail = tr("Look at the word until you have it. Your first key covers it.");
        prompt.sign = Prompt::Sign::Look;
        prompt.spoken = tr("Remember this word, and type it: %1").arg(asked().spelt());
    }
    return prompt;
}

Prompt Practising::afterAnswer() const {
    const bool isRight = isAt(Task::Recall) ? m_checked.isRight() : m_grade == Grade::Good;
    const bool wasGivenAway = isAt(Task::Recall) ? m_checked.typed.text.empty() : m_chosenMeaning < 0;
    const bool comesBack = m_grade < Grade::Good && m_sitting.climber().slips + 1 < Sitting::kMostSlips;
    Prompt prompt{.headline = tr("Right!"), .sign = Prompt::Sign::Right, .tone = Prompt::Tone::Won};
    if (wasGivenAway) {
        prompt = {.headline = tr("Here it is"), .sign = Prompt::Sign::Look, .tone = Prompt::Tone::Tied};
    } else if (!isRight) {
        prompt = {.headline = isAt(Task::Recall) ? m_checked.headline() : tr("Not quite"),
                  .sign = m_grade == Grade::Hard ? Prompt::Sign::Info : Prompt::Sign::Wrong,
                  .tone = m_grade == Grade::Hard ? Prompt::Tone::Tied : Prompt::Tone::Lost};
    }
    if (comesBack) {
        prompt.detail =
            isRight ? tr("It comes once more, to try without help.") : tr("Look at it well. It comes again.");
    }
    prompt.offers = {{"actionNext"}};
    QString right = wasGivenAway ? asked().spelt() : m_checked.differenceInWords();
    if (isAt(Task::Meaning)) {
        right = tr("It means: %1").arg(asked().word.clue);
    }
    prompt.spoken = tr("%1. %2").arg(prompt.headline, isRight ? QString() : right);
    return prompt;
}

} // namespace parlour::hangman
