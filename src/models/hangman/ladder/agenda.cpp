#include "models/hangman/ladder/agenda.h"

#include "library/schedules.h"

#include <algorithm>

namespace parlour::hangman {

std::vector<Practice::SeenWord> Agenda::List::dueOn(Day day) const {
    std::vector<Practice::SeenWord> due = practice.seen();
    std::erase_if(due, [&](const Practice::SeenWord& word) {
        return !word.schedule.isDue(day) || !(choice.isChosen || word.foothold.wasEverMissed);
    });
    std::ranges::sort(due, {},
                      [](const Practice::SeenWord& word) { return std::pair(word.schedule.stability, word.entry); });
    return due;
}

Stored<Agenda> Agenda::of(Library& library, PersonId person, Files files) {
    const PracticeChoices choices(library, person);
    const auto chosen = choices.lists();
    if (!chosen) {
        return chosen.error();
    }
    Agenda agenda{{}, dayOf(library.now()), choices.newWordsADay(), choices.asksMeanings()};
    const ListLibrary shelf(library);
    for (const PracticeChoices::List& choice : *chosen) {
        if (const auto list = files == Files::Followed ? shelf.load(choice.id) : shelf.loadAsKept(choice.id)) {
            Stored<Practice> practice = Practice::of(library, person, *list->value, choice.level);
            if (!practice) {
                return practice.error();
            }
            agenda.lists.push_back({list->value, choice, std::move(*practice)});
        }
    }
    return agenda;
}

int Agenda::dueCount() const {
    int count = 0;
    for (const List& list : lists) {
        count += list.dueCount();
    }
    return count;
}

std::pair<int, int> Agenda::nextDue() const {
    std::map<Day, int> counts;
    for (const List& list : lists) {
        for (const Practice::SeenWord& word : list.dueOn(std::numeric_limits<Day>::max())) {
            ++counts[std::max(word.schedule.dueDay, today + 1)];
        }
        if (const int fresh = std::min(newWordsADay, list.practice.countOn(Practice::Stage::New));
            fresh > 0 && list.choice.isChosen) {
            counts[today + 1] += fresh;
        }
    }
    return counts.empty() ? std::pair(0, 0)
                          : std::pair(static_cast<int>(counts.begin()->first - today), counts.begin()->second);
}

bool Agenda::hasPractisedOn(Day day) const {
    return std::ranges::any_of(lists, [day](const List& list) { return list.practice.days().contains(day); });
}

int Agenda::daysInARow() const {
    int count = 0;
    for (Day day = hasPractisedOn(today) ? today : today - 1; hasPractisedOn(day); --day) {
        ++count;
    }
    return count;
}

} // namespace parlour::hangman
