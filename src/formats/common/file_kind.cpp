#include "formats/common/file_kind.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace parlour {
namespace {

/// Moves in digits, or as cells such as `d1`, numbered or not.
bool looksLikeMoves(const QString& line) {
    static const QRegularExpression kMoves(R"(^(?:moves\W++)?(?:\b[a-i](?=\d)|\d|[^\pL\d]|(?:resigns?|draw)\b)++$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kDigit(R"(\d)");
    return line.contains(kDigit) && line.contains(kMoves);
}

/// Cells and what stands between them, with room for one mistyped cell.
bool looksLikeRow(const QString& line) {
    static const QRegularExpression kNoCell(
        R"(^\s*\d+[.):,;\s]+(?=\pL\pL)|\b(?:win|loss|draw|None|null|array|tensor|dtype=\w+)\b|:\w+_(?:circle|square):|(?<=\]),?\s*(?:#|//).*)");
    static const QRegularExpression kForeign(R"([^\dRYBXOE\PL])", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kSureRow(
        R"(^[^\pL]*+(?:\pL(?:[^\pL]++|$))*+$|[._-]{2}|(\w)\W*\1\W*\1|^[XO.\s]{4,}$|^[RY.\s]{4,}$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString cells = QString(line).remove(kNoCell);
    const qsizetype foreign = cells.count(kForeign);
    return foreign <= 1 && (cells.isEmpty() || cells.size() >= 4 + foreign) && cells.contains(kSureRow);
}

/// A line's words if it has enough of them for a row, or else its characters; without a row's label.
QStringList cellsOfRow(QString line) {
    static const QRegularExpression kLabel(R"(^\s*\w\s*[|:│║]|[\x{FE0F}\[\]])");
    static const QRegularExpression kGap(R"([\s,;|"'/─-╿]+)");
    const QStringList words = line.remove(kLabel).split(kGap, Qt::SkipEmptyParts);
    QStringList characters;
    for (const char32_t character : words.join(QString()).toUcs4()) {
        characters << QString::fromUcs4(&character, 1);
    }
    return words.size() >= 4 && characters.size() != 42 ? words : characters;
}

/// Whatever its symbols, a board has three at most. Words of so few letters do not come in such runs.
bool looksLikeGrid(const QString& text) {
    const QStringList lines = text.split(u'\n');
    QSet<QString> all;
    QSet<QString> run;
    int filled = 0;
    int height = 0;
    qsizetype width = 0;
    for (qsizetype index = 0; index < lines.size() && lines.size() < 50; ++index) {
        const QStringList cells = cellsOfRow(lines[index]);
        const QSet<QString> kinds(cells.begin(), cells.end());
        const bool goesOn = index > 0 && (cells.size() == width || lines[index].size() == lines[index - 1].size()) &&
                            (run + kinds).size() <= 3;
        run = goesOn ? run + kinds : kinds;
        height = goesOn ? height + 1 : 1;
        width = cells.size();
        all += kinds;
        const bool hasGaps = lines[index].contains(u"  ");
        filled += cells.isEmpty() ? 0 : 1;
        if ((height >= 4 && lines[index].size() >= 4 && (width >= 4 || (hasGaps && !run.isEmpty()))) ||
            (width == 42 && kinds.size() <= 3)) {
            return true;
        }
    }
    return filled >= 2 && all.size() <= 2;
}

bool looksLikeBoard(const QString& text) {
    static const QRegularExpression kLink(R"([?&#]pos=\d*+(?![\w%]))");
    static const QRegularExpression kBlank(R"(^[\s,;|"\[\]{}+=:─-╿]*+$)");
    int lines = 0;
    int boardLines = 0;
    for (const QString& raw : text.split(u'\n')) {
        const QString line = raw.trimmed();
        if (!line.contains(kBlank) && !line.startsWith(u'#')) {
            ++lines;
            boardLines += looksLikeMoves(line) || looksLikeRow(line) || line.contains(kLink) ? 1 : 0;
        }
    }
    return boardLines * 2 >= lines || (boardLines >= 3 && lines < 20) || (lines < 5 && text.contains(kLink));
}

} // namespace

QString gameForFile(const QString& path, const QString& text) {
    if (QString marked = markedGameOf(path, text); !marked.isEmpty()) {
        return marked;
    }
    const QString start = text.left(1 << 14);
    return looksLikeBoard(start) || looksLikeGrid(start) ? "connect4" : "hangman";
}

QString gameForSuffix(const QString& path) {
    static const QStringList kWordLists{"kvtml", "xlsx", "xlsm", "ods",  "docx",   "odt",  "dic",
                                        "xls",   "doc",  "pdf",  "apkg", "colpkg", "rtf",  "numbers",
                                        "pages", "docm", "dotx", "xltx", "xlsb",   "ott",  "ots",
                                        "fods",  "fodt", "aff",  "db",   "anki2",  "cards"};
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (kWordLists.contains(suffix)) {
        return "hangman";
    }
    return suffix == u"sml" || suffix == u"l" || suffix == u"deck" ? "mlstone" : QString();
}

QString markedGameOf(const QString& path, const QString& text) {
    static const QRegularExpression kCards(R"(\bval\s+((AI)?Hand|DeckName)\b|\(\s*setq\s)",
                                           QRegularExpression::CaseInsensitiveOption);
    // A word list may have the topic "board" too, but its entries are words.
    static const QRegularExpression kBoard(
        R"(# parlour-connect4:|["']board["']\s*:\s*\[\s*(?:[-\d\[]|"[^"\pL]{4}|"E{4})|"inarow"\s*:\s*\d|\bpos_01\W+pos_02\b)");
    const QString start = text.left(1 << 20);
    if (start.startsWith(u"# Parlour Hangman") || start.startsWith(u"#separator:") || start.contains(u"<kvtml")) {
        return "hangman";
    }
    if (QString game = gameForSuffix(path); !game.isEmpty()) {
        return game;
    }
    if (start.contains(kCards)) {
        return "mlstone";
    }
    return start.contains(kBoard) ? "connect4" : QString();
}

} // namespace parlour
