#include "cli/connect4/board_options.h"

#include "formats/connect4/board_file.h"
#include "formats/connect4/grid_survey.h"
#include "formats/connect4/move_string.h"

namespace parlour::connect4 {
namespace {

GridStyle styleOf(const CommandLine& options) {
    return {readSymbols(options.value("symbols")).value_or(QStringList()), layoutNamed(options.value("layout")),
            readSize(options.value("size"))};
}

/// As a shell takes them.
QString asOptions(const GridStyle& style) {
    QStringList words;
    if (!style.symbols.isEmpty()) {
        const QString symbols = writeSymbols(style.symbols);
        // Double quotes work on Windows too, but leave these characters to a Unix shell.
        const bool isSafe =
            std::ranges::none_of(symbols, [](QChar each) { return QStringView(u"$`\\!").contains(each); });
        words << "--symbols"
              << (isSafe ? u'"' + symbols + u'"' : u'\'' + QString(symbols).replace("'", R"('\'')") + u'\'');
    }
    if (style.layout) {
        words << "--layout" << layoutKey(*style.layout);
    }
    if (style.hasStacks()) {
        words << "--size" << sizeText(*style.size);
    }
    return words.join(u' ');
}

/// The fewest changes to the options given after which the file is read. Each is tried before it is advised.
QString adviceOnRefusal(const QString& text, const GridStyle& given) {
    const std::optional<GridSurvey> survey = surveyGrid(text);
    if (!survey) {
        return {};
    }
    const GridStyle& guess = survey->guess;
    const QStringList symbols = readSymbols(writeSymbols(guess.symbols)).value_or(QStringList());
    const std::optional<Size> size = given.size ? given.size : guess.size;
    for (const GridStyle& style :
         {GridStyle{given.symbols, guess.layout, size}, GridStyle{symbols, given.layout, given.size},
          GridStyle{symbols, guess.layout, guess.size}}) {
        if (readBoard(text, {}, style)) {
            const QString order = " The symbols are those for empty, player 1 and player 2, in that order.";
            return "It can be read with " + asOptions(style) + u'.' + (style.symbols == given.symbols ? "" : order);
        }
    }
    return survey->isKnown || symbols.isEmpty() || !given.symbols.isEmpty()
               ? QString()
               : "Name the symbols for empty, player 1 and player 2, as in " + asOptions({symbols}) + u'.';
}

/// Seven lines of six are as likely the usual board, lying on its side.
QString adviceOnReading(const QString& text, const Parsed<SavedGame>& game, GridStyle style) {
    const Size usual;
    if (style.layout || !game.imported || game.value.line.start.size() != Size{usual.height, usual.width}) {
        return {};
    }
    for (const GridLayout layout : {GridLayout::ColumnsDown, GridLayout::ColumnsUp}) {
        style.layout = layout;
        if (readBoard(text, {}, style)) {
            return "If each line is a column, add --layout " + layoutKey(layout) + u'.';
        }
    }
    return {};
}

} // namespace

void addBoardOptions(CommandLine& options) {
    options.add({"symbols"}, "The three characters of FILE's grid: empty, player 1, player 2.", "CHARACTERS");
    options.add({"layout"}, "What a line of FILE's grid is: rows-down, rows-up, columns-down or columns-up.", "WAY");
    for (const char* other : {"batch", "grade", "match", "host", "join"}) {
        options.exclusive({"symbols", other});
        options.exclusive({"layout", other});
    }
}

std::optional<QString> boardUsageError(const CommandLine& options) {
    const GridStyle style = styleOf(options);
    if (options.has("symbols") && style.symbols.isEmpty()) {
        return QStringLiteral("--symbols takes three different characters, for empty, player 1 and player 2, such as "
                              "\".XO\" or \"0,1,-1\", not \"%1\".")
            .arg(options.value("symbols"));
    }
    if (options.has("layout") && !style.layout) {
        return QStringLiteral("--layout takes rows-down, rows-up, columns-down or columns-up, not \"%1\".")
            .arg(options.value("layout"));
    }
    return std::nullopt;
}

std::optional<SavedGame> readBoardFile(const CommandLine& options, Size size, Console& console) {
    const QString path = options.file().value_or(QString());
    const std::optional<QString> text = console.readInput(path, kMaxBoardBytes);
    if (!text) {
        return std::nullopt;
    }
    const GridStyle style = styleOf(options);
    const ReadResult<SavedGame> read = readBoard(*text, size, style);
    std::optional<SavedGame> game = console.accept(path, read);
    if (!read && read.error().newerVersion) {
        return game;
    }
    if (const QString advice = read ? adviceOnReading(*text, *read, style) : adviceOnRefusal(*text, style);
        !advice.isEmpty()) {
        console.notices(path, {advice});
    }
    return game;
}

} // namespace parlour::connect4
