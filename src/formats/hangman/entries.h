#pragma once

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace parlour::hangman {

/// Who a word is for. `Any` where a list does not say.
enum class ReadingLevel : std::uint8_t { Any, First, Everyday, Hard };
/// The stored names, in the order of the enumeration.
QStringList readingLevelNames();

/// The words of a list and their clues. They share one string, since a list may have millions.
class Entries {
public:
    /// Tidies the texts: one space between words, accents composed, no invisible marks.
    void add(QStringView word, QStringView clue, QStringView topic = {}, ReadingLevel level = ReadingLevel::Any);

    int size() const { return static_cast<int>(m_ends.size()); }
    bool isEmpty() const { return m_ends.empty(); }
    QStringView word(int index) const;
    QStringView clue(int index) const;
    /// Empty for none.
    QString topic(int index) const { return m_topics[m_ends[index].topic]; }
    ReadingLevel level(int index) const { return m_ends[index].level; }
    bool hasLevels() const;

    /// Keeps the entries whose word passes.
    template <class Predicate>
    void keepIf(Predicate isKept) {
        int kept = 0;
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        for (const Ends ends : m_ends) {
            if (isKept(QStringView(m_text).sliced(from, ends.word - from))) {
                if (from != to) {
                    std::copy(m_text.begin() + from, m_text.begin() + ends.clue, m_text.begin() + to);
                }
                m_ends[kept++] = {ends.word - (from - to), ends.clue - (from - to), ends.topic, ends.level};
                to += ends.clue - from;
            }
            from = ends.clue;
        }
        m_ends.resize(kept);
        m_text.truncate(to);
    }

    bool operator==(const Entries& other) const;

private:
    struct Ends {
        std::uint32_t word = 0;
        std::uint32_t clue = 0;
        std::uint16_t topic = 0;
        ReadingLevel level = ReadingLevel::Any;
    };

    std::uint16_t numberOfTopic(QStringView topic);

    QString m_text;
    std::vector<Ends> m_ends;
    QStringList m_topics{QString()};
    QHash<QString, std::uint16_t> m_topicNumbers;
};

/// Without soft hyphens, direction marks and the like. Joiners stay in the scripts that are spelt with them.
QString withoutInvisibles(QString text);
/// A word or a clue as Entries stores it.
QString tidied(QStringView text);

} // namespace parlour::hangman
