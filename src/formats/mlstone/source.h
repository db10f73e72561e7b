#pragma once

#include "formats/common/problem.h"

namespace parlour::mlstone {

/// Brackets nested deeper than this are refused, so that no parser recurses without bound.
inline constexpr int kMaxNesting = 100;

struct Place {
    int line = 0;
    int column = 0;
};

/// Gives up reading. The parsers recurse, so they throw; readGame() catches and returns the Problem.
[[noreturn]] inline void refuse(Place place, const QString& cause) {
    throw Problem{cause, place.line, place.column};
}

/// Steps through a text and knows the line and column.
class Source {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::Source)

public:
    explicit Source(QStringView text) : m_rest(text) {}

    bool atEnd() const { return m_rest.isEmpty(); }
    Place place() const { return m_place; }
    QChar peek(int ahead = 0) const { return ahead < m_rest.size() ? m_rest[ahead] : QChar(); }

    QStringView take(qsizetype length = 1) {
        const QStringView taken = m_rest.left(length);
        m_rest = m_rest.mid(taken.size());
        for (const QChar character : taken) {
            m_place = character == u'\n' ? Place{m_place.line + 1, 1} : Place{m_place.line, m_place.column + 1};
        }
        return taken;
    }

    template <class Predicate>
    QStringView takeWhile(Predicate matches) {
        return take(std::find_if_not(m_rest.begin(), m_rest.end(), matches) - m_rest.begin());
    }

    bool skip(QStringView expected) { return m_rest.startsWith(expected) && !take(expected.size()).isEmpty(); }
    void skipSpace() {
        takeWhile([](QChar character) { return character.isSpace(); });
    }

    /// Skips a comment that may hold others, if one starts here.
    bool skipComment(QStringView opener, QStringView closer) {
        const Place start = m_place;
        if (!skip(opener)) {
            return false;
        }
        for (int depth = 1; depth > 0;) {
            if (atEnd()) {
                refuse(start, tr("This comment is never closed."));
            } else if (skip(opener)) {
                ++depth;
            } else if (skip(closer)) {
                --depth;
            } else {
                take();
            }
        }
        return true;
    }

    [[noreturn]] static void refuseOpenString(Place place) { refuse(place, tr("This string is never closed.")); }
    [[noreturn]] static void refuseOpenBracket(Place place) { refuse(place, tr("This bracket is never closed.")); }
    [[noreturn]] static void refuseNesting(Place place) { refuse(place, tr("The brackets are nested too deeply.")); }

private:
    QStringView m_rest;
    Place m_place{1, 1};
};

} // namespace parlour::mlstone
