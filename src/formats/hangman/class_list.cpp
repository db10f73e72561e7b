#include "formats/hangman/class_list.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::hangman {
namespace {

using Register = QList<QStringList>;

constexpr qsizetype kLongestPupilName = 36;

QRegularExpression headingPattern(const char* words) {
    return QRegularExpression(QString("^(?:%1):?$").arg(QString::fromUtf8(words)),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

/// The columns that headings call the first name, the family name and the whole name, in that order.
QList<qsizetype> headedNameColumns(const QStringList& headings) {
    static const QList<QRegularExpression> kParts{
        headingPattern("(first|given|fore|christian)[ _-]?names?|first|vorname|rufname|pr[ée]noms?|nombres?"),
        headingPattern("(last|family|sur)[ _-]?names?|last|nachname|familienname|nom de famille|apellidos?"),
        headingPattern("((full|pupil|student|child)('?s)?[ _-]?)?names?|pupils?|students?|child(ren)?|class list|"
                       "namen|schüler(in|innen)?|noms?|[ée]l[èe]ves?|alumn[oa]s?|estudiantes?")};
    QList<qsizetype> columns;
    for (const QRegularExpression& part : kParts) {
        if (const qsizetype column = headings.indexOf(part); column >= 0 && columns.size() < 2) {
            columns << column;
        }
    }
    return columns;
}

bool couldBeName(const QString& cell) {
    static const QRegularExpression kName(R"(^[^@\d]*\p{L}[^@]*$)");
    return kName.match(cell).hasMatch();
}

/// The first column of names, and the next if that has names too, and not a form, a group or a sex.
QList<qsizetype> likelyNameColumns(const Register& rows, bool isTable) {
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < std::ranges::max(rows, {}, &QStringList::size).size(); ++column) {
        QStringList names;
        for (const QStringList& row : rows) {
            names << row.value(column);
        }
        // In typed lines, only some names may have a comma.
        const qsizetype expected = rows.size() - (isTable || columns.isEmpty() ? 0 : names.count(QString()));
        static const QRegularExpression kNoName(R"(\d|^[A-Za-z]$)");
        names.removeIf([](const QString& cell) { return !couldBeName(cell) || cell.contains(kNoName); });
        names.removeDuplicates();
        if (2 * names.size() > expected) {
            columns << column;
        } else if (!columns.isEmpty()) {
            break;
        }
    }
    return columns.isEmpty() ? QList<qsizetype>{0} : columns.mid(0, 2);
}

QStringList cellsOfClassLine(const QString& line) {
    static const QRegularExpression kCut("[\t,;|]");
    static const QRegularExpression kDress(R"(<[^<>]*@[^<>]*>|["“”]|^\s*(?:\d+\s*[.):]|\d+\s|[-–•*·☐]))");
    QStringList cells = line.split(kCut);
    for (QString& cell : cells) {
        cell = cell.remove(kDress).simplified();
    }
    return cells;
}

/// Lines that run on, as a sentence or the addresses of an e-mail do, are cut into one for each pupil.
QStringList pupilLinesOf(QString text) {
    static const QRegularExpression kUnseen(R"([\x{200B}\x{200E}\x{200F}\x{FEFF}\x{00AD}])");
    static const QRegularExpression kBreak(R"([\r\n\v\x{2028}\x{2029}])");
    static const QRegularExpression kAfterAddress(R"((?<=>)\s*[,;])");
    QStringList lines =
        text.remove(kUnseen).replace(kAfterAddress, "\n").normalized(QString::NormalizationForm_C).split(kBreak);
    lines.removeIf([](const QString& line) { return cellsOfClassLine(line).join(QString()).isEmpty(); });
    if (lines.size() == 1) {
        return lines.first().contains(u';') ? lines.first().split(u';') : cellsOfClassLine(lines.first());
    }
    return lines;
}

} // namespace

QStringList namesInClassList(const QString& text) {
    Register rows;
    for (const QString& line : pupilLinesOf(text)) {
        rows << cellsOfClassLine(line);
    }
    // A title may stand above the headings.
    constexpr qsizetype kTopRows = 4;
    QList<qsizetype> columns;
    for (qsizetype top = std::min(kTopRows, rows.size()) - 1; top >= 0 && columns.isEmpty(); --top) {
        columns = headedNameColumns(rows[top]);
        rows.remove(0, columns.isEmpty() ? 0 : top + 1);
    }
    if (rows.isEmpty()) {
        return {};
    }
    const bool isTable = text.contains(u'\t') || !text.contains(", ");
    const QList<qsizetype> likely = likelyNameColumns(rows, isTable);
    // Under one heading, a comma may part the family name from the first.
    if (columns.isEmpty() || (!isTable && columns == likely.first(1))) {
        columns = likely;
    }
    QStringList names;
    for (const QStringList& row : std::as_const(rows)) {
        const QString whole = row.value(columns.first()) + u' ' + row.value(columns.value(1, -1));
        const QString stem = whole.trimmed().left(kLongestPupilName).trimmed();
        QString name = stem;
        for (int number = 2; names.contains(name, Qt::CaseInsensitive); ++number) {
            name = stem + u' ' + QString::number(number);
        }
        if (couldBeName(stem) && !stem.endsWith(u':')) {
            names << name;
        }
    }
    return names;
}

} // namespace parlour::hangman
