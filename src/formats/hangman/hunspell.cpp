#include "formats/hangman/hunspell.h"

#include "language/hangman/alphabets.h"

#include <QRegularExpression>

namespace parlour::hangman {
namespace {

struct Hunspell {
    Q_DECLARE_TR_FUNCTIONS(Hunspell)
};

/// Flags follow a slash that is not escaped; fields follow a tab, or look like " po:noun".
QString stemOf(QStringView line) {
    QString stem;
    for (qsizetype place = 0; place < line.size(); ++place) {
        const QChar character = line[place];
        const bool startsField = character == u' ' && place + 3 < line.size() && line[place + 3] == u':';
        if (character == u'/' || character == u'\t' || startsField) {
            break;
        }
        stem += character == u'\\' && place + 1 < line.size() ? line[++place] : character;
    }
    return stem;
}

} // namespace

bool looksLikeHunspell(QStringView text, const QString& suffix) {
    static const QRegularExpression kCount(R"(\A\s*\d+[ \t]*(#.*)?\n)");
    static const QRegularExpression kFlagged(R"(^\S+/(\S*[A-Z\d]\S*)(\s|$))", QRegularExpression::MultilineOption);
    const QString start = text.left(20'000).toString();
    const bool hasCount = start.contains(kCount);
    const bool hasFlags = start.contains(kFlagged);
    return suffix == u"dic" ? hasCount || hasFlags : hasCount && hasFlags;
}

ReadResult<Sheet> readHunspell(QStringView text, const QString& name, const Progress& progress) {
    static const QRegularExpression kLocale(R"(^[a-z]{2}($|[_-])|^[a-z]{3}[_-][A-Z]{2})");
    Sheet sheet;
    sheet.form = Sheet::Form::Fixed;
    sheet.language = name.contains(kLocale) && isKnownLanguage(name) ? baseLanguage(name) : QString();
    QString previous;
    bool isFirst = true;
    for (const QStringView line : text.trimmed().tokenize(u'\n', Qt::SkipEmptyParts)) {
        if (!progress.goOn(line.begin() - text.begin(), text.size())) {
            break;
        }
        const bool isCount = std::exchange(isFirst, false) && line.front().isDigit();
        if (isCount || line.front().isSpace() || line.front() == u'#') {
            continue;
        }
        // A stem stands once for each of its sets of flags.
        if (QString stem = stemOf(line); stem != previous) {
            sheet.table.addCell(stem);
            sheet.table.endRow();
            previous = std::move(stem);
        }
    }
    return Parsed<Sheet>{std::move(sheet), {Hunspell::tr("This is a spelling dictionary, so its stems were read.")}};
}

} // namespace parlour::hangman
