#include "formats/hangman/text/kvtml.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace parlour::hangman {
namespace {

constexpr int kDeepest = 64;

class KvtmlReader {
    Q_DECLARE_TR_FUNCTIONS(KvtmlReader)

public:
    explicit KvtmlReader(const QString& text) : m_xml(text), m_length(text.size()) {}

    ReadResult<Sheet> read(const Progress& progress) {
        while (!m_xml.atEnd() && progress.goOn(m_xml.characterOffset(), m_length)) {
            m_xml.readNext();
            if (m_xml.isStartElement()) {
                enter();
            } else if (m_xml.isEndElement()) {
                leave();
            } else if (m_xml.isCharacters()) {
                collect();
            } else if (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty()) {
                m_xml.raiseError(tr("This XML file is not a KVTML word list."));
            }
        }
        if (m_xml.hasError()) {
            const bool isOurs = m_xml.error() == QXmlStreamReader::CustomError;
            return Problem{isOurs ? m_xml.errorString() : tr("The XML is damaged: %1").arg(m_xml.errorString()),
                           static_cast<int>(m_xml.lineNumber())};
        }
        m_sheet.form = Sheet::Form::Fixed;
        m_sheet.title = tidied(m_sheet.title);
        m_sheet.language = tidied(m_sheet.language);
        return Parsed<Sheet>{std::move(m_sheet)};
    }

private:
    void enter() {
        m_path << m_xml.name().toString();
        const QXmlStreamAttributes attributes = m_xml.attributes();
        if (m_path.first() != u"kvtml" || m_path.size() > kDeepest) {
            m_xml.raiseError(tr("This XML file is not a KVTML word list."));
        } else if (m_path.size() == 1) {
            m_sheet.title = attributes.value("title").toString();
        } else if (isAt(u"entry", u"translation") || isAt(u"identifiers", u"identifier")) {
            m_column = attributes.value("id").toInt();
        } else if (isAt(u"e", u"o") && m_sheet.language.isEmpty()) {
            m_sheet.language = attributes.value("l").toString();
        } else if (isAt(u"e", u"t")) {
            ++m_column;
        }
    }

    void leave() {
        if (isAt(u"entries", u"entry") || isAt(u"kvtml", u"e")) {
            // KHangMan keeps the clue in a comment; a vocabulary has a translation instead.
            m_sheet.table.addRow({m_word, m_comment.trimmed().isEmpty() ? m_translation : m_comment});
            m_word.clear();
            m_comment.clear();
            m_translation.clear();
            m_column = 0;
        }
        m_path.removeLast();
    }

    void collect() {
        if (QString* field = currentField()) {
            *field += m_xml.text();
        }
    }

    QString* currentField() {
        const bool isText = isAt(u"translation", u"text");
        if (isAt(u"e", u"o") || (isText && m_column == 0)) {
            return &m_word;
        }
        if ((isAt(u"e", u"t") || isText) && m_column == 1) {
            return &m_translation;
        }
        if (isAt(u"translation", u"comment") && m_column == 0) {
            return &m_comment;
        }
        if (isAt(u"identifier", u"locale") && m_column == 0) {
            return &m_sheet.language;
        }
        return isAt(u"information", u"title") ? &m_sheet.title : nullptr;
    }

    bool isAt(QStringView parent, QStringView name) const {
        return m_path.size() >= 2 && m_path.last() == name && m_path[m_path.size() - 2] == parent;
    }

    QXmlStreamReader m_xml;
    qsizetype m_length;
    QStringList m_path;
    Sheet m_sheet;
    int m_column = 0; ///< Which of the file's languages is being read; the first holds the words.
    QString m_word;
    QString m_comment;
    QString m_translation;
};

} // namespace

bool looksLikeXml(QStringView text) {
    const QStringView start = text.trimmed();
    return start.startsWith(u"<?xml") || start.startsWith(u"<!") || start.startsWith(u"<kvtml");
}

QString declaredEncoding(const QByteArray& bytes) {
    static const QRegularExpression kDeclaration(R"(\A\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+))");
    return kDeclaration.match(QString::fromLatin1(bytes.left(200))).captured(1);
}

ReadResult<Sheet> readKvtml(const QString& text, const Progress& progress) {
    return KvtmlReader(text.trimmed()).read(progress);
}

} // namespace parlour::hangman
