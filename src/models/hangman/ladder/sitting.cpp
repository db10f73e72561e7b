#include "models/hangman/ladder/sitting.h"

#include <algorithm>

namespace parlour::hangman {
namespace {

/// Nothing if the list has no other clue. Those of the word's neighbours are the hardest to tell from its own.
QStringList meaningsFor(const Entries& entries, int entry, Random& random) {
    constexpr int kNeighbours = 30;
    constexpr int kChoices = 4;
    std::vector<int> others;
    for (int other = std::max(0, entry - kNeighbours); other < std::min(entries.size(), entry + kNeighbours); ++other) {
        if (entries.word(other) != entries.word(entry)) {
            others.push_back(other);
        }
    }
    random.shuffle(others);
    others.insert(others.begin(), entry);
    std::vector<QString> meanings;
    for (const int other : others) {
        const QString clue = entries.clue(other).left(kLongestClue).toString();
        if (!clue.isEmpty() && meanings.size() < kChoices && std::ranges::count(meanings, clue) == 0) {
            meanings.push_back(clue);
        }
    }
    random.shuffle(meanings);
    return meanings.size() < 2 || entries.clue(entry).isEmpty() ? QStringList()
                                                                : QStringList(meanings.begin(), meanings.end());
}

Sitting::Climber climberFor(const Agenda::List& list, const Practice::SeenWord& word) {
    constexpr int kMostTwins = 20;
    const LoadedList& words = *list.words;
    Sitting::Climber climber{words.id(),         ListLibrary::fullTitleOf(words), list.choice.level,
                             words.words().spec, words.wordId(word.entry),        AskedWord::of(words, word.entry),
                             word.foothold};
    climber.wasLearnt = word.stage() == Practice::Stage::Learnt;
    const Entries& entries = words.words().entries;
    const QStringView clue = entries.clue(word.entry);
    for (int other = 0; other < entries.size() && !clue.isEmpty() && climber.twins.size() < kMostTwins; ++other) {
        if (other != word.entry && entries.clue(other) == clue) {
            climber.twins << wordOf(words, other);
        }
    }
    return climber;
}

struct Candidate {
    const Agenda::List* list;
    Practice::SeenWord word;
};

/// The most urgent first.
std::vector<Candidate> candidatesIn(const Agenda& agenda, Sitting::Choice choice, const QString& firstList) {
    std::vector<Candidate> all;
    for (const Agenda::List& list : agenda.lists) {
        if (choice != Sitting::Choice::MoreNew) {
            const bool isEarly = choice == Sitting::Choice::Early;
            for (const Practice::SeenWord& word :
                 list.dueOn(isEarly ? std::numeric_limits<Day>::max() : agenda.today)) {
                all.push_back({&list, word});
            }
        }
        if (choice != Sitting::Choice::Early && list.choice.isChosen) {
            for (const int entry : choice == Sitting::Choice::Due ? list.fresh() : list.practice.unseen()) {
                all.push_back({&list, {entry}});
            }
        }
    }
    std::ranges::stable_sort(all, {}, [&](const Candidate& each) {
        // Early practice that is repeated goes on to the words that have waited longest.
        const Day seen = choice == Sitting::Choice::Early ? each.word.schedule.lastDay : 0;
        return std::tuple(each.list->words->id() != firstList, each.word.schedule.isNew(), seen);
    });
    return all;
}

/// As many as make one sitting. A rest that is too small for one of its own comes along.
std::vector<Candidate> shareOf(const std::vector<Candidate>& candidates) {
    std::vector<Candidate> chosen;
    int fresh = 0;
    for (const Candidate& candidate : candidates) {
        if (chosen.size() < Sitting::kMostWords &&
            (!candidate.word.schedule.isNew() || fresh++ < Sitting::kMostNewWords)) {
            chosen.push_back(candidate);
        }
    }
    return candidates.size() - chosen.size() <= Sitting::kMostLeftOver ? candidates : chosen;
}

} // namespace

Sitting::Sitting(const Agenda& agenda, Choice choice, const QString& firstList, std::uint64_t seed) {
    Random random(seed);
    std::vector<Candidate> chosen = shareOf(candidatesIn(agenda, choice, firstList));
    // The order must be no clue, but a change of language after each word would tire.
    random.shuffle(chosen);
    std::ranges::stable_sort(chosen, {}, [&](const Candidate& each) {
        return std::tuple(each.list->words->id() != firstList, each.word.schedule.isNew(), each.list);
    });
    for (const auto& [list, word] : chosen) {
        m_steps.append({m_climbers.size(), word.foothold.rung});
        m_climbers << climberFor(*list, word);
        if (agenda.asksMeanings) {
            m_climbers.last().meanings = meaningsFor(list->words->words().entries, word.entry, random);
        }
    }
}

void Sitting::beginWith(Climber climber) {
    const auto same = std::ranges::find_if(
        m_climbers, [&](const Climber& other) { return other.list == climber.list && other.id == climber.id; });
    const qsizetype place = same - m_climbers.begin();
    if (place == m_climbers.size()) {
        m_climbers << std::move(climber);
    }
    m_steps.removeIf([place](const Step& step) { return step.climber == place; });
    m_steps.prepend({place, Task::Find});
}

int Sitting::stepsLeft() const {
    int count = 0;
    for (const auto& [place, task] : m_steps) {
        const Task last = m_climbers[place].meanings.isEmpty() ? Task::Recall : Task::Meaning;
        count += static_cast<int>(last) - static_cast<int>(task) + 1;
    }
    return count;
}

void Sitting::finishStep(Grade grade) {
    const auto [place, task] = m_steps.takeFirst();
    Climber& word = m_climbers[place];
    ++m_taken;
    if (task == Task::Meet) {
        m_steps.append({place, grade == Grade::Easy ? Task::Recall : Task::Find});
        return;
    }
    word.foothold = word.foothold.after(task, grade);
    const bool hasSlipped = grade < (task == Task::Find ? Grade::Hard : Grade::Good);
    if (hasSlipped && ++word.slips < kMostSlips) {
        m_steps.append({place, task == Task::Meaning ? task : word.foothold.rung});
    } else if (!hasSlipped && task == Task::Find) {
        m_steps.append({place, Task::Recall});
    } else if (!hasSlipped && task == Task::Recall && !word.meanings.isEmpty()) {
        m_steps.append({place, Task::Meaning});
    }
}

} // namespace parlour::hangman
