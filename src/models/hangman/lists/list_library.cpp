#include "models/hangman/lists/list_library.h"

#include "formats/hangman/built_in_lists.h"
#include "formats/hangman/language_guess.h"
#include "language/common/literals.h"
#include "library/folders.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace parlour::hangman {
namespace {

const QString kBuiltInPrefix = QStringLiteral("parlour:");

/// Each has a folder a language. KDE has used both names.
QStringList installedRoots() {
    return findSharedData("apps/kvtml") + findSharedData("kvtml");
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

/// The file of a list that is neither built in nor the user's.
QString pathOf(const QString& id) {
    if (id.startsWith(kInstalledPrefix)) {
        for (const QString& root : installedRoots()) {
            if (const QFileInfo file(root + '/' + id.mid(kInstalledPrefix.size())); file.isFile()) {
                return file.filePath();
            }
        }
    }
    return id;
}

QString stampOfOwn(const Thing& list, const QString& fileStamp) {
    return QStringList{list.revision, list.name, fileStamp}.join(u'\n');
}

} // namespace

QString LoadedList::wordId(int entry) const {
    const QString id = m_wordIds.isEmpty() ? QString() : m_wordIds.value(m_words.entries.word(entry).toString());
    return id.isEmpty() ? toText(m_words.riddle(entry)) : id;
}

const Lexicon& LoadedList::lexicon() const {
    std::call_once(m_built, [this] { m_lexicon = m_words.lexicon(); });
    return m_lexicon;
}

QString ListLibrary::defaultLanguage() {
    const QString language = baseLanguage(QLocale().name());
    return isBuiltInLanguage(language) ? language : u"en"_s;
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
    const auto titleIn = [](const QString& id) {
        const auto file = read(id);
        return file ? file->value.title : nameOf(id);
    };
    QList<ListInfo> lists;
    if (builtInLanguages().contains(language)) {
        lists.append({allWordsId(language), tr("All topics")});
        QList<ListInfo> categories;
        for (const QString& path : builtInListPaths(language)) {
            const QString id = allWordsId(language) + '/' + nameOf(path);
            categories.append({id, titleIn(id)});
        }
        appendSorted(lists, categories);
    }
    QList<ListInfo> installed;
    for (const QFileInfo& file : installedFiles(language)) {
        const QString id = installedListId(file.filePath());
        if (std::ranges::count(installed, id, &ListInfo::id) == 0) {
            installed.append({id, titleIn(id) + " (KHangMan)"});
        }
    }
    appendSorted(lists, installed);
    return lists;
}

QString ListLibrary::shelfOf(const QString& id) {
    return isBuiltIn(id) || id.startsWith(kInstalledPrefix) ? id.section(u':', 1).section(u'/', 0, 0) : QString();
}

bool ListLibrary::isOwn(const QString& id) {
    static const QRegularExpression kThingId("^[0-9a-f]{32}$");
    return kThingId.match(id).hasMatch();
}

QString ListLibrary::fullTitleOf(const LoadedList& list) {
    const QString language = shelfOf(list.id());
    const bool isPlain = language.isEmpty() || language == defaultLanguage();
    return isPlain ? list.words().title : QStringLiteral("%1 (%2)").arg(list.words().title, languageName(language));
}

QString ListLibrary::fileNameFor(QString title) {
    constexpr int kLongestFileName = 40;
    static const QRegularExpression kUnsafe(R"([^\p{L}\p{M}\p{N}-]+)");
    return title.replace(kUnsafe, " ").left(kLongestFileName).trimmed();
}

ReadResult<ListFile> ListLibrary::read(const QString& id, const Progress& progress) {
    const QString shelf = shelfOf(id);
    if (isBuiltIn(id)) {
        for (const QString& path : builtInListPaths(shelf)) {
            if (id == allWordsId(shelf) + '/' + nameOf(path)) {
                return readListFile(path);
            }
        }
        ListFile all = allBuiltInWords(shelf);
        all.title = tr("All topics");
        return Parsed<ListFile>{std::move(all)};
    }
    const ListSource source{pathOf(id)};
    // The id may come from a saved game, and reading a pipe would never end.
    if (!source.isThere()) {
        return Problem{tr("The word list “%1” is no longer there.").arg(nameOf(id))};
    }
    auto file = source.read(progress);
    if (file) {
        ListFile& list = file->value;
        // Many of KHangMan's translated lists still say that they are English; their folder knows better.
        list.language = shelf.isEmpty() ? list.language : shelf;
        list.title = list.title.isEmpty() ? nameOf(id) : list.title;
    }
    return file;
}

ReadResult<WordList> ListLibrary::prepare(ListFile file, const Progress& progress, const SkipLog& log) {
    if (file.language.isEmpty()) {
        file.language = guessLanguage(file.entries);
    }
    const AlphabetSpec spec = alphabetForList(file, defaultLanguage());
    return WordList::from(std::move(file), spec, progress, log);
}

QList<ListInfo> ListLibrary::userLists() const {
    const auto stored = m_library.things().all(kListKind);
    QList<Thing> things = stored ? *stored : QList<Thing>();
    things.removeIf(
        [](const Thing& list) { return OwnLists::wordCountOf(list) == 0 && !OwnLists::sourceOf(list).isThere(); });
    const auto originOf = [](const Thing& list) {
        const ListSource source = OwnLists::sourceOf(list);
        if (source.path.isEmpty()) {
            return source.fileName.isEmpty() ? tr("made in Parlour") : source.fileName;
        }
        return QString(QFileInfo(source.path).dir().dirName() + '/' + source.fileName);
    };
    QHash<QString, QStringList> origins;
    for (const Thing& list : things) {
        origins[list.name] << originOf(list);
    }
    QList<ListInfo> lists;
    for (const Thing& list : things) {
        QString mark = originOf(list);
        if (origins[list.name].count(mark) > 1) {
            mark = tr("%n word(s), %1", nullptr, OwnLists::wordCountOf(list))
                       .arg(QLocale().toString(list.changed.toLocalTime(), QLocale::ShortFormat));
        }
        lists.prepend(
            {list.id, origins[list.name].size() > 1 ? QStringLiteral("%1 (%2)").arg(list.name, mark) : list.name});
    }
    return lists;
}

QString ListLibrary::titleOf(const QString& id) const {
    const QString today = resolve(id);
    if (isOwn(today)) {
        const auto found = m_library.things().find(today);
        return found && *found ? found->value_or(Thing()).name : OwnLists::tr("My words");
    }
    if (shelfOf(today).isEmpty()) {
        return nameOf(today);
    }
    const auto file = read(today);
    return file ? file->value.title : nameOf(today);
}

ListNote ListLibrary::noteOn(const QString& path) const {
    const auto found = OwnLists(m_library).ofFile(path);
    const Thing list = found ? found->value_or(Thing()) : Thing();
    const ListSource source = OwnLists::sourceOf(list);
    return {list.name == nameOf(source.fileName) && source.path != path ? QString() : list.name, source.recipe};
}

QString ListLibrary::resolve(const QString& id) const {
    if (id.isEmpty() || isOwn(id) || !shelfOf(id).isEmpty()) {
        return id;
    }
    if (const auto known = m_library.memos(kOldListIdsScope).get(id)) {
        return *known;
    }
    if (const auto found = OwnLists(m_library).ofFile(id); found && *found) {
        return found->value_or(Thing()).id;
    }
    const QString installed = installedListId(id);
    return pathOf(installed) == installed ? id : installed;
}

ReadResult<SharedList> ListLibrary::loaded(const OwnList& list, const Progress& progress) {
    ListFile file = list.body.list.file;
    file.title = list.thing.name;
    const ListSource source = OwnLists::sourceOf(list.thing);
    if (file.entries.isEmpty() && !source.isThere()) {
        return Problem{tr("The word list “%1” is no longer there.").arg(file.title)};
    }
    auto words = prepare(std::move(file), progress);
    if (!words) {
        return words.error();
    }
    return Parsed<SharedList>{std::make_shared<LoadedList>(list.thing.id, std::move(words->value),
                                                           stampOfOwn(list.thing, source.stamp), list.body.list.ids),
                              words->notices};
}

ReadResult<SharedList> ListLibrary::load(const QString& id, const Progress& progress) const {
    const QString today = resolve(id);
    if (isOwn(today)) {
        const ReadResult<OwnList> own = OwnLists(m_library).follow(today, progress.part(0, 60));
        ReadResult<SharedList> list = own ? loaded(own->value, progress.part(60, 100)) : own.error();
        if (list) {
            list->notices = own->notices + list->notices;
        }
        return list;
    }
    const QString stamp = ListSource::stampOf(pathOf(today));
    auto file = read(today, progress.part(0, 60));
    auto words = file ? prepare(std::move(file->value), progress.part(60, 100)) : file.error();
    if (!words) {
        return words.error();
    }
    return Parsed<SharedList>{std::make_shared<LoadedList>(today, std::move(words->value), stamp), words->notices};
}

ReadResult<SharedList> ListLibrary::loadAsKept(const QString& id) const {
    if (!isOwn(id)) {
        return load(id);
    }
    const Stored<OwnList> own = OwnLists(m_library).read(id);
    return own ? loaded(*own) : own.error();
}

bool ListLibrary::hasChangedSince(const QString& id, const QString& stamp) const {
    const QString today = resolve(id);
    if (!isOwn(today)) {
        const QString now = ListSource::stampOf(pathOf(today));
        return !now.isEmpty() && now != stamp;
    }
    const auto found = m_library.things().find(today);
    if (!found || !*found) {
        return false;
    }
    const Thing list = found->value_or(Thing());
    const ListSource source = OwnLists::sourceOf(list);
    return stamp != stampOfOwn(list, source.isThere() ? ListSource::stampOf(source.path) : source.stamp);
}

} // namespace parlour::hangman
