#include "formats/hangman/office/office.h"
#include "formats/hangman/office/styles.h"
#include "formats/hangman/office/text_document.h"
#include "formats/hangman/office/workbook.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace parlour::hangman {
namespace {

/// What a token inside a paragraph adds to its text.
QString openDocumentText(const QXmlStreamReader& xml) {
    if (!xml.isStartElement()) {
        // Tabs and line breaks have elements of their own; those in the XML are only its layout.
        return xml.isCharacters() ? xml.text().toString().replace(u'\n', u' ').replace(u'\t', u' ') : QString();
    }
    if (xml.name() == u"s") {
        return " ";
    }
    if (xml.name() == u"tab") {
        return "\t";
    }
    return xml.name() == u"line-break" ? "\n" : QString();
}

/// Whether the element is a remark or the like, which is no part of the text around it.
bool isOpenDocumentAside(const QXmlStreamReader& xml) {
    static const QStringList kAsides{"annotation",
                                     "note",
                                     "tracked-changes",
                                     "shapes",
                                     "image",
                                     "desc",
                                     "title",
                                     "ruby-text",
                                     "table-of-content",
                                     "master-styles",
                                     "object",
                                     "number",
                                     "dde-links",
                                     "content-validations"};
    return xml.isStartElement() && kAsides.contains(xml.name());
}

bool isOpenDocumentParagraph(QStringView name) {
    return name == u"p" || name == u"h";
}

/// Of a section or a text style, which may also hide on a condition.
bool isDisplayOff(const QXmlStreamReader& xml) {
    const QString display = attributeOf(xml, u"display");
    return display == u"none" || display == u"false" || isSwitchedOn(xml, u"is-hidden");
}

bool isCollapsed(const QXmlStreamReader& xml) {
    const QString visibility = attributeOf(xml, u"visibility");
    return visibility == u"collapse" || visibility == u"filter";
}

/// Styles are known by their family and their name: "text/T1".
class OpenDocumentStyles {
public:
    /// Says whether the element belongs to a style's definition.
    bool visit(const QXmlStreamReader& xml) {
        if (xml.name() == u"style" && xml.isStartElement()) {
            define(xml);
        } else if (xml.name() == u"style") {
            m_current.clear();
        } else if (xml.isStartElement() && !m_current.isEmpty()) {
            if (!attributeOf(xml, u"display").isEmpty()) {
                m_styles[m_current].isHidden = isDisplayOff(xml);
            } else if (const QString guard = attributeOf(xml, u"cell-protect"); !guard.isEmpty()) {
                m_styles[m_current].isHidden = guard == u"hidden-and-protected";
            }
        }
        return !m_current.isEmpty();
    }

    std::optional<Problem> read(const Parts& parts, const Progress& progress) {
        return parts.walk("styles.xml", progress.part(0, 0), [this](const QXmlStreamReader& xml) {
            // These serve the page's header and footer, under names that the content uses again.
            if (xml.isStartElement() && xml.name() == u"automatic-styles") {
                return XmlStep::SkipElement;
            }
            visit(xml);
            return XmlStep::Continue;
        });
    }

    bool says(const QString& family, const QString& name, std::optional<bool> Style::* property) const {
        return m_styles.says(family + u'/' + name, property);
    }

    bool hides(const QString& family, const QXmlStreamReader& xml) const {
        return says(family, attributeOf(xml, u"style-name"), &Style::isHidden);
    }

private:
    void define(const QXmlStreamReader& xml) {
        const QString family = attributeOf(xml, u"family") + u'/';
        const QString name = attributeOf(xml, u"name");
        m_current = family + name;
        Style& style = m_styles[m_current] = {family + attributeOf(xml, u"parent-style-name")};
        if (name == u"Title" || name == u"Subtitle" || attributeOf(xml, u"default-outline-level").toInt() > 0) {
            style.isHeading = true;
        }
    }

    Styles m_styles;
    QString m_current;
};

class OdsReader {
public:
    explicit OdsReader(const Decoding& decoding) : m_book(decoding) {}

    ReadResult<Sheet> read(const Parts& parts, const Progress& progress) {
        auto problem = m_styles.read(parts, progress);
        problem =
            problem ? problem : parts.walk("content.xml", progress, [this](const auto& xml) { return visit(xml); });
        if (m_book.hasOverflowed()) {
            m_book.endSheet();
        }
        return problem ? *problem : m_book.finish();
    }

private:
    XmlStep visit(const QXmlStreamReader& xml) {
        const QStringView name = xml.isStartElement() || xml.isEndElement() ? xml.name() : QStringView();
        if (isOpenDocumentAside(xml)) {
            return XmlStep::SkipElement;
        }
        if (name == u"table-cell" || name == u"covered-table-cell") {
            visitCell(xml);
        } else if (m_isInCell) {
            return visitContent(xml, name);
        } else if (name == u"table") {
            return visitTable(xml);
        } else if (name == u"table-row") {
            visitRow(xml);
        } else if (name == u"table-column" && xml.isStartElement()) {
            addColumns(xml);
        } else {
            m_styles.visit(xml);
        }
        return m_book.hasOverflowed() ? XmlStep::Stop : XmlStep::Continue;
    }

    XmlStep visitTable(const QXmlStreamReader& xml) {
        if (xml.isEndElement()) {
            m_book.endSheet();
            return XmlStep::Continue;
        }
        m_isProtected = isSwitchedOn(xml, u"protected");
        m_columnStyles.clear();
        const bool isHidden = m_styles.hides("table", xml) || isDisplayOff(xml);
        return m_book.beginSheet(attributeOf(xml, u"name"), isHidden) ? XmlStep::Continue : XmlStep::SkipElement;
    }

    static int columnTimes(const QXmlStreamReader& xml) {
        return std::clamp(attributeOf(xml, u"number-columns-repeated").toInt(), 1, Workbook::kMostColumns + 1);
    }

    void addColumns(const QXmlStreamReader& xml) {
        const auto first = static_cast<int>(m_columnStyles.size());
        if (first < Workbook::kMostColumns) {
            m_columnStyles.insert(first, columnTimes(xml), attributeOf(xml, u"default-cell-style-name"));
            m_book.hideColumns(first, isCollapsed(xml) ? columnTimes(xml) : 0);
        }
    }

    void visitRow(const QXmlStreamReader& xml) {
        if (xml.isStartElement()) {
            m_rowTimes = attributeOf(xml, u"number-rows-repeated").toLongLong();
            m_column = 0;
            m_book.beginRow(isCollapsed(xml));
        } else {
            m_book.endRow(std::max<qint64>(1, m_rowTimes));
        }
    }

    void visitCell(const QXmlStreamReader& xml) {
        m_isInCell = xml.isStartElement();
        if (m_isInCell) {
            m_cellTimes = columnTimes(xml);
            m_cellStyle = m_isProtected ? attributeOf(xml, u"style-name") : QString();
            m_text.clear();
            return;
        }
        m_text = withoutInvisibles(std::move(m_text));
        for (int column = m_column; column < m_column + m_cellTimes && !m_text.isEmpty(); ++column) {
            const QString style = m_cellStyle.isEmpty() ? m_columnStyles.value(column) : m_cellStyle;
            if (xml.name() != u"table-cell" ||
                (m_isProtected && m_styles.says("table-cell", style, &Style::isHidden))) {
                m_book.noteHidden();
            } else if (m_book.shows(column)) {
                m_book.place(column, m_text);
            }
        }
        m_column = std::min(m_column + m_cellTimes, Workbook::kMostColumns);
    }

    XmlStep visitContent(const QXmlStreamReader& xml, QStringView name) {
        if (isOpenDocumentParagraph(name)) {
            m_isInParagraph = xml.isStartElement();
            m_text += m_isInParagraph && !m_text.isEmpty() ? " " : "";
        } else if (xml.isStartElement() && (m_isInParagraph ? name == u"frame" : !name.startsWith(u"list"))) {
            return XmlStep::SkipElement; // A drawing that is anchored here.
        } else if (m_isInParagraph) {
            m_text += openDocumentText(xml);
        }
        return XmlStep::Continue;
    }

    Workbook m_book;
    OpenDocumentStyles m_styles;
    QStringList m_columnStyles;
    bool m_isProtected = false;
    qint64 m_rowTimes = 1;
    int m_cellTimes = 1;
    int m_column = 0;
    QString m_cellStyle;
    QString m_text;
    bool m_isInCell = false;
    bool m_isInParagraph = false;
};

class OdtReader {
public:
    explicit OdtReader(const Decoding& decoding) : m_document(decoding) {}

    ReadResult<Sheet> read(const Parts& parts, const Progress& progress) {
        auto problem = m_styles.read(parts, progress);
        problem =
            problem ? problem : parts.walk("content.xml", progress, [this](const auto& xml) { return visit(xml); });
        return problem ? *problem : m_document.finish(progress);
    }

private:
    static bool isDrawing(const QXmlStreamReader& xml) {
        return xml.name() == u"text-box" || (xml.prefix() == u"draw" && xml.name() != u"a");
    }

    XmlStep visit(const QXmlStreamReader& xml) {
        if (isOpenDocumentAside(xml)) {
            return XmlStep::SkipElement;
        }
        if (m_styles.visit(xml)) {
            return XmlStep::Continue;
        }
        if (xml.isStartElement()) {
            return enter(xml);
        }
        if (xml.isEndElement()) {
            leave(xml);
        } else if (m_isInParagraph.back()) {
            m_document.addText(openDocumentText(xml));
        }
        return XmlStep::Continue;
    }

    bool isHidden(const QXmlStreamReader& xml) const {
        const QStringView name = xml.name();
        if (isOpenDocumentParagraph(name) || name == u"span") {
            return m_styles.hides(name == u"span" ? "text" : "paragraph", xml);
        }
        // A field's own text says what it shows.
        return ((name == u"section" || name == u"hidden-text" || name == u"variable-set" || isDrawing(xml)) &&
                isDisplayOff(xml)) ||
               (name == u"table" && m_styles.hides("table", xml)) || (name == u"table-row" && isCollapsed(xml));
    }

    XmlStep enter(const QXmlStreamReader& xml) {
        const QStringView name = xml.name();
        if (isHidden(xml)) {
            m_document.noteHidden();
            return XmlStep::SkipElement;
        }
        if (name == u"covered-table-cell") {
            m_document.endCell();
            return XmlStep::SkipElement;
        }
        if (isOpenDocumentParagraph(name)) {
            const QString style = attributeOf(xml, u"style-name");
            m_isInParagraph.back() = true;
            m_document.setHeading(name == u"h" || style == u"Title" ||
                                  m_styles.says("paragraph", style, &Style::isHeading));
        } else if (isDrawing(xml)) {
            m_isInParagraph.push_back(false);
            m_document.beginBox();
        } else if (name == u"table") {
            m_document.beginTable();
        } else if (name == u"hidden-paragraph" && isDisplayOff(xml)) {
            m_document.noteHidden();
            m_document.dropParagraph();
        } else if (m_isInParagraph.back()) {
            m_document.addText(openDocumentText(xml));
        }
        return XmlStep::Continue;
    }

    void leave(const QXmlStreamReader& xml) {
        const QStringView name = xml.name();
        if (isOpenDocumentParagraph(name)) {
            m_isInParagraph.back() = false;
            m_document.endParagraph();
        } else if (isDrawing(xml) && m_isInParagraph.size() > 1) {
            m_isInParagraph.pop_back();
            m_document.endBox();
        } else if (name == u"table") {
            m_document.endTable();
        } else if (name == u"table-cell") {
            m_document.endCell();
        } else if (name == u"table-row") {
            m_document.endRow();
        }
    }

    TextDocument m_document;
    OpenDocumentStyles m_styles;
    QList<bool> m_isInParagraph{false}; ///< For the text, and for each drawing within it.
};

} // namespace

ReadResult<Sheet> readOds(const Parts& parts, const Decoding& decoding, const Progress& progress) {
    return OdsReader(decoding).read(parts, progress);
}

ReadResult<Sheet> readOdt(const Parts& parts, const Decoding& decoding, const Progress& progress) {
    return OdtReader(decoding).read(parts, progress);
}

} // namespace parlour::hangman
