#pragma once

#include "formats/hangman/word_list.h"

#include <mutex>

namespace parlour::hangman {

/// A word list in memory. The model and the search thread share it.
class LoadedList {
public:
    LoadedList(QString id, WordList words, QString stamp = {})
        : m_id(std::move(id)), m_words(std::move(words)), m_stamp(std::move(stamp)) {}

    const QString& id() const { return m_id; }
    /// ListLibrary::stampOf() its file just before that was read.
    const QString& stamp() const { return m_stamp; }
    const WordList& words() const { return m_words; }
    /// Built on first use, by whichever thread asks.
    const Lexicon& lexicon() const;

private:
    QString m_id;
    WordList m_words;
    QString m_stamp;
    mutable std::once_flag m_built;
    mutable Lexicon m_lexicon;
};

using SharedList = std::shared_ptr<const LoadedList>;

struct ListInfo {
    QString id;
    QString title;
};

/// What is remembered with one of the user's lists.
struct ListNote {
    QString name = {}; ///< Empty for the file's own.
    std::optional<Recipe> recipe = {};

    bool operator==(const ListNote&) const = default;
};

/// Every word list there is: the built-in ones, KHangMan's where they are installed, and the user's.
///
/// A list's id is "parlour:LANGUAGE" for all built-in words, "parlour:LANGUAGE/CATEGORY" for one category, or a path.
class ListLibrary {
    Q_DECLARE_TR_FUNCTIONS(ListLibrary)

public:
    /// The program's language if it has built-in lists, else English.
    static QString defaultLanguage();
    static QString allWordsId(const QString& language);
    static bool isBuiltIn(const QString& id);
    /// The languages that only KHangMan's lists bring.
    static QStringList installedLanguages();
    /// The built-in and installed lists of a language.
    static QList<ListInfo> listsIn(const QString& language);
    /// The language under which listsIn() has a list; empty for the user's.
    static QString shelfOf(const QString& id);

    /// The newest first.
    static QList<ListInfo> userLists();
    /// Nothing if the list is not among the user's.
    static std::optional<ListNote> noteOn(const QString& path);
    static void remember(const QString& path, const ListNote& note = {});
    /// The file stays where it is.
    static void forget(const QString& path);
    /// As much of a title as is safe in a file's name.
    static QString fileNameFor(QString title);
    /// Saves a list that has no file to the data folder, and gives its path.
    static Result<QString, Problem> keep(const ListFile& file);
    /// The newest of the user's lists that keep() saved and that has this name; empty if there is none.
    static QString keptListNamed(const QString& name);
    /// Writes over such a list, whose practice so goes on. What it held becomes another of the user's lists.
    static Result<QString, Problem> update(const QString& path, const ListFile& file);
    /// Differs once the list's file has changed. Empty if it has no file. For any thread.
    static QString stampOf(const QString& id);
    /// False for a list whose file has gone, which is still good to play.
    static bool hasChangedSince(const QString& id, const QString& stamp);
    /// The words of a list that is short enough to read on the main thread; otherwise none.
    static Entries glanceAt(const QString& path);

    /// These are made on the main thread, which has the Library, and may then run on any.
    static std::function<ReadResult<ListFile>(const Progress&)> reader(const QString& id);
    static std::function<ReadResult<SharedList>(const Progress&)> loader(const QString& id);
    static ReadResult<ListFile> read(const QString& id) { return reader(id)({}); }
    static ReadResult<SharedList> load(const QString& id) { return loader(id)({}); }
    static ReadResult<WordList> prepare(ListFile file, const Progress& progress = {}, const SkipLog& log = {});
};

} // namespace parlour::hangman
