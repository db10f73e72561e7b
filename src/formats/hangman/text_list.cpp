#include "formats/hangman/text_list.h"

#include "engine/hangman/game.h"
#include "formats/hangman/row_reader.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace parlour::hangman {
namespace {

/// In order of preference.
constexpr QStringView kSeparators = u"\t;:,";
/// A header is looked for under at most this many rows of titles.
constexpr int kMostTitleRows = 3;

int columnNamed(const QStringList& fields, const QStringList& names) {
    const auto found = std::ranges::find_if(
        fields, [&](const QString& field) { return names.contains(tidied(field), Qt::CaseInsensitive); });
    return found == fields.end() ? -1 : static_cast<int>(found - fields.begin());
}

int wordColumn(const QStringList& fields) {
    return columnNamed(fields,
                       {"word",   "words",     "riddle", "riddles", "answer",    "answers",  "wort",       "wörter",
                        "rätsel", "antwort",   "lösung", "begriff", "palabra",   "palabras", "adivinanza", "acertijo",
                        "enigma", "respuesta", "mot",    "mots",    "devinette", "énigme",   "réponse",    "solution"});
}

int clueColumn(const QStringList& fields) {
    return columnNamed(fields, {"hint", "hints", "clue", "clues", "hinweis", "hinweise", "tipp", "tipps", "pista",
                                "pistas", "indicio", "ayuda", "indice", "indices", "astuce", "aide"});
}

/// Cuts `otter # an animal` down to its word.
QStringView withoutComment(QStringView word) {
    const qsizetype hash = word.indexOf(u" #");
    const bool isComment = hash >= 0 && (hash + 2 == word.size() || !word[hash + 2].isDigit());
    return isComment ? word.first(hash) : word;
}

class TextListReader {
    Q_DECLARE_TR_FUNCTIONS(TextListReader)

public:
    explicit TextListReader(QStringView text) : m_text(text) {}

    ReadResult<ListFile> read() {
        const int version = readPreamble();
        if (version > kListVersion) {
            return Problem::fromNewerVersion(1);
        }
        if (version > 0) {
            m_separator = kSeparators.first(1);
        } else if (const auto line = onlyLine(); line.size() > kLongestRiddle) {
            readWordsOf(line);
            return Parsed<ListFile>{std::move(m_list), m_notices, true};
        } else {
            chooseSeparator();
        }
        RowReader rows(m_text, m_separator);
        if (version == 0) {
            skipHeader(rows);
        }
        while (const auto row = rows.next()) {
            add(*row);
        }
        if (m_hasExtraColumns) {
            m_notices << tr("Columns other than the word and its clue were left out.");
        }
        const bool imported = writeListFile(m_list) != m_text;
        return Parsed<ListFile>{std::move(m_list), m_notices, imported};
    }

private:
    /// Reads the comments at the top, and gives the version of Parlour's own form, or 0.
    int readPreamble() {
        static const QRegularExpression kSetting(R"(^# *(?|(Parlour word list|language:) +([\w@.-]+)|(title:) (.*)))");
        int version = 0;
        if (m_text.startsWith(u"sep=") && m_text.indexOf(u'\n') == 5) {
            m_text = m_text.sliced(6); // Excel's note of the separator.
        }
        for (const QStringView line : m_text.left(1000).tokenize(u'\n')) {
            if (!line.startsWith(u'#')) {
                break;
            }
            const auto match = kSetting.match(line.toString());
            if (match.captured(1) == u"title:") {
                m_list.title = tidied(match.captured(2));
            } else if (match.captured(1) == u"language:") {
                m_list.language = tidied(match.captured(2));
            } else if (match.hasMatch()) {
                version = match.captured(2).toInt();
            }
        }
        return version;
    }

    /// The one line that is no comment, if there are no others.
    QStringView onlyLine() const {
        QStringView only;
        for (const QStringView line : m_text.tokenize(u'\n')) {
            if (const QStringView content = line.trimmed(); !content.isEmpty() && !content.startsWith(u'#')) {
                if (!only.isEmpty()) {
                    return {};
                }
                only = content;
            }
        }
        return only;
    }

    void readWordsOf(QStringView line) {
        const auto* found = std::ranges::find_if(kSeparators, [line](QChar c) { return line.contains(c); });
        for (const QStringView word : line.tokenize(found == kSeparators.end() ? u' ' : *found, Qt::SkipEmptyParts)) {
            if (const auto row = RowReader(word, {}).next()) {
                m_list.entries.add(row->fields.first(), {});
            }
        }
        m_notices << tr("The file is one long line, so it was read as a list of words.");
    }

    void chooseSeparator() {
        std::array<qsizetype, kSeparators.size()> holders{};
        qsizetype count = 0;
        RowReader rows(m_text, kSeparators);
        for (; const auto row = rows.next(); ++count) {
            for (qsizetype index = 0; index < kSeparators.size(); ++index) {
                holders[index] += row->separators.contains(kSeparators[index]) ? 1 : 0;
            }
        }
        // No riddle holds a tab, so it separates even where only a few entries have clues.
        const auto* most = std::ranges::find_if(holders, [count](qsizetype held) { return held * 2 > count; });
        m_separator = kSeparators.sliced(most == holders.end() ? 0 : most - holders.begin(), 1);
        if (m_separator != u"\t") {
            m_notices << tr("What follows “%1” on a line was read as the clue.").arg(m_separator);
        }
    }

    void skipHeader(RowReader& rows) {
        RowReader ahead = rows;
        for (int titles = 0; titles <= kMostTitleRows; ++titles) {
            const QStringList fields = ahead.next().value_or(RowReader::Row()).fields;
            if (wordColumn(fields) >= 0 && clueColumn(fields) >= 0) {
                m_wordColumn = wordColumn(fields);
                m_clueColumn = clueColumn(fields);
                m_isTable = fields.size() > 2 || m_wordColumn != 0;
                m_notices << tr("%n row(s) at the top were read as a header.", nullptr, titles + 1);
                rows = ahead;
                return;
            }
            if (!fields.value(1).isEmpty()) {
                return;
            }
        }
    }

    void add(const RowReader::Row& row) {
        const QString word = row.fields.value(m_wordColumn);
        const QString clue = row.fields.value(m_clueColumn);
        const auto filled = std::ranges::count_if(row.fields, [](const QString& field) { return !field.isEmpty(); });
        const bool hasMore = filled > (word.isEmpty() ? 0 : 1) + (clue.isEmpty() ? 0 : 1);
        // People do not quote a clue such as "swims, and holds hands"; spreadsheets do.
        const bool isTyped = !m_isTable && !row.hasQuotes && m_separator != u"\t";
        m_hasExtraColumns = m_hasExtraColumns || (hasMore && !isTyped);
        m_list.entries.add(row.hasQuotes ? QStringView(word) : withoutComment(word),
                           hasMore && isTyped ? row.tail : QStringView(clue));
    }

    QStringView m_text;
    QStringView m_separator;
    int m_wordColumn = 0;
    int m_clueColumn = 1;
    bool m_isTable = false; ///< The header promises more, or other, columns than a word and then its clue.
    bool m_hasExtraColumns = false;
    ListFile m_list;
    QStringList m_notices;
};

} // namespace

ReadResult<ListFile> parseTextList(QStringView text) {
    return TextListReader(text).read();
}

} // namespace parlour::hangman
