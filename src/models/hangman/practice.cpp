#include "models/hangman/practice.h"

#include "library/schedules.h"

#include <algorithm>

namespace parlour::hangman {
namespace {

constexpr auto kStopped = "stopped";

/// As an attempt's detail has them, in the order of the enumeration.
QStringList taskNames() {
    return {"", "meet", "find", "recall", "meaning"};
}

} // namespace

Stored<Practice> Practice::of(Library& library, PersonId person, const LoadedList& list, ReadingLevel level) {
    const auto attempts = library.attempts().read(person, wordAttemptsOf(list.id()));
    if (!attempts) {
        return attempts.error();
    }
    Practice practice;
    practice.m_today = dayOf(library.now());
    QHash<QString, Foothold> footholds;
    const auto climb = [&, names = taskNames()](const Attempt& attempt, Day /*day*/) {
        const auto task = static_cast<Task>(std::max<qsizetype>(0, names.indexOf(attempt.detail)));
        footholds[attempt.item] = footholds[attempt.item].after(task, attempt.grade);
    };
    const QHash<QString, Schedule> schedules = schedulesOf(*attempts, practice.m_today, climb);

    const int allowed = PracticeChoices(library, person).newWordsADay();
    int room = allowed;
    QSet<QString> listed;
    for (const int entry : entriesAt(list.words(), level)) {
        const QString id = list.wordId(entry);
        SeenWord word{entry, schedules.value(id), footholds.value(id)};
        if (listed.contains(id)) {
            continue;
        }
        ++practice.m_total;
        if (!word.schedule.isNew()) {
            word.schedule.dueDay = word.foothold.isHalfway() ? word.schedule.lastDay : word.schedule.dueDay;
            room -= word.schedule.firstDay == practice.m_today ? 1 : 0;
            practice.m_seen.push_back(word);
            listed << id;
        } else if (std::ssize(practice.m_fresh) < allowed) {
            practice.m_fresh.push_back(entry);
            listed << id;
        }
    }
    practice.m_fresh.resize(std::clamp<qsizetype>(room, 0, std::ssize(practice.m_fresh)));
    std::ranges::stable_sort(practice.m_seen, {}, [](const SeenWord& word) { return word.schedule.dueDay; });
    return practice;
}

void Practice::find(const Profile& profile, const SharedList& list, ReadingLevel level, Worker& thread,
                    const std::function<void(const Stored<Practice>&)>& receive) {
    const auto work = [&library = profile.library(), person = profile.id(), list, level] {
        return of(library, person, *list, level);
    };
    workOn(*list, thread, work, receive);
}

void Practice::note(const Profile& profile, const Record& record, Task task) {
    Library& library = profile.library();
    const auto person = library.people().find(record.header.seats[kGuesser]);
    if (!person || record.details.mode != Mode::Solo || record.details.list.isEmpty()) {
        return;
    }
    const QString& id = record.details.word.id;
    const bool isFound = record.header.winner == winnerIn(kGuesser);
    library.attempts().add(person->id, wordAttemptsOf(ListLibrary(library).resolve(record.details.list)),
                           {.item = id.isEmpty() ? toText(record.start().game.riddle()) : id,
                            .helped = record.header.assisted,
                            .detail = taskNames().at(static_cast<int>(task)),
                            .grade = gradeOfGame(isFound, record.state().game.misses(), record.header.assisted)});
}

void Practice::note(const Profile& profile, const QString& list, const QString& wordId, Task task, Grade grade) {
    profile.addAttempt(wordAttemptsOf(list),
                       {.item = wordId, .detail = taskNames().at(static_cast<int>(task)), .grade = grade});
}

std::vector<int> Practice::due() const {
    std::vector<SeenWord> words = m_seen;
    std::erase_if(words, [this](const SeenWord& word) { return !word.schedule.isDue(m_today); });
    std::ranges::stable_sort(words, {}, [](const SeenWord& word) { return word.schedule.stability; });
    std::vector<int> entries(words.size());
    std::ranges::transform(words, entries.begin(), &SeenWord::entry);
    entries.insert(entries.end(), m_fresh.begin(), m_fresh.end());
    return entries;
}

std::vector<int> Practice::dueAfterMiss() const {
    std::vector<int> entries;
    for (const SeenWord& word : m_seen) {
        if (word.foothold.wasEverMissed && word.schedule.isDue(m_today)) {
            entries.push_back(word.entry);
        }
    }
    return entries;
}

std::vector<int> Practice::lesson() const {
    constexpr std::size_t kEarlyWords = 10;
    std::vector<int> entries = due();
    if (entries.empty()) {
        entries.resize(std::min(kEarlyWords, m_seen.size()));
        std::ranges::transform(std::span(m_seen).first(entries.size()), entries.begin(), &SeenWord::entry);
    }
    return entries;
}

int Practice::learntCount() const {
    return static_cast<int>(std::ranges::count_if(m_seen, &SeenWord::isLearnt));
}

Stored<QList<PracticeChoices::List>> PracticeChoices::lists() const {
    const QString prefix = wordAttemptsOf({});
    const auto chosen = listMemos().readAll();
    const auto played = chosen ? m_library.attempts().kinds(prefix, m_person) : chosen.error();
    const auto own = played ? m_library.things().all(kListKind) : played.error();
    if (!own) {
        return own.error();
    }
    QList<List> lists;
    for (const Memo& memo : *chosen) {
        if (const qsizetype level = readingLevelNames().indexOf(memo.value); level >= 0) {
            lists.append({memo.key, static_cast<ReadingLevel>(level)});
        }
    }
    for (const QString& kind : *played) {
        if (const QString id = kind.mid(prefix.size()); std::ranges::count(*chosen, id, &Memo::key) == 0) {
            lists.append({id, ReadingLevel::Any, ListLibrary::isOwn(id)});
        }
    }
    lists.removeIf([&](const List& list) {
        return ListLibrary::shelfOf(list.id).isEmpty() && std::ranges::count(*own, list.id, &Thing::id) == 0;
    });
    std::ranges::stable_partition(lists, &List::isChosen);
    return lists;
}

void PracticeChoices::practise(const QString& list, ReadingLevel level) const {
    listMemos().set(list, readingLevelNames().at(static_cast<int>(level)));
}

void PracticeChoices::stop(const QString& list) const {
    listMemos().set(list, kStopped);
}

int PracticeChoices::newWordsADay() const {
    return std::clamp(options().get("new words").value_or("20").toInt(), 0, kMostNewWords);
}

void PracticeChoices::setNewWordsADay(int count) const {
    options().set("new words", QString::number(count));
}

bool PracticeChoices::asksMeanings() const {
    return options().get("meanings") == QStringLiteral("yes");
}

void PracticeChoices::setAsksMeanings(bool asks) const {
    options().set("meanings", asks ? "yes" : "no");
}

} // namespace parlour::hangman
