#include "models/hangman/lists/list_library.h"

#include "formats/hangman/built_in_lists.h"
#include "formats/hangman/language_guess.h"
#include "library/library.h"
#include "models/common/kept_files.h"

#include <QDateTime>
#include <QDir>
#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace parlour::hangman {
namespace {

const QString kBuiltInPrefix = QStringLiteral("parlour:");

/// Each has a folder a language. KDE has used both names.
QStringList installedRoots() {
    QStringList roots;
    for (const char* name : {"apps/kvtml", "kvtml"}) {
        roots += QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, name, QStandardPaths::LocateDirectory);
    }
    return roots;
}

QFileInfoList installedFiles(const QString& language) {
    QFileInfoList files;
    for (const QString& root : installedRoots()) {
        files += QDir(root + '/' + language).entryInfoList({"*.kvtml"}, QDir::Files);
    }
    return files;
}

QString nameOf(const QString& path) {
    return QFileInfo(path).completeBaseName();
}

void appendSorted(QList<ListInfo>& lists, QList<ListInfo> more) {
    std::ranges::sort(more, [](const auto& a, const auto& b) { return a.title.localeAwareCompare(b.title) < 0; });
    lists += more;
}

QString shortTime(const QDateTime& time) {
    return QLocale().toString(time.toLocalTime(), QLocale::ShortFormat);
}

Memos listMemos() {
    return Library::shared().memos("hangman/lists");
}

ListNote noteFrom(const QString& memo) {
    const QJsonObject object = storedObject(memo);
    ListNote note{object["name"].toString()};
    if (object.contains("recipe")) {
        note.recipe = Recipe::fromJson(object["recipe"].toObject());
    }
    return note;
}

QString givenName(const Memo& memo) {
    const QString name = noteFrom(memo.value).name;
    return name.isEmpty() ? nameOf(memo.key) : name;
}

ReadResult<ListFile> readWithRecipe(const QString& path, const std::optional<Recipe>& recipe,
                                    const Progress& progress) {
    const auto bytes = readFileBytes(path, kMaxListBytes);
    const auto sheet =
        bytes ? readSheet(*bytes, path, recipe ? recipe->decoding : Decoding(), progress.part(0, 70)) : bytes.error();
    if (!sheet) {
        return sheet.error();
    }
    return Parsed<ListFile>{
        applyRecipe(sheet->value, recipe ? *recipe : guessRecipe(sheet->value).value, progress.part(70, 100)),
        {},
        sheet->value.form != Sheet::Form::Own};
}

} // namespace

const Lexicon& LoadedList::lexicon() const {
    std::call_once(m_built, [this] { m_lexicon = m_words.lexicon(); });
    return m_lexicon;
}

QString ListLibrary::defaultLanguage() {
    const QString language = baseLanguage(QLocale().name());
    return isBuiltInLanguage(language) ? language : u"en"_qs;
}

QString ListLibrary::allWordsId(const QString& language) {
    return kBuiltInPrefix + language;
}

bool ListLibrary::isBuiltIn(const QString& id) {
    return id.startsWith(kBuiltInPrefix);
}

QStringList ListLibrary::installedLanguages() {
    QStringList languages;
    for (const QString& root : installedRoots()) {
        languages += QDir(root).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    }
    languages.removeDuplicates();
    languages.removeIf(
        [](const QString& code) { return builtInLanguages().contains(code) || installedFiles(code).isEmpty(); });
    std::ranges::sort(languages, [](const QString& a, const QString& b) {
        return languageName(a).localeAwareCompare(languageName(b)) < 0;
    });
    return languages;
}

QList<ListInfo> ListLibrary::listsIn(const QString& language) {
    const auto titleOf = [](const QString& id) {
        const auto file = read(id);
        return file ? file->value.title : nameOf(id);
    };
    QList<ListInfo> lists;
    if (builtInLanguages().contains(language)) {
        lists.append({allWordsId(language), tr("All topics")});
        QList<ListInfo> categories;
        for (const QString& path : builtInListPaths(language)) {
            const QString id = allWordsId(language) + '/' + nameOf(path);
            categories.append({id, titleOf(id)});
        }
        appendSorted(lists, categories);
    }
    QList<ListInfo> installed;
    for (const QFileInfo& file : installedFiles(language)) {
        installed.append({file.filePath(), titleOf(file.filePath()) + " (KHangMan)"});
    }
    appendSorted(lists, installed);
    return lists;
}

QString ListLibrary::shelfOf(const QString& id) {
    if (isBuiltIn(id)) {
        return id.mid(kBuiltInPrefix.size()).section(u'/', 0, 0);
    }
    return installedRoots().contains(id.section(u'/', 0, -3)) ? id.section(u'/', -2, -2) : QString();
}

QList<ListInfo> ListLibrary::userLists() {
    QList<ListInfo> lists;
    QHash<QString, int> bearers;
    QHash<QString, int> keptBearers;
    for (const Memo& memo : listMemos().all()) {
        if (QFileInfo(memo.key).isFile()) {
            lists.append({memo.key, givenName(memo)});
            ++bearers[lists.last().title];
            keptBearers[lists.last().title] += isInDataFolder(memo.key) ? 1 : 0;
        }
    }
    for (ListInfo& list : lists) {
        if (isInDataFolder(list.id) && keptBearers.value(list.title) > 1) {
            const QString time = shortTime(QFileInfo(list.id).lastModified());
            const int count = glanceAt(list.id).size();
            list.title =
                u"%1 (%2)"_qs.arg(list.title, count > 0 ? tr("%n word(s), %1", nullptr, count).arg(time) : time);
        } else if (bearers.value(list.title) > 1) {
            const QFileInfo file(list.id);
            const QString origin =
                isInDataFolder(list.id) ? tr("made in Parlour") : file.dir().dirName() + '/' + file.fileName();
            list.title = u"%1 (%2)"_qs.arg(list.title, origin);
        }
    }
    return lists;
}

std::optional<ListNote> ListLibrary::noteOn(const QString& path) {
    const auto memo = listMemos().get(path);
    return memo ? std::optional(noteFrom(*memo)) : std::nullopt;
}

void ListLibrary::remember(const QString& path, const ListNote& note) {
    if (shelfOf(path).isEmpty()) {
        QJsonObject object{{"name", note.name}};
        if (note.recipe) {
            object["recipe"] = note.recipe->toJson();
        }
        listMemos().setObject(path, object);
    }
}

void ListLibrary::forget(const QString& path) {
    listMemos().remove(path);
}

QString ListLibrary::fileNameFor(QString title) {
    constexpr int kLongestFileName = 40;
    static const QRegularExpression kUnsafe(R"([^\p{L}\p{M}\p{N}-]+)");
    return title.replace(kUnsafe, " ").left(kLongestFileName).trimmed();
}

Result<QString, Problem> ListLibrary::keep(const ListFile& file) {
    const QString title = fileNameFor(file.title);
    return keepInDataFolder("hangman-lists/" + (title.isEmpty() ? tr("My words") : title) + ".txt",
                            writeListFile(file));
}

QString ListLibrary::keptListNamed(const QString& name) {
    for (const Memo& memo : listMemos().all()) {
        if (isInDataFolder(memo.key) && givenName(memo).compare(name, Qt::CaseInsensitive) == 0 &&
            QFileInfo(memo.key).isFile()) {
            return memo.key;
        }
    }
    return {};
}

Result<QString, Problem> ListLibrary::update(const QString& path, const ListFile& file) {
    const auto old = readTextFile(path, kMaxListBytes);
    if (!old) {
        return old.error();
    }
    const QString text = writeListFile(file);
    if (old->value == text) {
        return path;
    }
    const auto copy = keepInDataFolder("hangman-lists/" + nameOf(path) + " earlier.txt", old->value);
    if (!copy) {
        return copy.error();
    }
    remember(*copy, {tr("%1 (until %2)").arg(file.title, shortTime(Library::shared().now())),
                     noteOn(path).value_or(ListNote()).recipe});
    if (const auto problem = saveTextFile(path, text)) {
        return *problem;
    }
    return path;
}

QString ListLibrary::stampOf(const QString& id) {
    const QFileInfo file(id);
    if (isBuiltIn(id) || !file.isFile()) {
        return {};
    }
    return u"%1 %2"_qs.arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size());
}

bool ListLibrary::hasChangedSince(const QString& id, const QString& stamp) {
    const QString now = stampOf(id);
    return !now.isEmpty() && now != stamp;
}

Entries ListLibrary::glanceAt(const QString& path) {
    constexpr qint64 kMostBytes = 100'000;
    if (QFileInfo(path).size() > kMostBytes) {
        return {};
    }
    const auto file = read(path);
    return file ? file->value.entries : Entries();
}

std::function<ReadResult<ListFile>(const Progress&)> ListLibrary::reader(const QString& id) {
    const QString shelf = shelfOf(id);
    if (isBuiltIn(id)) {
        return [id, shelf](const Progress& /*progress*/) -> ReadResult<ListFile> {
            for (const QString& path : builtInListPaths(shelf)) {
                if (id == allWordsId(shelf) + '/' + nameOf(path)) {
                    return readListFile(path);
                }
            }
            ListFile all = allBuiltInWords(shelf);
            all.title = tr("All topics");
            return Parsed<ListFile>{std::move(all)};
        };
    }
    const ListNote note = shelf.isEmpty() ? noteOn(id).value_or(ListNote()) : ListNote();
    return [id, shelf, note](const Progress& progress) -> ReadResult<ListFile> {
        // The id may come from a saved game, and reading a pipe would never end.
        if (!QFileInfo(id).isFile()) {
            return Problem{tr("The word list “%1” is no longer there.").arg(nameOf(id))};
        }
        auto file = readWithRecipe(id, note.recipe, progress);
        if (file) {
            ListFile& list = file->value;
            // Many of KHangMan's translated lists still say that they are English; their folder knows better.
            list.language = shelf.isEmpty() ? list.language : shelf;
            list.title = note.name.isEmpty() ? list.title : note.name;
            list.title = list.title.isEmpty() ? nameOf(id) : list.title;
        }
        return file;
    };
}

ReadResult<WordList> ListLibrary::prepare(ListFile file, const Progress& progress, const SkipLog& log) {
    if (file.language.isEmpty()) {
        file.language = guessLanguage(file.entries);
    }
    const AlphabetSpec spec = alphabetForList(file, defaultLanguage());
    return WordList::from(std::move(file), spec, progress, log);
}

std::function<ReadResult<SharedList>(const Progress&)> ListLibrary::loader(const QString& id) {
    return [id, read = reader(id)](const Progress& progress) -> ReadResult<SharedList> {
        const QString stamp = stampOf(id);
        auto file = read(progress.part(0, 60));
        auto words = file ? prepare(std::move(file->value), progress.part(60, 100)) : file.error();
        if (!words) {
            return words.error();
        }
        return Parsed<SharedList>{std::make_shared<LoadedList>(id, std::move(words->value), stamp), words->notices};
    };
}

} // namespace parlour::hangman
