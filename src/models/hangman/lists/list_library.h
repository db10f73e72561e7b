#pragma once

#include "models/hangman/lists/own_lists.h"

#include <mutex>

namespace parlour::hangman {

/// A word list in memory. The model and the search thread share it.
class LoadedList {
public:
    LoadedList(QString id, WordList words, QString stamp = {}, WordIds wordIds = {})
        : m_id(std::move(id)), m_words(std::move(words)), m_stamp(std::move(stamp)), m_wordIds(std::move(wordIds)) {}

    const QString& id() const { return m_id; }
    /// Tells this version of the list from others: see ListLibrary::hasChangedSince().
    const QString& stamp() const { return m_stamp; }
    const WordList& words() const { return m_words; }
    const WordIds& wordIds() const { return m_wordIds; }
    QString wordId(int entry) const;
    /// Built on first use, by whichever thread asks.
    const Lexicon& lexicon() const;

private:
    QString m_id;
    WordList m_words;
    QString m_stamp;
    WordIds m_wordIds;
    mutable std::once_flag m_built;
    mutable Lexicon m_lexicon;
};

using SharedList = std::shared_ptr<const LoadedList>;

struct ListInfo {
    QString id;
    QString title;
};

/// What is remembered of a file that was opened before.
struct ListNote {
    QString name = {}; ///< Empty for the file's own.
    std::optional<Recipe> recipe = {};
};

/// Every word list there is: the built-in ones, KHangMan's where they are installed, and the user's.
///
/// A list's id is "parlour:LANGUAGE" for all built-in words, "parlour:LANGUAGE/CATEGORY" for one category,
/// "khangman:LANGUAGE/FILE", or that of a thing in the library. A saved game may name a path instead. Any thread may
/// call it.
class ListLibrary {
    Q_DECLARE_TR_FUNCTIONS(ListLibrary)

public:
    explicit ListLibrary(Library& library) : m_library(library) {}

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

    /// With the language, if that is another than the program's and the list is not the user's.
    static QString fullTitleOf(const LoadedList& list);
    /// As much of a title as is safe in a file's name.
    static QString fileNameFor(QString title);
    /// Reads a list that is built in, installed or named by its path.
    static ReadResult<ListFile> read(const QString& id, const Progress& progress = {});
    static ReadResult<WordList> prepare(ListFile file, const Progress& progress = {}, const SkipLog& log = {});

    /// The newest first, with titles that tell them apart.
    QList<ListInfo> userLists() const;
    /// Without reading one of the user's lists.
    QString titleOf(const QString& id) const;
    ListNote noteOn(const QString& path) const;
    /// Today's id for a list that a game names by a path. Any other id stays as it is.
    QString resolve(const QString& id) const;
    static bool isOwn(const QString& id);

    /// Takes in what has changed in the list's file.
    ReadResult<SharedList> load(const QString& id, const Progress& progress = {}) const;
    /// Changes nothing in the library.
    ReadResult<SharedList> loadAsKept(const QString& id) const;
    static ReadResult<SharedList> loaded(const OwnList& list, const Progress& progress = {});
    /// False for a list that has gone, which is still good to play.
    bool hasChangedSince(const QString& id, const QString& stamp) const;

private:
    Library& m_library;
};

} // namespace parlour::hangman
