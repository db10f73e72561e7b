#include "widgets/common/manual/manual_page.h"

#include "widgets/common/look/painting.h"
#include "widgets/common/look/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace parlour {
namespace {

bool isCode(const QTextBlock& block) {
    return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void spaceBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool isHeading = format.headingLevel() > 0;
    int below = block.textList() != nullptr ? 4 : 10;
    if (cursor.currentTable() != nullptr || (isCode(block) && isCode(block.next()))) {
        below = 0;
    }
    format.setTopMargin(isHeading && block.position() > 0 ? scaled(22) : 0);
    format.setBottomMargin(scaled(below));
    format.setLeftMargin(isCode(block) ? scaled(16) : 0);
    format.setNonBreakableLines(false);
    format.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
    cursor.setBlockFormat(format);
}

/// Links get the accent, and the names of keys the text's own font on a tint.
void colourBlock(const QTextBlock& block, const QFont& font) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat format;
        if (range.format.isAnchor()) {
            format.setForeground(Theme::current().accent);
        } else if (isCode(block)) {
            format.setFontPointSize(font.pointSizeF());
        } else if (range.format.fontFixedPitch()) {
            format.setFont(font);
            format.setBackground(Theme::current().sunken);
        }
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    }
}

void ruleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(scaled(5));
    format.setTopMargin(scaled(8));
    format.setBottomMargin(scaled(8));
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    table.setFormat(format);
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat rule = cell.format().toTableCellFormat();
        rule.setBottomBorder(1);
        rule.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        rule.setBottomBorderBrush(Theme::current().border);
        cell.setFormat(rule);
    }
}

} // namespace

ManualPage::ManualPage(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    // A screen reader follows the caret.
    setTextInteractionFlags(Qt::TextBrowserInteraction | Qt::TextSelectableByKeyboard);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_wasScrolled = true; });
}

void ManualPage::present(const QString& markdown, int heading, const QStringList& words) {
    m_markdown = markdown;
    m_heading = heading;
    m_words = words;
    typeset();
}

void ManualPage::typeset() {
    setMarkdown(m_markdown);
    document()->setDocumentMargin(scaled(20));
    QTextCursor caret(document());
    caret.beginEditBlock();
    int headings = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        spaceBlock(block);
        colourBlock(block, font());
        if (block.blockFormat().headingLevel() > 0 && headings++ == m_heading) {
            caret.setPosition(block.position());
        }
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            ruleTable(*table);
        }
    }
    caret.endEditBlock();
    setTextCursor(caret);
    markWords();
    scrollToCaret();
}

void ManualPage::markWords() {
    QTextCharFormat mark;
    mark.setBackground(Theme::current().gold);
    mark.setForeground(Theme::current().ink);
    QList<ExtraSelection> marks;
    for (const QString& word : std::as_const(m_words)) {
        for (QTextCursor found = document()->find(word); !found.isNull(); found = document()->find(word, found)) {
            marks.append({found, mark});
        }
    }
    setExtraSelections(marks);
}

void ManualPage::scrollToCaret() {
    const QAbstractTextDocumentLayout* layout = document()->documentLayout();
    // Asking for the size finishes the layout, and with it the scroll bar's range.
    verticalScrollBar()->setMaximum(qRound(layout->documentSize().height()) - viewport()->height());
    const double top = layout->blockBoundingRect(textCursor().block()).top();
    verticalScrollBar()->setValue(qRound(top - document()->documentMargin()));
    m_wasScrolled = false;
}

void ManualPage::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        typeset();
    }
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (!m_wasScrolled) {
        scrollToCaret();
    }
}

} // namespace parlour
