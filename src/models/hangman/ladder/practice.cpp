#include "models/hangman/ladder/practice.h"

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
    QHash<QString, Day> shakyDays;
    const auto climb = [&, names = taskNames()](const Attempt& attempt, Day day) {
        const auto task = static_cast<Task>(std::max<qsizetype>(0, names.indexOf(attempt.detail)));
        footholds[attempt.item] = footholds[attempt.item].after(task, attempt.grade);
        if (task != Task::Play) {
            practice.m_days << day;
        }
        if (task == Task::Find || attempt.grade < Grade::Good) {
            shakyDays[attempt.item] = day;
        }
    };
    const QHash<QString, Schedule> schedules = schedulesOf(*attempts, practice.m_today, climb);

    int room = PracticeChoices(library, person).newWordsADay();
    QSet<QString> listed;
    const std::vector<int> atLevel = entriesAt(list.words(), level);
    for (int entry = 0; entry < list.words().entries.size(); ++entry) {
        const QString id = list.wordId(entry);
        if (listed.contains(id) || !(schedules.contains(id) || std::ranges::binary_search(atLevel, entry))) {
            continue;
        }
        ++practice.m_total;
        if (Schedule schedule = schedules.value(id); !schedule.isNew()) {
            const Foothold foothold = footholds.value(id);
            // A word that needed finding, help or a second try is not trusted beyond the next day.
            if (shakyDays.value(id) == schedule.lastDay) {
                schedule.dueDay = std::min(schedule.dueDay, schedule.lastDay + 1);
            }
            schedule.dueDay = foothold.isHalfway() ? schedule.lastDay : schedule.dueDay;
            room -= schedule.firstDay == practice.m_today ? 1 : 0;
            practice.m_seen.push_back({entry, schedule, foothold});
            listed << id;
        } else if (practice.m_unseen.size() < PracticeChoices::kMostNewWords) {
            practice.m_unseen.push_back(entry);
            listed << id;
        }
    }
    practice.m_room = std::clamp(room, 0, static_cast<int>(practice.m_unseen.size()));
    std::ranges::sort(practice.m_seen, {},
                      [](const SeenWord& word) { return std::pair(word.schedule.dueDay, word.entry); });
    return practice;
}

Practice::Stage Practice::SeenWord::stage() const {
    if (!foothold.isRecalled) {
        return schedule.isNew() ? Stage::New : Stage::Begun;
    }
    return schedule.isLearnt() && schedule.dueDay > schedule.lastDay + 1 ? Stage::Learnt : Stage::Recalled;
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

int Practice::countOn(Stage stage) const {
    return static_cast<int>(stage == Stage::New ? m_total - std::ssize(m_seen)
                                                : std::ranges::count(m_seen, stage, &SeenWord::stage));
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
