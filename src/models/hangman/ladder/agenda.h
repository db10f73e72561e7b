#pragma once

#include "models/hangman/ladder/practice.h"

namespace parlour::hangman {

/// All that a person is practising.
struct Agenda {
    struct List {
        SharedList words;
        PracticeChoices::List choice;
        Practice practice;

        /// The words that have been seen and are due, the least known first.
        std::vector<Practice::SeenWord> dueOn(Day day) const;
        /// The entries that are new today.
        std::vector<int> fresh() const { return choice.isChosen ? practice.fresh() : std::vector<int>(); }
        int dueCount() const { return static_cast<int>(dueOn(practice.today()).size() + fresh().size()); }
    };

    enum class Files { AsKept, Followed };

    /// For any thread. Only following the lists' files changes the library. A list without words is left out.
    static Stored<Agenda> of(Library& library, PersonId person, Files files);

    int dueCount() const;
    /// How many days there are until something is next due, and how many words that will be. Zeros if nothing will.
    std::pair<int, int> nextDue() const;
    bool hasPractisedOn(Day day) const;
    /// Up to today, or else up to yesterday.
    int daysInARow() const;

    std::vector<List> lists = {};
    Day today = 0;
    int newWordsADay = 0;
    bool asksMeanings = false;
};

} // namespace parlour::hangman
