#include "models/hangman/today.h"

#include "models/hangman/activities/practising.h"

namespace parlour::hangman {

QList<PracticeItem> today(const Profile& profile) {
    QList<PracticeItem> items;
    const Stored<Agenda> agenda = Agenda::of(profile.library(), profile.id(), Agenda::Files::AsKept);
    if (!agenda) {
        return items;
    }
    for (const Agenda::List& list : agenda->lists) {
        const QString& id = list.choice.id;
        const int due = list.dueCount();
        items.append({.game = Rules::kGame,
                      .name = ListLibrary::shelfOf(id).isEmpty() ? list.words->words().title : id,
                      .due = due,
                      .seen = static_cast<int>(list.practice.seen().size()),
                      .total = list.practice.total(),
                      .words = QCoreApplication::translate("parlour::hangman::Today", "%n word(s) due", nullptr, due),
                      .detail = ListLibrary::fullTitleOf(*list.words),
                      .kind = Practising::kKind,
                      .state = {{"list", id}}});
    }
    return items;
}

} // namespace parlour::hangman
