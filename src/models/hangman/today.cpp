#include "models/hangman/today.h"

#include "models/hangman/practice.h"

namespace parlour::hangman {

QList<PracticeItem> today(const Profile& profile) {
    QList<PracticeItem> items;
    const auto lists = PracticeChoices(profile).lists();
    for (const PracticeChoices::List& chosen : lists ? *lists : QList<PracticeChoices::List>()) {
        const auto list = ListLibrary(profile.library()).loadAsKept(chosen.id);
        auto practice = list ? Practice::of(profile.library(), profile.id(), *list->value, chosen.level) : list.error();
        if (!practice) {
            continue;
        }
        const auto due = static_cast<int>((chosen.isChosen ? practice->due() : practice->dueAfterMiss()).size());
        const QString& title = list->value->words().title;
        const QString language = ListLibrary::shelfOf(chosen.id);
        items.append(
            {.game = Rules::kGame,
             .name = language.isEmpty() ? title : chosen.id,
             .due = due,
             .seen = static_cast<int>(practice->seen().size()),
             .total = practice->total(),
             .words = QCoreApplication::translate("parlour::hangman::Today", "%n word(s) due", nullptr, due),
             .detail = ListLibrary::fullTitleOf(*list->value),
             .kind = "practice",
             .state = {{"list", chosen.id}, {"level", static_cast<int>(chosen.level)}, {"missed", !chosen.isChosen}}});
    }
    return items;
}

} // namespace parlour::hangman
