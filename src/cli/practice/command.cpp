#include "cli/practice/command.h"

#include "cli/common/command_line.h"
#include "language/common/printable.h"
#include "library/profile.h"
#include "library/release/migrations.h"

namespace parlour {

ExitStatus runPracticeCommand(const QStringList& arguments, Console& console, Library& library,
                              const QList<PracticeFinder>& games) {
    CommandLine options("practice", "List what the current person is practising: game, name, and how many are due, "
                                    "have been seen and there are, with tabs between.");
    if (const auto status = options.parse(arguments, console)) {
        return *status;
    }
    migrateOnOpening(library);
    const Profile profile(library);
    QString output;
    for (const PracticeFinder& today : games) {
        for (const PracticeItem& item : today(profile)) {
            const QStringList fields{item.game, printable(item.name), QString::number(item.due),
                                     QString::number(item.seen), QString::number(item.total)};
            output += fields.join(u'\t') + u'\n';
        }
    }
    console.notices({}, library.database().takeNotices());
    if (const QString trouble = library.database().trouble(); !trouble.isEmpty()) {
        return console.fail(trouble);
    }
    console.write(output);
    return ExitStatus::Success;
}

} // namespace parlour
