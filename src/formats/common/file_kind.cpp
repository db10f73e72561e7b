#include "formats/common/file_kind.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace parlour {
namespace {

/// Cells and what stands between them, with room for one mistyped cell.
bool looksLikeBoardLine(const QString& line) {
    static const QRegularExpression kWord(R"(\b(win|loss|draw)\W*$)");
    static const QRegularExpression kForeign(R"([^\dRYBXOE._\-|+=,;"\s])", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kSureCell(R"([\d._|]|--|(\w)\W*\1\W*\1)");
    const QString cells = QString(line).remove(kWord);
    return cells.count(kForeign) <= 1 && cells.contains(kSureCell);
}

bool looksLikeBoard(const QString& text) {
    int lines = 0;
    int boardLines = 0;
    for (const QString& line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty() && !line.trimmed().startsWith(u'#')) {
            ++lines;
            boardLines += looksLikeBoardLine(line) ? 1 : 0;
        }
    }
    return boardLines * 2 >= lines || (boardLines >= 3 && lines < 20);
}

} // namespace

QString gameForFile(const QString& path, const QString& text) {
    if (QString marked = markedGameOf(path, text); !marked.isEmpty()) {
        return marked;
    }
    return looksLikeBoard(text.left(1 << 14)) ? "connect4" : "hangman";
}

QString markedGameOf(const QString& path, const QString& text) {
    static const QRegularExpression kCards(R"(\bval\s+(AI)?Hand\b|\(\s*setq\s)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kBoard(R"(# parlour-connect4:|["']board["']\s*:\s*\[)");
    const QString suffix = QFileInfo(path).suffix().toLower();
    const QString start = text.left(1 << 20);
    if (start.startsWith(u"# Parlour Hangman") || start.contains(u"<kvtml") || suffix == u"kvtml") {
        return "hangman";
    }
    if (suffix == u"sml" || suffix == u"l" || start.contains(kCards)) {
        return "mlstone";
    }
    return start.contains(kBoard) ? "connect4" : QString();
}

} // namespace parlour
