#include "library/release/migrations.h"

#include "library/release/any_record.h"
#include "library/release/connect4_states.h"
#include "library/release/hangman_lists.h"
#include "library/release/hangman_rounds.h"
#include "library/release/mlstone_things.h"
#include "library/release/take_in.h"

#include <QRegularExpression>

namespace parlour {
namespace {

/// A step uses the library as any other code does, and sees what it has written. If it gives a problem, none of that
/// happens, and the next start tries again. It leaves old files as they are, and tells of one that it cannot read with
/// Database::addNotice(). The ids that it gives come from Things::idFrom(), so two copies of a folder merge later.
struct Migration {
    const char* key; ///< Never changes.
    std::optional<Problem> (*step)(Library&);
};

const std::vector<Migration> kMigrations{
    {"1.0", takeInFirstRelease},
    {"connect4/states", upgradeConnect4States},
    // Hangman
    {"hangman/lists", takeInHangmanLists},
    {"hangman rounds", makeRoundsActivities},

    // MLStone
    {"mlstone things", takeInMlstoneThings},
};

} // namespace

void migrateOnOpening(Library& library) {
    library.database().onOpening([&library] {
        library.games().relist(parlour::recordOf);
        for (const Migration& migration : kMigrations) {
            if (const auto problem = library.database().once(migration.key, [&] { return migration.step(library); })) {
                library.database().addNotice(
                    Database::tr(
                        "Not all that an earlier Parlour kept could be taken in. The next start tries again. %1")
                        .arg(problem->describe()));
                return;
            }
        }
        takeInNewDecks(library);
    });
}

QString pathToday(const Library& library, const QString& storedPath) {
    static const QRegularExpression kOwnFile("/parlour(/(?:hangman-lists|mlstone-decks|mlstone-deals)/.+)$");
    const QRegularExpressionMatch match = kOwnFile.match(storedPath);
    return match.hasMatch() ? library.folder() + match.captured(1) : storedPath;
}

} // namespace parlour
