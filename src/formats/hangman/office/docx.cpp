#include "formats/hangman/office/office.h"
#include "formats/hangman/office/styles.h"
#include "formats/hangman/office/text_document.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace parlour::hangman {
namespace {

/// A property such as <w:vanish/> holds unless its value says no.
bool isPropertyOn(const QXmlStreamReader& xml) {
    return attributeOf(xml, u"val").isEmpty() || isSwitchedOn(xml, u"val");
}

/// Level 9 is body text.
bool isOutlineHeading(const QXmlStreamReader& xml) {
    return attributeOf(xml, u"val").toInt() < 9;
}

/// Word keeps the English names of its own styles in every language; only their ids are translated.
bool isHeadingName(const QString& name) {
    static const QRegularExpression kHeading(R"(^(heading ?\d|title|subtitle)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    return name.contains(kHeading);
}

class DocxReader {
public:
    explicit DocxReader(const Decoding& decoding) : m_document(decoding) {}

    ReadResult<Sheet> read(const Parts& parts, const QString& mainPart, const Progress& progress) {
        const auto links = parts.linksOf(mainPart);
        if (!links) {
            return links.error();
        }
        auto problem = parts.walk(links->ofType.value("styles", "word/styles.xml"), progress.part(0, 0),
                                  [this](const auto& xml) { return visitStyles(xml); });
        problem = problem ? problem : parts.walk(mainPart, progress, [this](const auto& xml) { return visit(xml); });
        return problem ? *problem : m_document.finish(progress);
    }

private:
    /// What is known of the open paragraph and its open run.
    struct Place {
        QString paragraphStyle = {};
        QString runStyle = {};
        std::optional<bool> isRunHidden = {};
        bool joinsNext = false; ///< The paragraph's mark is deleted.
    };

    /// Earlier formatting, deleted and moved text, readings, tab stops, and the second copy of a text box.
    static bool isAside(QStringView name) {
        static const QStringList kAsides{"del", "moveFrom", "rt", "tabs", "Fallback", "tblStylePr"};
        return name.endsWith(u"PrChange") || kAsides.contains(name);
    }

    XmlStep visitStyles(const QXmlStreamReader& xml) {
        const QStringView name = xml.isStartElement() ? xml.name() : QStringView();
        const QString value = attributeOf(xml, u"val");
        if (isAside(name) || name == u"docDefaults") {
            return XmlStep::SkipElement;
        }
        if (name == u"style") {
            m_defined = attributeOf(xml, u"styleId");
            m_styles[m_defined] = {};
        } else if (m_defined.isEmpty()) {
            return XmlStep::Continue;
        } else if (name == u"name" && isHeadingName(value)) {
            m_styles[m_defined].isHeading = true;
        } else if (name == u"name" && value.startsWith(u"toc ", Qt::CaseInsensitive)) {
            m_styles[m_defined].isContents = true;
        } else if (name == u"basedOn") {
            m_styles[m_defined].parent = value;
        } else if (name == u"outlineLvl" && !m_styles[m_defined].isHeading) {
            m_styles[m_defined].isHeading = isOutlineHeading(xml);
        } else if (name == u"vanish") {
            m_styles[m_defined].isHidden = isPropertyOn(xml);
        }
        return XmlStep::Continue;
    }

    XmlStep visit(const QXmlStreamReader& xml) {
        if (xml.isCharacters()) {
            m_document.addText(!m_path.isEmpty() && m_path.last() == u"t" ? xml.text() : QStringView());
        } else if (xml.isEndElement()) {
            leave(m_path.takeLast());
        } else if (xml.isStartElement()) {
            readProperty(xml);
            if (isAside(xml.name()) || !enter(xml)) {
                return XmlStep::SkipElement;
            }
            m_path << xml.name().toString();
        }
        return XmlStep::Continue;
    }

    bool isIn(QStringView grandparent, QStringView parent) const {
        return m_path.size() >= 2 && m_path.last() == parent && m_path[m_path.size() - 2] == grandparent;
    }

    void readProperty(const QXmlStreamReader& xml) {
        const QStringView name = xml.name();
        Place& place = m_places.last();
        if (name == u"pStyle") {
            applyStyle(attributeOf(xml, u"val"));
        } else if (name == u"outlineLvl") {
            m_document.setHeading(isOutlineHeading(xml));
        } else if (name == u"rStyle" && isIn(u"r", u"rPr")) {
            place.runStyle = attributeOf(xml, u"val");
        } else if (name == u"vanish" && isIn(u"r", u"rPr")) {
            place.isRunHidden = isPropertyOn(xml);
        } else if ((name == u"del" || name == u"moveFrom") && isIn(u"pPr", u"rPr")) {
            place.joinsNext = true;
        } else if (name == u"del" && isIn(u"tr", u"trPr")) {
            m_document.dropRow();
        } else if (name == u"hidden" && isIn(u"tr", u"trPr") && isPropertyOn(xml)) {
            m_document.dropRow();
            m_document.noteHidden();
        } else if (name == u"gridSpan" || name == u"gridBefore") {
            const int columns = std::clamp(attributeOf(xml, u"val").toInt(), 0, 63);
            m_document.skipColumns(name == u"gridSpan" ? columns - 1 : columns, name == u"gridSpan");
        }
    }

    void applyStyle(const QString& style) {
        m_places.last().paragraphStyle = style;
        m_document.setHeading(m_styles.defines(style) ? m_styles.says(style, &Style::isHeading) : isHeadingName(style));
        if (m_styles.says(style, &Style::isContents)) {
            m_document.dropParagraph();
        }
    }

    /// Hiding is a switch, which the paragraph's style and the run's each throw once.
    bool isRunHidden() const {
        const Place& place = m_places.last();
        return place.isRunHidden.value_or(m_styles.says(place.paragraphStyle, &Style::isHidden) !=
                                          m_styles.says(place.runStyle, &Style::isHidden));
    }

    /// False for an element that does not show.
    bool enter(const QXmlStreamReader& xml) {
        const QStringView name = xml.name();
        if (!m_path.isEmpty() && m_path.last() == u"r" && name != u"rPr" && isRunHidden()) {
            m_document.noteHidden();
            return false;
        }
        if (name == u"r") {
            m_places.last().runStyle.clear();
            m_places.last().isRunHidden.reset();
        } else if (name == u"tab" || name == u"ptab") {
            m_document.addText(u"\t");
        } else if (name == u"br" || name == u"cr") {
            m_document.addText(u"\n");
        } else if (name == u"noBreakHyphen") {
            m_document.addText(u"-");
        } else if (name == u"tbl") {
            m_document.beginTable();
        } else if (name == u"txbxContent") {
            m_places.emplace_back();
            m_document.beginBox();
        }
        return true;
    }

    void leave(const QString& name) {
        if (name == u"p") {
            if (std::exchange(m_places.last(), {}).joinsNext) {
                m_document.setHeading(false);
            } else {
                m_document.endParagraph();
            }
        } else if (name == u"tc") {
            m_document.endCell();
        } else if (name == u"tr") {
            m_document.endRow();
        } else if (name == u"tbl") {
            m_document.endTable();
        } else if (name == u"txbxContent") {
            m_places.removeLast();
            m_document.endBox();
        }
    }

    TextDocument m_document;
    Styles m_styles;
    QString m_defined; ///< The style whose definition is being read.
    QStringList m_path;
    QList<Place> m_places{Place()}; ///< For the text, and for each box within it.
};

} // namespace

ReadResult<Sheet> readDocx(const Parts& parts, const QString& mainPart, const Decoding& decoding,
                           const Progress& progress) {
    return DocxReader(decoding).read(parts, mainPart, progress);
}

} // namespace parlour::hangman
