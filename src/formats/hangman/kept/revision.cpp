#include "engine/hangman/difference.h"
#include "formats/hangman/kept/kept_list.h"

#include <QSet>

namespace parlour::hangman {
namespace {

/// A word that only one of two versions of a list has.
struct LoneWord {
    QStringView word;
    QStringView clue;
    std::u32string letters = {};
    QString id = {};
};

/// Without article, case, accents and punctuation.
std::u32string bareLetters(QStringView text) {
    constexpr int kMostCompared = 100;
    QString bare = withAsides(text.left(kMostCompared)).guessed.toCaseFolded().normalized(QString::NormalizationForm_D);
    bare.removeIf([](QChar c) { return !c.isLetterOrNumber() && !c.isSurrogate(); });
    return bare.toStdU32String();
}

bool isMistyped(const std::u32string& one, const std::u32string& other) {
    const auto shorter = std::min(std::ssize(one), std::ssize(other));
    if (std::max(std::ssize(one), std::ssize(other)) - shorter > 2 || shorter < 2) {
        return one == other;
    }
    const bool mayHaveTwo = shorter >= 7 || std::ranges::is_permutation(one, other);
    return Difference::between(one, other).count <= (mayHaveTwo ? 2 : 1);
}

bool mayMeanTheSame(const LoneWord& one, const LoneWord& other) {
    return one.clue.isEmpty() || other.clue.isEmpty() || isMistyped(bareLetters(one.clue), bareLetters(other.clue));
}

/// Hands on the ids of words that have only got another article, case or accent.
void passOnToRestyled(std::vector<LoneWord>& gone, std::vector<LoneWord>& come) {
    std::unordered_map<std::u32string, LoneWord*> byLetters;
    for (LoneWord& old : gone) {
        old.letters = bareLetters(old.word);
        byLetters.emplace(old.letters, &old);
    }
    for (LoneWord& fresh : come) {
        fresh.letters = bareLetters(fresh.word);
        if (const auto old = byLetters.find(fresh.letters); old != byLetters.end()) {
            fresh.id = std::exchange(old->second->id, {});
        }
    }
    std::erase_if(gone, [](const LoneWord& old) { return old.id.isEmpty(); });
}

/// "night" corrects "light" only if they share a clue, or if most of the list's `total` words live on.
void passOnToCorrected(const std::vector<LoneWord>& gone, std::vector<LoneWord>& come, qsizetype total) {
    constexpr std::size_t kMostPairs = 250'000;
    std::vector<LoneWord*> open;
    for (LoneWord& fresh : come) {
        if (fresh.id.isEmpty()) {
            open.push_back(&fresh);
        }
    }
    if (gone.size() * open.size() > kMostPairs) {
        return;
    }
    std::vector<std::pair<const LoneWord*, LoneWord*>> pairs;
    for (const LoneWord& old : gone) {
        const auto found = std::ranges::find_if(open, [&](const LoneWord* fresh) {
            return isMistyped(old.letters, fresh->letters) && mayMeanTheSame(old, *fresh);
        });
        if (found != open.end()) {
            pairs.emplace_back(&old, *found);
            open.erase(found);
        }
    }
    const bool isSameList = (std::ssize(gone) - std::ssize(pairs)) * 2 <= total;
    for (const auto& [old, fresh] : pairs) {
        if (isSameList || (!old->clue.isEmpty() && old->clue == fresh->clue)) {
            fresh->id = old->id;
        }
    }
}

/// Two words with one id: the later gets a number.
QString freeId(const QString& wanted, QSet<QString>& taken) {
    QString id = wanted;
    for (int number = 2; taken.contains(id); ++number) {
        id = wanted + u'#' + QString::number(number);
    }
    taken << id;
    return id;
}

struct MergedEntry {
    QString word;
    QString clue;
    QString topic;
    ReadingLevel level;

    bool operator==(const MergedEntry&) const = default;
};

/// A list's entries, each known by its id and by how many with that id come before it.
class KeyedEntries {
public:
    using Key = std::pair<QString, int>;

    explicit KeyedEntries(const KeptList& list) : m_entries(list.file.entries) {
        QHash<QString, int> seen;
        for (const QString& id : list.allIds()) {
            m_keys.append({id, seen[id]++});
            m_places.insert(m_keys.last(), static_cast<int>(m_keys.size()) - 1);
        }
    }

    const QList<Key>& keys() const { return m_keys; }
    std::optional<MergedEntry> find(const Key& key) const {
        const int index = m_places.value(key, -1);
        if (index < 0) {
            return std::nullopt;
        }
        return MergedEntry{m_entries.word(index).toString(), m_entries.clue(index).toString(), m_entries.topic(index),
                           m_entries.level(index)};
    }

private:
    const Entries& m_entries;
    QList<Key> m_keys;
    QHash<Key, int> m_places;
};

template <class Value>
Value changedOf(const Value& base, const Value& first, const Value& second) {
    return first == base ? second : first;
}

/// None if one removed it and the other left it alone, and two if they spell it differently.
QList<MergedEntry> joined(const std::optional<MergedEntry>& base, const std::optional<MergedEntry>& first,
                          const std::optional<MergedEntry>& second) {
    if (!first || !second) {
        const auto& left = first ? first : second;
        return left && left != base ? QList{*left} : QList<MergedEntry>();
    }
    const MergedEntry was = base.value_or(MergedEntry());
    const auto clash = [&](QString MergedEntry::* part) {
        return *first.*part != was.*part && *second.*part != was.*part && *first.*part != *second.*part;
    };
    if (clash(&MergedEntry::word) || clash(&MergedEntry::topic)) {
        return {*first, *second};
    }
    QStringList clues{changedOf(was.clue, first->clue, second->clue)};
    if (clash(&MergedEntry::clue)) {
        clues << second->clue;
        clues.removeAll(QString());
    }
    return {{changedOf(was.word, first->word, second->word), clues.join(" / "),
             changedOf(was.topic, first->topic, second->topic), changedOf(was.level, first->level, second->level)}};
}

} // namespace

KeptList KeptList::revisedTo(ListFile next) const {
    KeptList revised{std::move(next)};
    const Entries& entries = revised.file.entries;
    QHash<QStringView, QString> idOfWord;
    for (int index = 0; index < entries.size(); ++index) {
        idOfWord.insert(entries.word(index), {});
    }
    const QStringList oldIds = allIds();
    QSet<QString> taken;
    std::vector<LoneWord> gone;
    for (int index = 0; index < oldIds.size(); ++index) {
        if (const auto found = idOfWord.find(file.entries.word(index)); found != idOfWord.end()) {
            *found = oldIds[index];
            taken << oldIds[index];
        } else {
            gone.push_back({file.entries.word(index), file.entries.clue(index), {}, oldIds[index]});
        }
    }
    std::erase_if(gone, [&](const LoneWord& old) { return taken.contains(old.id); });
    std::vector<LoneWord> come;
    for (int index = 0; index < entries.size() && !gone.empty(); ++index) {
        if (idOfWord[entries.word(index)].isEmpty()) {
            come.push_back({entries.word(index), entries.clue(index)});
        }
    }
    passOnToRestyled(gone, come);
    passOnToCorrected(gone, come, oldIds.size());
    for (const LoneWord& fresh : come) {
        if (!fresh.id.isEmpty()) {
            idOfWord[fresh.word] = freeId(fresh.id, taken);
        }
    }
    QStringList newIds = revised.allIds();
    for (int index = 0; index < entries.size(); ++index) {
        QString& id = idOfWord[entries.word(index)];
        id = id.isEmpty() && !newIds[index].isEmpty() ? freeId(newIds[index], taken) : id;
        newIds[index] = id;
    }
    return withIds(revised.file, newIds);
}

KeptList KeptList::merging(const KeptList& first, const KeptList& second) const {
    if (first == *this || second == *this) {
        return first == *this ? second : first;
    }
    const KeyedEntries base(*this);
    const KeyedEntries one(first);
    const KeyedEntries other(second);
    QList<KeyedEntries::Key> keys = one.keys();
    std::ranges::copy_if(other.keys(), std::back_inserter(keys), [&](const auto& key) { return !one.find(key); });

    ListFile merged{{},
                    changedOf(file.language, first.file.language, second.file.language),
                    {},
                    changedOf(file.showsAsides, first.file.showsAsides, second.file.showsAsides)};
    QStringList mergedIds;
    QHash<QString, QString> idOfWord;
    QSet<QString> taken;
    for (const KeyedEntries::Key& key : keys) {
        for (const MergedEntry& entry : joined(base.find(key), one.find(key), other.find(key))) {
            merged.entries.add(entry.word, entry.clue, entry.topic, entry.level);
            QString& id = idOfWord[entry.word];
            id = id.isEmpty() && !key.first.isEmpty() ? freeId(key.first, taken) : id;
            mergedIds << id;
        }
    }
    return withIds(std::move(merged), mergedIds);
}

} // namespace parlour::hangman
