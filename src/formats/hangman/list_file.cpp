#include "formats/hangman/list_file.h"

#include "formats/hangman/kvtml.h"
#include "formats/hangman/text_list.h"

#include <algorithm>

namespace parlour::hangman {
namespace {

QString field(QStringView text) {
    const bool isPlain = std::ranges::none_of(text, [](QChar c) { return QStringView(u"\"#").contains(c); });
    if (isPlain) {
        return text.toString();
    }
    // Even in quotes "# " starts a comment, unless a space comes first.
    return (text.startsWith(u"# ") ? "\" " : "\"") + text.toString().replace(u'"', u"\"\""_qs) + u'"';
}

} // namespace

ReadResult<ListFile> parseListFile(const QString& text) {
    if (text.size() > kMaxListBytes) {
        return tooLarge(kMaxListBytes);
    }
    return looksLikeXml(text) ? parseKvtml(text) : parseTextList(text);
}

ReadResult<ListFile> readListFile(const QString& path) {
    const auto text = readTextFile(path, kMaxListBytes);
    if (!text) {
        return text.error();
    }
    auto list = parseListFile(text->value);
    if (list) {
        list->notices = text->notices + list->notices;
    }
    return list;
}

QString writeListFile(const ListFile& list) {
    QString text = u"# Parlour word list %1\n"_qs.arg(kListVersion);
    if (!list.title.isEmpty()) {
        text += "# title: " + list.title.simplified() + '\n';
    }
    if (!list.language.isEmpty()) {
        text += "# language: " + list.language.simplified() + '\n';
    }
    for (int index = 0; index < list.entries.size(); ++index) {
        const QStringView clue = list.entries.clue(index);
        text += field(list.entries.word(index)) + (clue.isEmpty() ? QString() : '\t' + field(clue)) + '\n';
    }
    return text;
}

} // namespace parlour::hangman
