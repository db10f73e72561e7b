#include "programs/connect4/command_words.h"

#include <QDir>
#include <QRegularExpression>

namespace parlour::connect4 {

QStringList commandWords(const QString& command) {
    // QProcess::splitCommand() does not know single quotes.
    static const QRegularExpression word(R"((?:'[^']*+'|"[^"]*+"|\\.|[^\s'"\\])++|(\S))");
    static const QRegularExpression part(R"re((?|'([^']*+)'|"([^"]*+)"|\\(.)|([^'"\\]++)))re");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(command)) {
        if (match.hasCaptured(1)) {
            return {};
        }
        QString& plain = words.emplace_back();
        for (const QRegularExpressionMatch& piece : part.globalMatch(match.captured())) {
            plain += piece.captured(1);
        }
        if (match.capturedView().startsWith(u"~/")) {
            plain.replace(0, 1, QDir::homePath());
        }
    }
    return words;
}

} // namespace parlour::connect4
