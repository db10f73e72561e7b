#include "cli/hangman/list_options.h"

#include "formats/common/text_decoder.h"
#include "formats/hangman/recipe.h"
#include "language/common/literals.h"

namespace parlour::hangman {

std::optional<int> ListOptions::column(const QString& option) const {
    const QString value = m_options.value(option);
    if (option == u"word-column" && value == u"all") {
        return Recipe::kAllColumns;
    }
    if (option == u"clue-column" && value == u"none") {
        return Recipe::kNoColumn;
    }
    return value.toInt() >= 1 ? std::optional(value.toInt() - 1) : std::nullopt;
}

QString ListOptions::mistake() const {
    for (const char* option : {"word-column", "clue-column", "encoding", "sheet", "separator", "all-sheets"}) {
        if (m_options.has(option) && !m_options.has("words")) {
            return u"--%1 needs --words."_s.arg(option);
        }
    }
    for (const auto& [option, word] : {std::pair{"word-column", "all"}, std::pair{"clue-column", "none"}}) {
        if (m_options.has(option) && !column(option)) {
            return u"--%1 takes a number from 1, or %2."_s.arg(option, word);
        }
    }
    if (column("word-column") == Recipe::kAllColumns && column("clue-column") >= 0) {
        return "With --word-column all, no column is left for clues.";
    }
    if (m_options.has("sheet") && m_options.has("all-sheets")) {
        return "Give --sheet or --all-sheets, not both.";
    }
    if (m_options.value("separator").contains(u'\n')) {
        return "A line break cannot be the separator.";
    }
    if (m_options.has("encoding") && !isKnownEncoding(m_options.value("encoding"))) {
        return u"\"%1\" is no known encoding. Try one such as windows-1251 or ISO-8859-2."_s.arg(
            m_options.value("encoding"));
    }
    if (m_options.has("level") && !readingLevelNames().contains(m_options.value("level"))) {
        return "--level takes first, everyday, hard or any.";
    }
    return {};
}

Decoding ListOptions::decoding() const {
    Decoding chosen{.encoding = m_options.value("encoding"), .sheetName = m_options.value("sheet")};
    if (m_options.has("separator")) {
        chosen.separator = typedAsSeparator(m_options.value("separator"));
    }
    if (m_options.has("all-sheets")) {
        chosen.scope = Decoding::Scope::All;
    }
    return chosen;
}

ReadResult<ListFile> ListOptions::read(QIODevice& standardInput) const {
    const QString path = m_options.value("words");
    const auto sheet = [&]() -> ReadResult<Sheet> {
        const auto bytes =
            path == u"-" ? readDeviceBytes(standardInput, kMaxListBytes) : readFileBytes(path, kMaxListBytes);
        return bytes ? readSheet(*bytes, path, decoding()) : bytes.error();
    }();
    if (!sheet) {
        return sheet.error();
    }
    const int width = sheet->value.table.columnCount();
    for (const char* option : {"word-column", "clue-column"}) {
        if (column(option) >= width && width > 0) {
            return Problem{u"There is no column %1: the list has %2."_s.arg(m_options.value(option)).arg(width)};
        }
    }
    const Parsed<Recipe> recipe = guessRecipe(sheet->value, column("word-column"), column("clue-column"));
    return Parsed<ListFile>{applyRecipe(sheet->value, recipe.value), sheet->notices + recipe.notices};
}

void ListOptions::keepLevel(Entries& entries) const {
    const qsizetype wanted = readingLevelNames().indexOf(m_options.value("level"));
    if (wanted <= 0) {
        return;
    }
    Entries kept;
    for (int index = 0; index < entries.size(); ++index) {
        const ReadingLevel level = entries.level(index);
        if (level == ReadingLevel::Any || level == static_cast<ReadingLevel>(wanted)) {
            kept.add(entries.word(index), entries.clue(index), entries.topic(index), level);
        }
    }
    entries = std::move(kept);
}

} // namespace parlour::hangman
