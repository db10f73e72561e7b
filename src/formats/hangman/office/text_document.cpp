#include "formats/hangman/office/text_document.h"

#include "formats/hangman/guess/headings.h"
#include "formats/hangman/text/text_list.h"

namespace parlour::hangman {

void TextDocument::endParagraph() {
    Flow& open = flow();
    const QString text = withoutInvisibles(std::exchange(open.paragraph, {}));
    const bool isHeading = std::exchange(open.isHeading, false) && !text.trimmed().isEmpty();
    if (!std::exchange(open.dropsParagraph, false)) {
        const QString line = isBlankToFillIn(text) ? QString() : text;
        (open.tableDepth > 0 ? open.rowLines : open.lines) += isHeading ? topicLine(text) : line + u'\n';
        if (open.tableDepth > 0) {
            open.cell += text + u' ';
        } else if (isHeading) {
            m_topic = tidied(text);
        }
    }
    open.lines += std::exchange(open.boxLines, {});
}

void TextDocument::endBox() {
    const QString lines = flow().lines + flow().boxLines;
    m_flows.pop_back();
    (flow().paragraph.isEmpty() ? flow().lines : flow().boxLines) += lines;
}

void TextDocument::skipColumns(int count, bool isAfterCell) {
    if (flow().tableDepth == 1 && count > 0) {
        flow().spannedColumns = isAfterCell ? count : 0;
        flow().row.resize(isAfterCell ? flow().row.size() : count);
    }
}

void TextDocument::endCell() {
    constexpr qsizetype kMostColumns = 1024;
    Flow& open = flow();
    if (open.tableDepth == 1) {
        open.row << std::exchange(open.cell, {});
        open.row.resize(std::min(open.row.size() + std::exchange(open.spannedColumns, 0), kMostColumns));
    }
}

void TextDocument::dropRow() {
    flow().dropsRow = flow().dropsRow || flow().tableDepth == 1;
}

void TextDocument::endRow() {
    Flow& open = flow();
    if (open.tableDepth != 1) {
        return;
    }
    if (!std::exchange(open.dropsRow, false)) {
        open.table.addRow(open.row);
        open.tableLines += open.rowLines;
    }
    open.row.clear();
    open.rowLines.clear();
}

void TextDocument::endTable() {
    Flow& open = flow();
    if (--open.tableDepth > 0) {
        return;
    }
    const CellTable table = std::exchange(open.table, {});
    const QString lines = std::exchange(open.tableLines, {});
    // One column or a lone row is a frame around paragraphs, unless it is a line for the pupil's name.
    const bool isFrame = table.columnCount() < 2 || (table.rowCount() < 2 && !m_tables.isContinuedBy(table));
    if (isFrame && (table.rowCount() > 3 || !isRegister(table))) {
        open.lines += lines;
    }
    if (table.columnCount() >= 2 && m_decoding.scope == Decoding::Scope::Released) {
        m_tables.addByWidth(table, m_topic);
    } else if (table.columnCount() >= 2) {
        m_tables.add(table, m_topic, table.columnCount());
    }
}

ReadResult<Sheet> TextDocument::finish(const Progress& progress) {
    QString lines = flow().lines + flow().boxLines;
    auto text = readDelimited(lines, m_decoding.separator, progress.part(100, 100));
    if (text && text->value.table.rowCount() == 0 && m_tables.isEmpty()) {
        // Some people make their words large by calling each a heading.
        text = readDelimited(lines.remove(topicLine({}).chopped(1)), m_decoding.separator, progress.part(100, 100));
    }
    if (!text) {
        return text;
    }
    Parsed<Sheet> result = m_tables.chooseWith(std::move(*text), m_decoding);
    if (result.value.sheetNames.size() > 1 && !result.value.sheetName.isEmpty()) {
        result.notices << (result.value.sheetName == TableGroups::kText
                               ? tr("The document’s text was read, and its tables left out.")
                               : tr("The document’s table was read, and the text around it left out."));
    }
    if (m_hasHidden && result.value.table.rowCount() == 0) {
        return Problem{tr("The file shows no words. Hidden text is not read.")};
    }
    if (m_hasHidden) {
        result.notices << tr("Hidden text was left out.");
    }
    return result;
}

} // namespace parlour::hangman
