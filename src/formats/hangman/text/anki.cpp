#include "formats/hangman/text/anki.h"

#include "formats/hangman/text/markup.h"
#include "formats/hangman/text/row_reader.h"
#include "formats/hangman/text/separator.h"

#include <QRegularExpression>

namespace parlour::hangman {
namespace {

/// Each cloze repeats its sentence, so their number is bounded.
constexpr std::size_t kMostClozes = 20;
constexpr qsizetype kSettingsLength = 4000;

const QRegularExpression& ankiSetting() {
    static const QRegularExpression kSetting(R"(^"?#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.+)$)",
                                             QRegularExpression::MultilineOption);
    return kSetting;
}

/// A field as it reads with all of its clozes open, and where those are. They may be nested.
struct ClozeText {
    QString text;
    std::vector<std::pair<qsizetype, qsizetype>> gaps;

    explicit ClozeText(const QString& field) {
        static const QRegularExpression kMark(R"((\{\{c[\d,]+::)|(?:::[^{}]{0,400})?\}\})");
        std::vector<std::size_t> open;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& mark : kMark.globalMatch(field)) {
            if (mark.captured(1).isEmpty() && open.empty()) {
                continue;
            }
            text += QStringView(field).sliced(done, mark.capturedStart() - done);
            done = mark.capturedEnd();
            if (mark.captured(1).isEmpty()) {
                gaps[open.back()].second = text.size() - gaps[open.back()].first;
                open.pop_back();
            } else {
                open.push_back(gaps.size());
                gaps.emplace_back(text.size(), 0);
            }
        }
        text += QStringView(field).sliced(done);
        gaps.resize(std::min(gaps.size(), kMostClozes));
    }
};

class AnkiReader {
    Q_DECLARE_TR_FUNCTIONS(AnkiReader)

public:
    ReadResult<Sheet> read(QStringView text, const std::optional<QString>& chosen, const Progress& progress) {
        // Older versions write no settings, and always tabs and HTML.
        m_isHtml = !text.left(kSettingsLength).toString().contains(ankiSetting());
        readSettings(text.left(kSettingsLength).toString());
        while ((text.startsWith(u'#') || isQuotedSetting(text)) && text.contains(u'\n')) {
            text = text.sliced(text.indexOf(u'\n') + 1);
        }
        // A spreadsheet may have saved the file with another separator than the one that it names.
        if (m_separator.isEmpty() || !text.contains(m_separator)) {
            const QString likely =
                text.contains(u'\t') ? "\t" : guessSeparator(text.left(kSettingsLength).toString().remove("::"));
            const bool mayBeCut = m_separator.isEmpty() || !m_sheet.wordlessColumns.isEmpty();
            m_separator = mayBeCut && m_padding.isEmpty() ? likely : m_padding;
        }
        m_sheet.separator = chosen.value_or(m_separator);
        if (!m_names.isEmpty() && !m_sheet.separator->isEmpty()) {
            m_sheet.columnNames = m_names.split(*m_sheet.separator);
        }
        RowReader rows = RowReader::cuttingAt(text, *m_sheet.separator);
        for (const auto* row = rows.next();
             row != nullptr && progress.goOn(rows.place(), text.size()) && !m_sheet.table.hasOverflowed();
             row = rows.next()) {
            add(row->texts());
        }
        return finish();
    }

private:
    static bool isQuotedSetting(QStringView text) {
        static const QRegularExpression kQuoted(R"(\A"#[a-z ]+:)");
        return text.left(40).toString().contains(kQuoted);
    }

    ReadResult<Sheet> finish() {
        if (m_pictureNotes > 0 && m_sheet.table.rowCount() == 0) {
            return Problem{tr("These Anki notes are pictures, and have no words to guess. Export a deck whose notes "
                              "have text.")};
        }
        QStringList notices{tr("This was read as notes from Anki.")};
        if (m_pictureNotes > 0) {
            notices << tr("%n note(s) with a picture in place of a word were left out.", nullptr, m_pictureNotes);
        }
        return Parsed<Sheet>{std::move(m_sheet), notices};
    }

    void readSettings(const QString& start) {
        static const QHash<QString, QString> kSeparators{{"tab", "\t"}, {"comma", ","}, {"semicolon", ";"},
                                                         {"pipe", "|"}, {"colon", ":"}, {"space", " "}};
        // A spreadsheet fills each line up with separators, and may put it in quotes.
        static const QRegularExpression kPadded(R"re(^(.+?)"?(?:([,;\t])\2*)?$)re");
        for (const QRegularExpressionMatch& match : ankiSetting().globalMatch(start)) {
            const QString key = match.captured(1);
            const auto padded = kPadded.match(match.captured(2));
            const QString value = padded.captured(1);
            m_padding = padded.captured(2).isEmpty() ? m_padding : padded.captured(2);
            if (key == u"separator") {
                m_separator = kSeparators.value(value.trimmed().toLower(), value.left(1));
            } else if (key == u"html") {
                m_isHtml = value.trimmed().toLower() == u"true";
            } else if (key == u"columns") {
                m_names = QString(value).remove(u'"');
            } else {
                m_sheet.wordlessColumns << value.toUShort() - 1;
            }
        }
    }

    /// Without sounds, pictures and the readings above Japanese words.
    QString shownText(QString field) const {
        static const QRegularExpression kSound(R"(\[(sound|anki):[^\[\]]*\])");
        // An export without HTML leaves the name of a picture's file.
        static const QRegularExpression kPicture(R"((?<!\S)\S+\.(?:png|jpe?g|gif|svg|webp|avif)(?!\S))",
                                                 QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression kFurigana(
            R"( ?([^ \[\]>]{1,30}?)(?<=[\p{Han}々ヶ])\[[\p{Hiragana}\p{Katakana}ー]+\])");
        if (field.contains(u'[')) {
            field.remove(kSound).replace(kFurigana, "\\1");
        }
        field = m_isHtml ? withoutHtml(field) : field;
        return field.contains(u'.') ? field.remove(kPicture) : field;
    }

    void add(QStringList cells) {
        static const QRegularExpression kOcclusion(R"(::image-occlusion:|-(ao|oa|aa)-\d+-[QA]\.svg)");
        int clozeColumn = -1;
        bool hasContent = false;
        bool hasText = false;
        bool isOcclusion = false;
        for (int column = 0; column < cells.size(); ++column) {
            QString& cell = cells[column];
            if (!m_sheet.wordlessColumns.contains(column)) {
                isOcclusion = isOcclusion || cell.contains(kOcclusion);
                hasContent = hasContent || !cell.isEmpty();
                cell = shownText(cell);
                hasText = hasText || !cell.trimmed().isEmpty();
                clozeColumn = clozeColumn < 0 && cell.contains(u"{{c") ? column : clozeColumn;
            }
        }
        if (isOcclusion || !hasText) {
            m_pictureNotes += hasContent ? 1 : 0;
        } else if (clozeColumn < 0 || !addClozes(cells, clozeColumn)) {
            addWithTextFirst(std::move(cells));
        }
    }

    int fieldAfter(int column) const {
        while (m_sheet.wordlessColumns.contains(column + 1)) {
            ++column;
        }
        return column + 1;
    }

    /// A card with a picture on its front asks for the word on its back.
    void addWithTextFirst(QStringList cells) {
        const int front = fieldAfter(-1);
        if (m_names.isEmpty() && fieldAfter(front) < cells.size() && cells[front].trimmed().isEmpty()) {
            cells.swapItemsAt(front, fieldAfter(front));
        }
        m_sheet.table.addRow(cells);
    }

    bool addClozes(QStringList cells, int column) {
        const int clueColumn = fieldAfter(column);
        cells.resize(std::max<qsizetype>(cells.size(), clueColumn + 1));
        const ClozeText sentence(cells[column]);
        for (const auto& [start, length] : sentence.gaps) {
            cells[column] = sentence.text.mid(start, length);
            cells[clueColumn] = QString(sentence.text).replace(start, length, "…");
            if (cells[column].trimmed().isEmpty()) {
                ++m_pictureNotes;
            } else {
                m_sheet.table.addRow(cells);
            }
        }
        return !sentence.gaps.empty();
    }

    Sheet m_sheet;
    QString m_separator;
    QString m_padding;
    QString m_names;
    bool m_isHtml = false;
    int m_pictureNotes = 0;
};

} // namespace

bool looksLikeAnki(QStringView text) {
    static const QRegularExpression kSign(R"(\{\{c[\d,]+::[^\n]*\}\}|\[sound:|<img src=[^\n]*\t|\t"?<img src=)");
    const QString start = text.left(kSettingsLength).toString();
    return start.contains(ankiSetting()) || start.contains(kSign);
}

ReadResult<Sheet> readAnki(QStringView text, const std::optional<QString>& separator, const Progress& progress) {
    return AnkiReader().read(text, separator, progress);
}

} // namespace parlour::hangman
