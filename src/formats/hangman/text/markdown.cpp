#include "formats/hangman/text/markdown.h"

#include "formats/hangman/guess/bodies.h"
#include "formats/hangman/text/markup.h"
#include "formats/hangman/text/text_list.h"

#include <QRegularExpression>

namespace parlour::hangman {
namespace {

const QRegularExpression& tableRule() {
    static const QRegularExpression kRule(R"(^(?=.*\|)(?=.*-)[-:| \t]{3,}$)", QRegularExpression::MultilineOption);
    return kRule;
}

const QRegularExpression& listItem() {
    static const QRegularExpression kItem(R"(^[ \t]*(?:[-*+]|\d+[.)])[ \t]+(?:\[[ xX]\] )?(\S.*)$)",
                                          QRegularExpression::MultilineOption);
    return kItem;
}

QStringList cellsOfTableLine(const QString& line) {
    static const QRegularExpression kBar(R"((?<!\\)\|)");
    QStringList cells = line.trimmed().split(kBar);
    if (cells.first().isEmpty()) {
        cells.removeFirst();
    }
    for (QString& cell : cells) {
        cell = withoutMarkdown(cell.trimmed());
    }
    return cells;
}

/// The marks with which a line begins a block of code, if it does.
QStringView openingFence(QStringView line) {
    if (!line.startsWith(u"~~~") && (!line.startsWith(u"```") || line.lastIndexOf(u'`') + 1 != line.count(u'`'))) {
        return {};
    }
    return line.first(std::ranges::find_if(line, [&](QChar c) { return c != line.front(); }) - line.begin());
}

/// The lines that a reader sees as text: no front matter, comments or code.
QString shownMarkdown(QStringView text) {
    static const QRegularExpression kFrontMatter(R"(\A---\n\w+:.{0,4000}?\n---\n)",
                                                 QRegularExpression::DotMatchesEverythingOption);
    QString shown;
    QStringView fence;
    bool isInComment = false;
    for (QStringView line :
         text.sliced(kFrontMatter.match(text.left(5000).toString()).capturedLength()).tokenize(u'\n')) {
        const QStringView start = line.trimmed();
        if (!fence.isEmpty()) {
            fence = start.startsWith(fence) && start.count(fence.front()) == start.size() ? QStringView() : fence;
        } else if (!isInComment && !openingFence(start).isEmpty()) {
            fence = openingFence(start);
        } else {
            for (qsizetype mark = 0; mark >= 0; isInComment = isInComment != (mark >= 0)) {
                mark = line.indexOf(isInComment ? u"-->" : u"<!--");
                shown += isInComment ? QStringView() : line.left(mark);
                line = line.mid(mark + (isInComment ? 3 : 4));
            }
            shown += u'\n';
        }
    }
    return shown;
}

class MarkdownReader {
    Q_DECLARE_TR_FUNCTIONS(MarkdownReader)

public:
    /// Nothing if the text has neither items nor tables.
    std::optional<ReadResult<Sheet>> read(QStringView text, const Decoding& decoding, const Progress& progress) {
        for (const QStringView line : text.tokenize(u'\n')) {
            if (progress.isCancelled()) {
                break;
            }
            readLine(line.toString());
        }
        endTable();
        if (m_itemCount + m_tableRowCount == 0) {
            return std::nullopt;
        }
        auto sheet = readDelimited(m_items, decoding.separator, progress);
        if (sheet) {
            *sheet = m_tables.chooseWith(std::move(*sheet), decoding);
            const int leftOut = m_proseCount + m_itemCount + m_tableRowCount - sheet->value.table.rowCount();
            sheet->value.title = m_title;
            sheet->notices.prepend(tr("This was read as Markdown."));
            if (leftOut > 0) {
                sheet->notices << tr("%n line(s) of other text were left out.", nullptr, leftOut);
            }
        }
        return sheet;
    }

private:
    void readLine(const QString& line) {
        static const QRegularExpression kHeading(R"(^(#{1,6}) +(.*))");
        const int proseBefore = m_proseCount;
        if (m_isInTable && !line.contains(u'|')) {
            endTable();
        }
        if (m_isInTable) {
            m_table.addRow(cellsOfTableLine(line));
        } else if (line.contains(tableRule())) {
            beginTable();
        } else if (const auto heading = kHeading.match(line); heading.hasMatch()) {
            readHeading(withoutMarkdown(heading.captured(2)), heading.capturedLength(1));
        } else if (const auto item = listItem().match(line); item.hasMatch()) {
            m_items += withoutMarkdown(item.captured(1)).replace(u'\n', u' ') + u'\n';
            ++m_itemCount;
        } else if (line.startsWith(u": ") && m_followsProse) {
            // A definition list: the term stands on the line above.
            m_items += withoutMarkdown(m_previous) + u'\t' + withoutMarkdown(line.sliced(2)) + u'\n';
            ++m_itemCount;
            --m_proseCount;
        } else if (!line.trimmed().isEmpty()) {
            ++m_proseCount;
        }
        m_previous = line;
        m_followsProse = m_proseCount > proseBefore;
    }

    /// The row above the rule is a header whatever it says.
    void beginTable() {
        m_isInTable = true;
        m_proseCount -= m_previous.contains(u'|') ? 1 : 0;
        m_names = cellsOfTableLine(m_previous);
    }

    void endTable() {
        m_isInTable = false;
        m_tableRowCount += m_table.rowCount();
        m_tables.add(std::exchange(m_table, {}), m_topic, 0, m_names.isEmpty() ? QStringList{QString()} : m_names);
    }

    void readHeading(const QString& text, qsizetype depth) {
        m_title = m_title.isEmpty() && depth == 1 ? tidied(text) : m_title;
        m_topic = text;
        m_items += topicLine(text);
    }

    TableGroups m_tables;
    CellTable m_table;
    QStringList m_names;
    QString m_topic;
    QString m_items;
    QString m_title;
    QString m_previous;
    int m_itemCount = 0;
    int m_tableRowCount = 0;
    int m_proseCount = 0;
    bool m_isInTable = false;
    bool m_followsProse = false;
};

} // namespace

bool looksLikeMarkdown(QStringView text, const QString& suffix) {
    static const QRegularExpression kContent(R"(^[ \t]*(?!```)[^#\s].*$)", QRegularExpression::MultilineOption);
    static const QRegularExpression kSign(R"(^##+ |\*\*\S|\]\(|^[-*] \[[ x]\] |^```|<!--)",
                                          QRegularExpression::MultilineOption);
    const QString written = text.left(20'000).toString();
    const QString shown = shownMarkdown(written);
    const QString start = shown.trimmed().isEmpty() ? written : shown;
    if (start.contains(tableRule())) {
        return true;
    }
    int items = 0;
    int lines = 0;
    for (const QRegularExpressionMatch& line : kContent.globalMatch(start)) {
        ++lines;
        items += line.captured().contains(listItem()) ? 1 : 0;
    }
    if (start.count(u"\n: ") * 3 > lines) {
        return true;
    }
    if (suffix == u"md" || suffix == u"markdown") {
        return (items > 0 && items * 4 >= lines) || shown.size() < written.size();
    }
    return items * 2 > lines && written.contains(kSign);
}

ReadResult<Sheet> readMarkdown(QStringView text, const Decoding& decoding, const Progress& progress) {
    static const QRegularExpression kFence("^\\h*(```|~~~).*", QRegularExpression::MultilineOption);
    const QString shown = shownMarkdown(text);
    if (auto sheet = MarkdownReader().read(shown, decoding, progress)) {
        return std::move(*sheet);
    }
    // Plain lines, or a list that is fenced as a whole.
    static const QRegularExpression kUnfenced("^\\h*[^#\\s]", QRegularExpression::MultilineOption);
    const QString code = text.toString().remove(kFence);
    if (shown.count(kUnfenced) > 2 || code.size() == text.size()) {
        return readDelimited(shown, decoding.separator, progress);
    }
    auto sheet = MarkdownReader().read(code, decoding, progress);
    return sheet ? std::move(*sheet) : readDelimited(code, decoding.separator, progress);
}

} // namespace parlour::hangman
