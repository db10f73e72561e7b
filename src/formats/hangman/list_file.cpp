#include "formats/hangman/list_file.h"

#include "formats/hangman/recipe.h"
#include "formats/hangman/text/text_list.h"
#include "language/common/literals.h"

#include <algorithm>

namespace parlour::hangman {
namespace {

QString field(QStringView text) {
    const bool isPlain = std::ranges::none_of(text, [](QChar c) { return QStringView(u"\"#").contains(c); });
    if (isPlain) {
        return text.toString();
    }
    // Even in quotes "# " starts a comment, unless a space comes first.
    return (text.startsWith(u"# ") ? "\" " : "\"") + text.toString().replace(u'"', u"\"\""_s) + u'"';
}

ReadResult<ListFile> readWithGuess(const QByteArray& bytes, const QString& fileName) {
    const auto sheet = readSheet(bytes, fileName);
    if (!sheet) {
        return sheet.error();
    }
    const Parsed<Recipe> recipe = guessRecipe(sheet->value);
    return Parsed<ListFile>{applyRecipe(sheet->value, recipe.value), sheet->notices + recipe.notices,
                            sheet->value.form != Sheet::Form::Own};
}

} // namespace

ReadResult<ListFile> parseListFile(const QString& text) {
    return readWithGuess(text.toUtf8(), {});
}

ReadResult<ListFile> readListFile(const QString& path) {
    const auto bytes = readFileBytes(path, kMaxListBytes);
    return bytes ? readWithGuess(*bytes, path) : bytes.error();
}

QString writeListFile(const ListFile& list) {
    QString text = u"# Parlour word list %1\n"_s.arg(kListVersion);
    if (!list.title.isEmpty()) {
        text += "# title: " + list.title.simplified() + '\n';
    }
    if (!list.language.isEmpty()) {
        text += "# language: " + list.language.simplified() + '\n';
    }
    if (list.showsAsides) {
        text += "# shown: articles and brackets\n";
    }
    QString topic;
    ReadingLevel level = ReadingLevel::Any;
    for (int index = 0; index < list.entries.size(); ++index) {
        if (list.entries.topic(index) != topic) {
            topic = list.entries.topic(index);
            text += ("# topic: " + topic).trimmed() + '\n';
        }
        if (list.entries.level(index) != level) {
            level = list.entries.level(index);
            text += "# level: " + readingLevelNames().at(static_cast<int>(level)) + '\n';
        }
        const QStringView clue = list.entries.clue(index);
        text += field(list.entries.word(index)) + (clue.isEmpty() ? QString() : '\t' + field(clue)) + '\n';
    }
    return text;
}

} // namespace parlour::hangman
