#pragma once

#include "engine/common/result.h"
#include "formats/hangman/word_list.h"

#include <QJsonObject>

namespace parlour::hangman {

/// A word's id is the riddle that it first was, so only a corrected word, or the second with one riddle, has an entry
/// here. The key is the word as the list writes it.
using WordIds = QHash<QString, QString>;

/// The part of a written word that is guessed, in upper case.
QString riddleOf(QStringView word, const Alphabet& alphabet, bool showsAsides);

/// A list whose words stay the same words when they are corrected. Its title is kept elsewhere.
struct KeptList {
    ListFile file = {};
    WordIds ids = {};

    /// One for each entry.
    QStringList allIds() const;
    /// From one id for each entry.
    static KeptList withIds(ListFile file, const QStringList& ids);

    /// This list with other entries. A word that is here, or that corrects one that has gone, takes that one's id.
    KeptList revisedTo(ListFile next) const;
    /// Joins two revisions of this list, in the order of the first. Where both changed one word or clue, both stay.
    KeptList merging(const KeptList& first, const KeptList& second) const;
    /// Whether a word or a clue of this list is not in the other.
    bool losesTo(const KeptList& next) const;
    /// The share of words that both have, out of those of the longer.
    double overlapWith(const Entries& other) const;

    bool operator==(const KeptList&) const = default;
};

/// What the library holds of a list.
struct ListBody {
    KeptList list = {};
    /// What `list` was made from, if that is needed to merge it: its file's words, or those that an editor opened.
    std::optional<KeptList> origin = {};

    QString text() const;
    static Result<ListBody, Problem> from(QStringView text);
};

/// The file that a list follows, and how it is read.
struct ListSource {
    QString path = {};     ///< Empty on another computer.
    QString fileName = {}; ///< Empty for a list that was made in Parlour.
    QString stamp = {};    ///< Of the file when it was last read.
    std::optional<Recipe> recipe = {};

    /// Differs once the file has changed. Empty if there is none.
    static QString stampOf(const QString& path);
    static ListSource fromJson(const QJsonObject& properties);
    QJsonObject toJson() const;

    bool isThere() const { return !stampOf(path).isEmpty(); }
    ReadResult<ListFile> read(const Progress& progress = {}) const;
};

// Where the library keeps what belongs to lists.
inline constexpr auto kListKind = "hangman/list";
inline constexpr auto kDealtScope = "hangman/dealt";
/// The ids of the lists that games of Parlour 1.1 name by a path.
inline constexpr auto kOldListIdsScope = "hangman/old list ids";
inline QString wordAttemptsOf(const QString& list) {
    return "hangman/word " + list;
}

inline constexpr QLatin1StringView kInstalledPrefix("khangman:");
/// "khangman:de/tiere.kvtml" for a path in one of KHangMan's folders; empty for any other.
QString installedListId(const QString& path);

} // namespace parlour::hangman
