#include "formats/connect4/drawn/bracket_lists.h"

#include <QRegularExpression>
#include <QStringList>

namespace parlour::connect4 {
namespace {

/// `[ ][X][O]` is one row, and becomes `| |X|O|`.
QString boxesAsBars(const QString& text) {
    static const QRegularExpression boxes(R"(^[ \t\d]*+(?:\[[^\[\]\n,]{1,4}\] *+){4,20}$)");
    static const QRegularExpression edge(R"(\] *\[|\[|\])");
    QStringList lines = text.split(u'\n');
    for (QString& line : lines) {
        if (line.contains(boxes)) {
            line.replace(edge, "|");
        }
    }
    return lines.join(u'\n');
}

QString rowOfList(const QString& items) {
    static const QRegularExpression item(R"re('([^']*+)'|"([^"]*+)"|([^\s,]++))re");
    static const QStringList blanks{"", "none", "null", "nil", "empty"};
    static const QStringList colours{"red", "yellow", "black", "blue"};
    QStringList cells;
    for (const QRegularExpressionMatch& match : item.globalMatch(items)) {
        const QString cell = match.captured(match.lastCapturedIndex()).trimmed();
        if (blanks.contains(cell, Qt::CaseInsensitive)) {
            cells << ".";
        } else {
            cells << (colours.contains(cell, Qt::CaseInsensitive) ? cell.left(1) : cell);
        }
    }
    return cells.join(u' ');
}

} // namespace

QString listInObject(const QString& text) {
    static const QRegularExpression cells(
        R"(\[(?:\s*+\[[^\[\]{}]*+\]\s*+,?){4,18}+\s*+\]|\[(?:[^\[\]{},]*+,){15,80}+[^\[\]{},]*+\])");
    const QRegularExpressionMatch match =
        QStringView(text).trimmed().startsWith(u'{') ? cells.match(text) : QRegularExpressionMatch();
    return match.hasMatch() ? QString(text.left(match.capturedStart()).count(u'\n'), u'\n') + match.captured() : text;
}

QString withoutBrackets(const QString& text) {
    static const QRegularExpression opening(R"(^[ \t]*+(?:[\w. ]++[=:] *+)?(?:[\w.]++\()?\[)",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression list(R"(\[([^\[\]]*+)\])");
    static const QRegularExpression glue(R"([\s\[\](),;]++|(?:#|//).*+|(?:np\.)?array|dtype=[\w.'<]++)");
    if (!text.contains(u'[')) {
        return text;
    }
    QString source = boxesAsBars(text);
    const QRegularExpressionMatch first = opening.match(source);
    const qsizetype last = source.lastIndexOf(u']');
    if (!first.hasMatch() || last < first.capturedEnd()) {
        return source;
    }
    const qsizetype begin = first.capturedEnd() - 1;
    const qsizetype end = source.indexOf(u'\n', last) < 0 ? source.size() : source.indexOf(u'\n', last);
    const QString lists = source.mid(begin, end - begin);
    if (!QString(lists).remove(list).remove(glue).isEmpty()) {
        return source;
    }
    QString rows = source.left(first.capturedStart());
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : list.globalMatch(lists)) {
        const qsizetype lineEnds = QStringView(lists).mid(done, match.capturedStart() - done).count(u'\n');
        rows += QString(done == 0 ? lineEnds : std::max<qsizetype>(lineEnds, 1), u'\n') + rowOfList(match.captured(1));
        done = match.capturedStart() + 1;
    }
    return rows + source.mid(end);
}

} // namespace parlour::connect4
