#include "cli/library/command.h"

#include "cli/common/command_line.h"
#include "language/common/printable.h"
#include "library/backup/backup.h"
#include "library/backup/backup_file.h"
#include "library/release/any_record.h"
#include "library/release/migrations.h"

#include <algorithm>

namespace parlour {
namespace {

constexpr auto kListKind = "hangman/list";
constexpr auto kDeckKind = "mlstone/deck";

bool isCalled(const QString& name, const QString& wanted) {
    return name.normalized(QString::NormalizationForm_C)
               .compare(wanted.trimmed().normalized(QString::NormalizationForm_C), Qt::CaseInsensitive) == 0;
}

Stored<BackupChoice> chosenPart(const CommandLine& options, Library& library) {
    const QString option = options.has("person") ? "person" : (options.has("list") ? "list" : "deck");
    if (!options.has(option)) {
        return BackupChoice();
    }
    const auto things = library.things().all(option == u"list" ? kListKind : kDeckKind);
    if (!things) {
        return things.error();
    }
    BackupChoice choice;
    QStringList names;
    const auto isWanted = [&](const QString& name) {
        return isCalled(names.emplace_back(name), options.value(option));
    };
    if (option == u"person") {
        for (const Person& person : library.people().all()) {
            choice.person = isWanted(person.label()) ? person.id : choice.person;
        }
    } else {
        for (const Thing& thing : *things) {
            choice.things += QStringList(isWanted(thing.name) ? 1 : 0, thing.id);
        }
    }
    if (choice.person || !choice.things.isEmpty()) {
        return choice;
    }
    return Problem{
        printable(QString("There is no %1 \"%2\" here%3.")
                      .arg(option, options.value(option), names.isEmpty() ? "" : ", only " + names.join(", ")))};
}

Stored<QString> checkAndCount(Library& library) {
    const auto rows = library.database().snapshot();
    if (!rows) {
        return rows.error();
    }
    const Rows counts = (*rows)
                            ->rows({"SELECT 'people', count(*) FROM people UNION ALL "
                                    "SELECT 'games', count(*) FROM games WHERE NOT deleted AND (moves > 0 OR made) "
                                    "UNION ALL SELECT 'lists', count(*) FROM things WHERE kind = ? AND NOT deleted "
                                    "UNION ALL SELECT 'decks', count(*) FROM things WHERE kind = ? AND NOT deleted "
                                    "UNION ALL SELECT 'attempts', count(*) FROM attempts",
                                    {kListKind, kDeckKind}})
                            .value_or(Rows());
    if (counts.isEmpty()) {
        return Problem{QString("The library cannot be read (%1).").arg((*rows)->cause())};
    }
    QString lines;
    for (const QVariantList& row : counts) {
        lines += row[0].toString() + u'\t' + row[1].toString() + u'\n';
    }
    return lines;
}

ExitStatus exportLibrary(const CommandLine& options, Console& console, Library& library) {
    const Stored<BackupChoice> choice = chosenPart(options, library);
    if (!choice) {
        return console.fail(choice.error().describe());
    }
    const auto problem = exportBackup(library, options.value("export"), *choice);
    return problem ? console.fail(options.value("export"), *problem) : ExitStatus::Success;
}

ExitStatus importLibrary(const QString& path, Console& console, Library& library) {
    const auto bytes =
        path == u"-" ? readDeviceBytes(console.input(), kLargestBackup) : readFileBytes(path, kLargestBackup);
    const Stored<Restored> restored = bytes ? importBackupBytes(library, *bytes, recordOf) : bytes.error();
    if (!restored) {
        return console.fail(path, restored.error());
    }
    console.notice(restored->describe());
    return ExitStatus::Success;
}

ExitStatus checkLibrary(Console& console, Library& library) {
    const Stored<QString> counts = checkAndCount(library);
    if (!counts) {
        return console.fail(counts.error().describe());
    }
    console.write(*counts);
    if (const QString trouble = library.database().trouble(); !trouble.isEmpty()) {
        console.notice(trouble);
    } else if (const auto problem = backUpDaily(library)) {
        console.notice("Today's backup was not made. " + problem->describe());
    }
    return ExitStatus::Success;
}

} // namespace

ExitStatus runLibraryCommand(const QStringList& arguments, Console& console, Library& library) {
    CommandLine options("library", "Check the library, repair it if need be, and count its people, games, lists, "
                                   "decks and attempts.");
    options.add({"export"}, "Write everything that anyone has made into one file.", "FILE");
    options.add({"person"}, "Export only this person's things.", "NAME");
    options.add({"list"}, "Export only this word list.", "NAME");
    options.add({"deck"}, "Export only this deck.", "NAME");
    options.add({"import"}, "Merge such a file. Nothing that is here is lost.", "FILE");
    options.exclusive({"export", "import"});
    options.exclusive({"person", "list", "deck"});
    if (const auto status = options.parse(arguments, console)) {
        return *status;
    }
    if (!options.has("export") && (options.has("person") || options.has("list") || options.has("deck"))) {
        return console.misuse("--person, --list and --deck go with --export. See \"parlour-cli library --help\".");
    }
    if (options.value("export") == u"-") {
        return console.misuse("--export takes the name of a file.");
    }
    migrateOnOpening(library);
    ExitStatus status = ExitStatus::Success;
    if (options.has("export")) {
        status = exportLibrary(options, console, library);
    } else {
        status = options.has("import") ? importLibrary(options.value("import"), console, library)
                                       : checkLibrary(console, library);
    }
    console.notices({}, library.database().takeNotices());
    return status;
}

} // namespace parlour
