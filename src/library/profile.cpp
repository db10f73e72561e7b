#include "library/profile.h"

#include <algorithm>

namespace parlour {

Profile::Profile(Library& library) : m_library(library), m_id(library.people().current().id) {
    connect(&library.people(), &People::changed, this, [this] {
        if (std::ranges::count(m_library.people().all(), m_id, &Person::id) == 0) {
            become(m_library.people().current().id);
        }
    });
}

Person Profile::person() const {
    const QList<Person> all = m_library.people().all();
    const auto found = std::ranges::find(all, m_id, &Person::id);
    return found != all.end() ? *found : Person{m_id};
}

void Profile::become(PersonId id) {
    if (std::exchange(m_id, id) != id) {
        emit changed();
    }
}

void Profile::follow(const Seats& seats) {
    QList<PersonId> seated;
    for (const Participant& participant : seats) {
        if (const auto person = participant.name.isEmpty() ? std::nullopt : m_library.people().find(participant)) {
            seated << person->id;
        }
    }
    if (!seated.isEmpty() && !seated.contains(m_id)) {
        become(seated.first());
    }
}

} // namespace parlour
