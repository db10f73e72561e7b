#include "formats/hangman/spreadsheet_text.h"

#include "language/common/literals.h"

#include <QRegularExpression>

namespace parlour::hangman {

QString spreadsheetText(const QList<QStringList>& rows) {
    // Where the list separator is a semicolon, a spreadsheet ignores our quotes and starts a cell after each one.
    static const QRegularExpression kFormula(R"((^|;)(?=[\s"]*[=+\-@＝＋－＠]))");
    QString text(QChar::ByteOrderMark);
    for (const QStringList& row : rows) {
        QStringList cells;
        for (const QString& cell : row) {
            cells << u'"' + cell.simplified().replace(kFormula, u"\\1'"_s).replace(u'"', u"\"\""_s) + u'"';
        }
        text += cells.join(u',') + "\r\n";
    }
    return text;
}

} // namespace parlour::hangman
