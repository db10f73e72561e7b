#include "formats/hangman/office/number_format.h"
#include "formats/hangman/office/office.h"
#include "formats/hangman/office/workbook.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace parlour::hangman {
namespace {

/// Decodes the `_xHHHH_` by which Excel writes what XML cannot hold. Control characters become spaces.
QString withoutEscapes(const QString& text) {
    static const QRegularExpression kEscape("_x([[:xdigit:]]{4})_");
    if (!text.contains(u"_x")) {
        return withoutInvisibles(text);
    }
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : kEscape.globalMatch(text)) {
        const QChar unit(match.captured(1).toUShort(nullptr, 16));
        result.append(QStringView(text).sliced(done, match.capturedStart() - done)).append(unit < u' ' ? u' ' : unit);
        done = match.capturedEnd();
    }
    result += QStringView(text).sliced(done);
    return withoutInvisibles(QString::fromUtf8(result.toUtf8())); // Half a surrogate pair does not survive this.
}

/// 27 for "AB12".
std::optional<int> columnOfCell(QStringView reference) {
    int number = 0;
    for (const QChar letter : reference.left(3)) {
        if (letter < u'A' || letter > u'Z') {
            break;
        }
        number = (number * 26) + letter.unicode() - u'A' + 1;
    }
    return number > 0 ? std::optional(number - 1) : std::nullopt;
}

/// A merged cell shows its first cell, and covers what the others may still hold.
class MergedCells {
public:
    MergedCells() = default;

    /// They are listed after the cells, but needed before.
    explicit MergedCells(const QByteArray& sheet) {
        static const QRegularExpression kMerge(R"(mergeCell ref=.([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7}))");
        const qsizetype start = sheet.indexOf("mergeCell ");
        const QString list = start < 0 ? QString() : QString::fromLatin1(sheet.mid(start, 4 * kMebibyte));
        for (const QRegularExpressionMatch& match : kMerge.globalMatch(list)) {
            m_waiting.push_back({match.captured(2).toInt(), match.captured(4).toInt(),
                                 columnOfCell(match.captured(1)).value_or(0),
                                 columnOfCell(match.captured(3)).value_or(0)});
        }
        std::ranges::sort(m_waiting, std::greater(), &Range::top);
    }

    /// Cells are asked about from the top down.
    bool covers(int row, int column) {
        for (; !m_waiting.empty() && m_waiting.back().top <= row; m_waiting.pop_back()) {
            const Range& range = m_waiting.back();
            for (int place = range.left; place <= range.right && place < Workbook::kMostColumns; ++place) {
                m_ofColumn.at(place) = range;
            }
        }
        const Range& range = m_ofColumn.at(column);
        return row <= range.bottom && (row != range.top || column != range.left);
    }

private:
    struct Range {
        int top = 0;
        int bottom = -1;
        int left = 0;
        int right = 0;
    };

    std::vector<Range> m_waiting;
    std::vector<Range> m_ofColumn = std::vector<Range>(Workbook::kMostColumns);
};

class XlsxReader {
public:
    XlsxReader(const Parts& parts, const Decoding& decoding) : m_parts(parts), m_book(decoding) {}

    ReadResult<Sheet> read(const QString& mainPart, const Progress& progress) {
        const auto links = m_parts.linksOf(mainPart);
        if (!links) {
            return links.error();
        }
        for (const auto& [part, visit] :
             {std::pair{mainPart, &XlsxReader::visitWorkbook},
              std::pair{links->ofType.value("styles"), &XlsxReader::visitStyles},
              std::pair{links->ofType.value("sharedStrings", "xl/sharedStrings.xml"), &XlsxReader::visitStrings}}) {
            const Progress share = progress.part(0, visit == &XlsxReader::visitStrings ? 30 : 0);
            if (const auto problem = m_parts.walk(part, share, visitor(visit))) {
                return *problem;
            }
        }
        const auto count = static_cast<int>(m_sheets.size());
        for (int index = 0; index < count && !progress.isCancelled(); ++index) {
            const SheetEntry& sheet = m_sheets[index];
            if (m_book.beginSheet(sheet.name, sheet.isHidden)) {
                const Progress share = progress.part(30 + (70 * index / count), 30 + (70 * (index + 1) / count));
                const auto problem = readCells(links->ofId.value(sheet.link), share);
                if (problem && !m_book.giveUpSheet()) {
                    return *problem;
                }
                m_book.endSheet();
            }
        }
        return m_book.finish();
    }

private:
    struct SheetEntry {
        QString name;
        QString link;
        bool isHidden = false;
    };

    std::optional<Problem> readCells(const QString& part, const Progress& progress) {
        auto bytes = m_parts.bytesOf(part);
        if (!bytes) {
            return bytes.error();
        }
        m_merged = MergedCells(*bytes);
        m_row = 0;
        return Parts::walkBytes(std::move(*bytes), progress, visitor(&XlsxReader::visitSheet));
    }

    XmlVisitor visitor(void (XlsxReader::*visit)(const QXmlStreamReader&)) {
        return [this, visit](const QXmlStreamReader& xml) {
            if (xml.isCharacters()) {
                m_text += m_isInText ? xml.text() : QStringView();
                return XmlStep::Continue;
            }
            const QStringView name = xml.isStartElement() ? xml.name() : QStringView();
            // Readings of Japanese text, and formats that no cell names.
            if (name == u"rPh" || name == u"cellStyleXfs" || name == u"dxfs" || name == u"extLst") {
                return XmlStep::SkipElement;
            }
            m_isInText = name == u"t" || name == u"v";
            (this->*visit)(xml);
            return m_book.hasOverflowed() ? XmlStep::Stop : XmlStep::Continue;
        };
    }

    void visitWorkbook(const QXmlStreamReader& xml) {
        if (xml.isStartElement() && xml.name() == u"sheet" && m_sheets.size() < Workbook::kMostSheets) {
            m_sheets.append({withoutEscapes(attributeOf(xml, u"name")), attributeOf(xml, u"id"),
                             attributeOf(xml, u"state").endsWith(u"hidden", Qt::CaseInsensitive)});
        } else if (xml.isStartElement() && xml.name() == u"workbookPr") {
            m_countsFrom1904 = isSwitchedOn(xml, u"date1904");
        }
    }

    void visitStyles(const QXmlStreamReader& xml) {
        constexpr qsizetype kMostFormats = 2000;
        if (!xml.isStartElement() || (xml.name() != u"numFmt" && xml.name() != u"xf")) {
            return;
        }
        const int id = attributeOf(xml, u"numFmtId").toInt();
        if (m_formats.size() < kMostFormats && !m_formats.contains(id)) {
            const bool isOwn = xml.name() == u"numFmt";
            m_formats.insert(id, NumberFormat(isOwn ? attributeOf(xml, u"formatCode") : NumberFormat::builtIn(id)));
        }
        if (xml.name() == u"xf") {
            m_formatOfStyle << id;
        }
    }

    void visitStrings(const QXmlStreamReader& xml) {
        if (xml.isEndElement() && xml.name() == u"si") {
            m_strings += withoutEscapes(std::exchange(m_text, {})).trimmed();
            m_stringEnds.push_back(m_strings.size());
        }
    }

    /// A row or a column is also out of sight when it has been dragged shut.
    static bool isOutOfSight(const QXmlStreamReader& xml, QStringView size) {
        const QString value = attributeOf(xml, size);
        return isSwitchedOn(xml, u"hidden") || (!value.isEmpty() && value.toDouble() <= 0);
    }

    void visitSheet(const QXmlStreamReader& xml) {
        const QStringView name = xml.name();
        if (xml.isEndElement()) {
            if (name == u"c") {
                placeCell();
            } else if (name == u"row") {
                m_book.endRow();
            }
        } else if (name == u"c") {
            m_type = attributeOf(xml, u"t");
            m_style = attributeOf(xml, u"s").toInt();
            m_column = columnOfCell(attributeOf(xml, u"r")).value_or(m_column + 1);
            m_text.clear();
        } else if (name == u"row") {
            m_row = std::clamp(attributeOf(xml, u"r").toInt(), m_row + 1, m_row + (1 << 20)) % (1 << 30);
            m_column = -1;
            m_book.beginRow(isOutOfSight(xml, u"ht"));
        } else if (name == u"col" && isOutOfSight(xml, u"width")) {
            const int first = attributeOf(xml, u"min").toUShort();
            m_book.hideColumns(first - 1, attributeOf(xml, u"max").toUShort() - first + 1);
        }
    }

    void placeCell() {
        if (m_text.isEmpty() || m_type == u"e" || !m_book.shows(m_column)) {
            return;
        }
        const NumberFormat format = m_formats.value(m_formatOfStyle.value(m_style));
        const bool isText = m_type == u"s" || m_type == u"str" || m_type == u"inlineStr";
        if (m_merged.covers(m_row, m_column) || (isText && format.hidesText())) {
            m_book.noteHidden();
        } else {
            m_book.place(m_column, isText ? format.text(storedText()) : shownValue(format));
        }
    }

    QString storedText() const {
        if (m_type != u"s") {
            return withoutEscapes(m_text);
        }
        const std::size_t index = m_text.toUInt();
        return index + 1 < m_stringEnds.size()
                   ? m_strings.sliced(m_stringEnds[index], m_stringEnds[index + 1] - m_stringEnds[index])
                   : QString();
    }

    QString shownValue(const NumberFormat& format) const {
        if (m_type == u"b") {
            // What a spreadsheet makes of the words "true" and "false".
            return m_text == u"1" ? "true" : "false";
        }
        if (m_type == u"d") {
            return format.isoDate(m_text);
        }
        bool isNumber = false;
        const double value = m_text.toDouble(&isNumber);
        return isNumber ? format.number(value, m_countsFrom1904) : m_text;
    }

    const Parts& m_parts;
    Workbook m_book;
    QList<SheetEntry> m_sheets;
    bool m_countsFrom1904 = false;
    QHash<int, NumberFormat> m_formats;
    QList<int> m_formatOfStyle;
    QString m_strings;
    std::vector<std::uint32_t> m_stringEnds{0};
    MergedCells m_merged;
    QString m_text;
    bool m_isInText = false;
    QString m_type;
    int m_style = 0;
    int m_row = 0; ///< From 1.
    int m_column = -1;
};

} // namespace

ReadResult<Sheet> readXlsx(const Parts& parts, const QString& mainPart, const Decoding& decoding,
                           const Progress& progress) {
    return XlsxReader(parts, decoding).read(mainPart, progress);
}

} // namespace parlour::hangman
