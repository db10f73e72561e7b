#include "formats/hangman/text/separator.h"

#include "formats/hangman/guess/headings.h"
#include "formats/hangman/spelling.h"
#include "formats/hangman/text/row_reader.h"

#include <algorithm>
#include <array>
#include <utility>

namespace parlour::hangman {
namespace {

constexpr int kHeaderSearchRows = 8;
constexpr qsizetype kHeaderSearchLength = 8000;
/// So many rows with a separator settle the vote.
constexpr int kEnoughVoters = 2000;
/// Only a typed list has notes, and it is short.
constexpr int kMostTypedRows = 300;

/// "Spellings, week 7" has punctuation, but no separator.
bool isTitleLine(const RowReader::Row& row) {
    const auto isSpaced = [](const RowReader::Field& field) { return field.text.startsWith(u' '); };
    if (row.fields.empty() || row.fields.size() > 3 ||
        !std::all_of(row.fields.begin() + 1, row.fields.end(), isSpaced)) {
        return false;
    }
    const QStringList cells = row.texts();
    return soundsLikeTitle(cells.join(u' ')) &&
           std::ranges::count_if(cells, [](const QString& cell) { return Heading::of(cell).isSure; }) < 2;
}

struct Votes {
    int holders = 0; ///< Rows that have it.
    int leaders = 0; ///< Rows that have it before any other.
    int inner = 0;   ///< Rows with something after it.
    int spaced = 0;  ///< Rows with a space after it, as in a sentence.
};

class Ballot {
public:
    void count(const RowReader::Row& row) {
        const std::vector<RowReader::Field>& fields = row.fields;
        const auto isFilled = [](const RowReader::Field& field) { return !field.text.trimmed().isEmpty(); };
        const auto first = std::ranges::find_if(fields, isFilled) - fields.begin();
        const auto last = fields.rend() - std::find_if(fields.rbegin(), fields.rend(), isFilled) - 1;
        QString seen;
        qsizetype openBrackets = 0;
        for (auto index = first; index + 1 < std::ssize(fields); ++index) {
            const QChar kind = fields[index].separatorKind;
            const bool isInner = index < last;
            openBrackets += fields[index].text.count(u'(') - fields[index].text.count(u')');
            const bool isInRemark = openBrackets > 0 && kind == u',' && fields[index + 1].text.startsWith(u' ');
            if (seen.contains(kind) || isInRemark || isWithinValue(fields[index], fields[index + 1]) ||
                (!isInner && kind != u';' && kind != u',')) {
                continue;
            }
            Votes& votes = m_votes[kListSeparators.indexOf(kind)];
            ++votes.holders;
            votes.leaders += seen.isEmpty() ? 1 : 0;
            votes.inner += isInner ? 1 : 0;
            votes.spaced += fields[index + 1].text.startsWith(u' ') ? 1 : 0;
            seen += kind;
            if (kind == u'\t') {
                break; // What follows a tab is a clue's punctuation.
            }
        }
        m_voters += seen.isEmpty() ? 0 : 1;
        if (++m_rows <= kMostTypedRows) {
            const QStringView start = fields.front().text.trimmed();
            const bool isNumbered = withoutNumbering(start).size() < start.size();
            m_numbered += isNumbered ? 1 : 0;
            m_notes += !isNumbered && seen.isEmpty() && wordCount(start) > 1 ? 1 : 0;
        }
    }

    bool isSettled() const { return m_voters >= kEnoughVoters; }

    QChar winner() const {
        return *std::ranges::max_element(kCandidates, {}, [this](QChar kind) { return standing(kind); });
    }

private:
    static constexpr std::array<QChar, 8> kCandidates{QChar(), u'\t', u';', u':', u',', u'|', u'-', u'='};

    /// 12:30 and https://.
    static bool isWithinValue(const RowReader::Field& before, const RowReader::Field& after) {
        const bool isTime = !before.text.isEmpty() && before.text.back().isDigit() && !after.text.isEmpty() &&
                            after.text.front().isDigit();
        return before.separatorKind == u':' && (isTime || after.text.startsWith(u"//"));
    }

    /// A class, and the votes that decide within it.
    std::pair<int, int> standing(QChar kind) const {
        if (kind.isNull()) {
            return {1, 0};
        }
        const Votes& votes = m_votes[kListSeparators.indexOf(kind)];
        // The notes around a numbered list are not entries that lack a clue.
        const int entries = m_numbered * 2 >= m_rows ? m_rows - m_notes : m_rows;
        if (votes.holders * 2 > entries) {
            const bool isProse = kind == u',' && votes.spaced * 2 > votes.holders;
            const int rank = isProse ? 4 : 5;
            return {kind == u'\t' ? 6 : rank, votes.leaders};
        }
        // Phrases have commas and dashes of their own, so those separate only where most lines have one.
        if (votes.inner == 0 || kind == u',' || kind == u'-' || kind == u'=') {
            return {0, 0};
        }
        return {kind == u'\t' ? 3 : 2, votes.inner};
    }

    std::array<Votes, kListSeparators.size()> m_votes{};
    int m_rows = 0;
    int m_voters = 0;
    int m_numbered = 0;
    int m_notes = 0;
};

/// The separator of a header with two names that are known, or more.
QChar separatorOfHeader(QStringView text, const QString& present) {
    for (const QChar kind : present) {
        RowReader rows(text.left(kHeaderSearchLength), kind);
        for (int count = 0; count < kHeaderSearchRows;) {
            const RowReader::Row* row = rows.next();
            if (row == nullptr) {
                break;
            }
            const QStringList cells = row->texts();
            const auto isSure = [](const QString& cell) { return Heading::of(cell).isSure; };
            const auto isNamed = [](const QString& cell) { return Heading::of(cell).role != Heading::Role::Unknown; };
            // "word,clue" and not "word,clue: a hint" cut at its colon; nor a sentence in some later row.
            const bool isClean = std::ranges::none_of(cells, [&](const QString& cell) {
                return std::ranges::any_of(present, [&](QChar other) { return other != u'-' && cell.contains(other); });
            });
            const bool isClear =
                count == 0 || (std::ranges::any_of(cells, isSure) && std::ranges::all_of(cells, isNamed));
            if (isClean && isClear && namesColumns(cells) && !isTitleLine(*row)) {
                return kind;
            }
            count += row->fields.empty() ? 0 : 1;
        }
    }
    return {};
}

} // namespace

QString guessSeparator(QStringView text) {
    QString present;
    for (const QChar kind : kListSeparators) {
        const bool hasDash = kind == u'-' && (text.contains(u'–') || text.contains(u'—'));
        if (hasDash || text.contains(kind)) {
            present += kind;
        }
    }
    if (present.isEmpty()) {
        return {};
    }
    if (const QChar named = separatorOfHeader(text, present); !named.isNull()) {
        return named;
    }
    Ballot ballot;
    RowReader rows(text, present);
    bool isFirst = true;
    for (const auto* row = rows.next(); row != nullptr && !ballot.isSettled(); row = rows.next()) {
        if (row->fields.empty()) {
            continue;
        }
        if (!std::exchange(isFirst, false) || rows.place() == text.size() || !isTitleLine(*row)) {
            ballot.count(*row);
        }
    }
    return ballot.winner().isNull() ? QString() : ballot.winner();
}

} // namespace parlour::hangman
