#include "models/hangman/practice.h"

#include "library/library.h"

#include <algorithm>
#include <unordered_map>

namespace parlour::hangman {
namespace {

using Cards = std::unordered_map<std::u32string, LeitnerCard>;

QString attemptKind(const QString& list) {
    return "hangman/word " + list;
}

std::int64_t dayOf(const QDateTime& time) {
    return time.toLocalTime().date().toJulianDay();
}

Cards cardsOf(const QList<Attempt>& attempts) {
    Cards cards;
    for (const Attempt& attempt : attempts) {
        const std::int64_t day = dayOf(attempt.at);
        LeitnerCard& card =
            cards.try_emplace(attempt.item.toStdU32String(), LeitnerCard::firstSeenOn(day)).first->second;
        const Recall found = attempt.helped ? Recall::Helped : Recall::Known;
        card = card.after(attempt.solved ? found : Recall::Missed, day);
    }
    return cards;
}

} // namespace

void Practice::find(const SharedList& list, ReadingLevel level, PersonId person, Worker& thread,
                    const std::function<void(const Practice&)>& receive) {
    Library& library = Library::shared();
    const auto work = [list, level, attempts = library.attempts().all(person, attemptKind(list->id())),
                       today = dayOf(library.now())] { return Practice(list->words(), level, attempts, today); };
    workOn(*list, thread, work, receive);
}

Practice::Practice(const WordList& words, ReadingLevel level, const QList<Attempt>& attempts, std::int64_t today)
    : m_today(today) {
    const Cards known = cardsOf(attempts);
    const std::vector<int> entries = entriesAt(words, level);
    std::vector<std::optional<LeitnerCard>> cards(entries.size());
    for (std::size_t place = 0; place < entries.size() && !known.empty(); ++place) {
        if (const auto found = known.find(words.riddle(entries[place])); found != known.end()) {
            cards[place] = found->second;
            m_played.push_back({entries[place], found->second});
        }
    }
    for (const int place : dueWords(cards, m_today)) {
        m_due.push_back(entries[place]);
    }
    std::ranges::stable_sort(m_played, {}, [](const Standing& word) { return word.card.dueDay; });
    m_newCount = static_cast<int>(entries.size() - m_played.size());
}

void Practice::note(const Record& record) {
    Library& library = Library::shared();
    const auto person = library.people().find(record.header.seats[kGuesser]);
    if (person && record.details.mode == Mode::Solo && !record.details.list.isEmpty()) {
        library.attempts().add(person->id, attemptKind(record.details.list),
                               {.item = toText(record.start().game.riddle()),
                                .solved = record.header.winner == winnerIn(kGuesser),
                                .helped = record.header.assisted});
    }
}

std::vector<int> Practice::lesson() const {
    constexpr std::size_t kEarlyWords = 10;
    if (!m_due.empty()) {
        return m_due;
    }
    std::vector<int> early(std::min(kEarlyWords, m_played.size()));
    std::ranges::transform(std::span(m_played).first(early.size()), early.begin(), &Standing::entry);
    return early;
}

int Practice::stepsTaken() const {
    int steps = 0;
    for (const Standing& word : m_played) {
        steps += std::min(word.card.box, LeitnerCard::kLearntBox);
    }
    return steps;
}

int Practice::learntCount() const {
    return static_cast<int>(std::ranges::count_if(m_played, &LeitnerCard::isLearnt, &Standing::card));
}

} // namespace parlour::hangman
