#include "models/hangman/supply.h"

#include "engine/hangman/devious.h"
#include "library/profile.h"
#include "models/hangman/activities/practising.h"
#include "models/hangman/activities/round_play.h"
#include "models/hangman/activities/taking_turns.h"
#include "models/hangman/dealing.h"
#include "models/hangman/ladder/practice.h"
#include "models/hangman/model.h"

#include <QRegularExpression>

#include <utility>

namespace parlour::hangman {
namespace {

/// Whether most of its clues have no more words than their entry, as a vocabulary's are. Others describe their word.
bool hasTranslations(const Entries& entries) {
    constexpr int kSampleSize = 200;
    static const QRegularExpression kFirstSense("^[^,;/(]*");
    const int sample = std::min(kSampleSize, entries.size());
    int count = 0;
    for (int entry = 0; entry < sample; ++entry) {
        const QString clue = entries.clue(entry).left(kLongestClue).toString();
        const QString sense = withAsides(kFirstSense.match(clue).captured().trimmed()).guessed;
        const auto allowed = withAsides(entries.word(entry)).guessed.count(u' ');
        count += !sense.isEmpty() && !clue.contains(u'_') && sense.count(u' ') <= allowed ? 1 : 0;
    }
    return count * 2 > sample;
}

} // namespace

QString defaultList() {
    return ListLibrary::allWordsId(ListLibrary::defaultLanguage());
}

Supply::Supply(Model& model, std::uint64_t seed) : m_model(model), m_random(seed), m_source(model.profile().library()) {
    connect(&m_thread, &Worker::busyChanged, this, &Supply::changed);
}

Record Supply::firstGame() {
    const SharedList list = ListLibrary(m_source.library()).load(defaultList()).value().value;
    m_source.hold(list);
    const Setup setup{.list = list->id(), .level = kFirstLevel, .player = m_model.profile().person().seated()};
    const Word word =
        dealWords(*list, setup, storedDealt(m_source.library(), setup.list, setup.level), {}, m_random.next()).first();
    return openings(setup, *list).withWord(word).value();
}

void Supply::start(Setup setup, const QStringList& notices) {
    // Now, since the window may be another's by the time that the list has been read.
    setup.player = m_model.profile().person().seated();
    Q_ASSERT(Openings::objectionTo(setup).isEmpty());
    cancel();
    m_notices = notices;
    withList(setup.list, [this, setup](const ReadResult<SharedList>& list) {
        if (list) {
            begin(openings(setup, *list->value), list->value);
        } else if (setup.list == m_model.details().list) {
            // Next Word must lead somewhere, also in a game whose list has gone.
            Setup builtIn = setup;
            builtIn.list = defaultList();
            start(builtIn, {tr("The word list could not be read, so this word is a built-in one.")});
        } else {
            emit m_model.notice(list.error().describe());
        }
    });
}

void Supply::play(const SharedList& list, const QStringList& notices) {
    constexpr int kLongestLesson = 40;
    m_source.hold(list);
    Setup next = m_model.setup();
    const bool isBeingPractised = m_model.uppermost<Practising>() != nullptr && next.list == list->id();
    if (next.teams.isEmpty() && (isBeingPractised || hasTranslations(list->words().entries))) {
        m_notices = notices;
        m_model.beginWay(Practising::kKind, {{"list", list->id()}, {"level", 0}});
        return;
    }
    next.list = list->id();
    next.mode = next.mode == Mode::Devious ? Mode::Devious : Mode::Solo;
    next.level = ReadingLevel::Any;
    next.difficulty = Difficulty::Any;
    if (list->words().entries.size() <= kLongestLesson) {
        next.roundLength = kLongestRound;
    }
    start(next, notices);
}

void Supply::withList(const QString& id, const WordSource::Receiver& receive) {
    m_source.fetch(id, [this, receive](const ReadResult<SharedList>& list) {
        receive(list);
        emit changed();
    });
    emit changed();
}

Openings Supply::openings(Setup setup, const LoadedList& list) const {
    setup.list = list.id();
    setup.level = list.words().entries.hasLevels() ? setup.level : ReadingLevel::Any;
    return {setup, list.words().spec};
}

void Supply::begin(const Openings& games, const SharedList& list) {
    const Setup& setup = games.setup();
    if (setup.mode == Mode::Friend) {
        m_model.begin(std::make_unique<SecretWord>(games));
    } else if (setup.mode == Mode::Computer) {
        open(games.againstComputer());
    } else if (setup.mode == Mode::Devious) {
        beginDevious(games, list);
    } else if (setup.roundLength > 0 || !setup.teams.isEmpty()) {
        m_model.begin(std::make_unique<RoundPlay>(m_model, setup));
    } else {
        deal(list, setup, [this, games](const QList<Word>& words) { put(games, words.first(), true); });
    }
}

void Supply::beginDevious(const Openings& games, const SharedList& list) {
    const ReadingLevel level = games.setup().level;
    const auto choose = [list, level, recent = recentDeviousWords(m_source.library(), *list, level),
                         seed = m_random.next()] {
        Random chance(seed);
        return DeviousHost(*lexiconFor(list, level), recent, chance).opening(*list->words().alphabet);
    };
    workOn(*list, m_thread, choose,
           [this, games, list](const std::u32string& riddle) { open(games.devious(riddle, list->words().title)); });
}

void Supply::deal(const SharedList& list, const Setup& setup, const std::function<void(const QList<Word>&)>& receive) {
    const auto choose = [list, setup, dealt = storedDealt(m_source.library(), list->id(), setup.level),
                         last = m_model.game().riddle(),
                         seed = m_random.next()] { return dealWords(*list, setup, dealt, last, seed); };
    workOn(*list, m_thread, choose, receive);
}

bool Supply::put(const Openings& openings, const Word& word, bool isDealt) {
    const auto record = openings.withWord(word);
    if (!record) {
        emit m_model.notice(record.error());
        return false;
    }
    const bool startsAgain = isDealt && noteDealt(m_source.library(), *record);
    open(*record);
    if (startsAgain && m_model.leader() == nullptr) {
        emit m_model.notice(tr("You have had every word of this list, so it starts again."));
    }
    return true;
}

void Supply::open(const Record& game) {
    const QStringList notices = m_notices;
    m_model.match().start(game);
    for (const QString& text : notices) {
        emit m_model.notice(text);
    }
}

void Supply::cancel() {
    m_source.cancel();
    m_thread.cancel();
}

void Supply::noteNewGame() {
    m_isFirstWordUnnoted = false;
    m_notices.clear();
    // The change is told later: whoever keeps the game has yet to hear that it is another.
    const QSignalBlocker quiet(this);
    cancel();
}

void Supply::noteMove() {
    if (std::exchange(m_isFirstWordUnnoted, false)) {
        noteDealt(m_source.library(), m_model.record());
    }
}

void Supply::noteEnd() {
    noteMove();
    Practice::note(m_model.profile(), m_model.record(),
                   m_model.uppermost<Practising>() != nullptr ? Task::Find : Task::Play);
    if (m_model.details().mode == Mode::Devious) {
        noteDeviousWord(m_source.library(), m_model.game().riddle());
    }
}

} // namespace parlour::hangman
