#pragma once

#include <QString>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace parlour::hangman {

/// The words of a list and their clues. They share one string, since a list may have millions.
class Entries {
public:
    /// Tidies both texts: one space between words, accents composed, no invisible hyphens.
    void add(QStringView word, QStringView clue);

    int size() const { return static_cast<int>(m_ends.size()); }
    bool isEmpty() const { return m_ends.empty(); }
    QStringView word(int index) const;
    QStringView clue(int index) const;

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
                m_ends[kept++] = {ends.word - (from - to), ends.clue - (from - to)};
                to += ends.clue - from;
            }
            from = ends.clue;
        }
        m_ends.resize(kept);
        m_text.truncate(to);
    }

    bool operator==(const Entries&) const = default;

private:
    struct Ends {
        std::uint32_t word = 0;
        std::uint32_t clue = 0;
        bool operator==(const Ends&) const = default;
    };

    QString m_text;
    std::vector<Ends> m_ends;
};

/// A word or a clue as Entries stores it.
QString tidied(QStringView text);

} // namespace parlour::hangman
