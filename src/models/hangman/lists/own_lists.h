#pragma once

#include "formats/hangman/kept/kept_list.h"
#include "library/library.h"

namespace parlour::hangman {

struct OwnList {
    Thing thing;
    ListBody body;
};

/// The lists that people opened, pasted or wrote. The library holds all their words, so a file is only something to
/// follow. Any thread may call it; what takes or gives words belongs on a worker's.
///
/// A change that loses a word or a clue leaves the earlier version among the removed lists.
class OwnLists {
    Q_DECLARE_TR_FUNCTIONS(parlour::hangman::OwnLists)

public:
    explicit OwnLists(Library& library) : m_library(library) {}

    static ListSource sourceOf(const Thing& list) { return ListSource::fromJson(list.properties); }
    static int wordCountOf(const Thing& list) { return list.properties["count"].toInt(); }

    /// The list that follows this file, or that did until the file was moved here. It may be a removed one.
    Stored<std::optional<Thing>> ofFile(const QString& path) const;
    /// As the library has it.
    Stored<OwnList> read(const QString& id) const;
    /// The same after taking in what has changed in its file. A file that cannot be read only gives a notice.
    ReadResult<OwnList> follow(const QString& id, const Progress& progress = {}) const;

    OwnList add(const ListFile& file, const ListSource& source = {}) const;
    /// Adds a file's words, or gives them to the list that they are a version of.
    Stored<OwnList> takeFile(const ListFile& file, const ListSource& source) const;
    /// Changes a list from `base` to `file`, and keeps whatever else was changed in it since. An empty title stays.
    Stored<OwnList> revise(const QString& id, const KeptList& base, const ListFile& file) const;

    void bringBack(const Thing& list) const;
    /// As text, or by the path's suffix as a backup, which keeps the ids of the list and its words.
    std::optional<Problem> exportTo(const QString& id, const QString& path) const;

private:
    Stored<QList<Thing>> withRemoved() const;
    Stored<std::optional<OwnList>> ancestorOf(const ListFile& file, const ListSource& source) const;
    OwnList following(const OwnList& list, const ListFile& file, const ListSource& source) const;
    OwnList store(const OwnList& old, ListBody body, ThingChange change) const;
    void keepEarlier(const OwnList& old) const;

    Library& m_library;
};

} // namespace parlour::hangman
