#include "formats/connect4/drawn/board_line.h"

#include "language/common/printable.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace parlour::connect4 {
namespace {

struct BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)
};

bool isSeparator(QChar character) {
    return character.isSpace() || character.category() == QChar::Other_Format ||
           QStringView(u",;|\"│┃║").contains(character);
}

bool isBoxDrawing(QChar character) {
    return character >= u'─' && character <= u'╿';
}

/// No row, list of cells or title that is worth telling apart is longer.
constexpr int kLongestLine = 2000;

QStringList cellsIn(QString text) {
    static const QRegularExpression decimalComma(R"((?<=\d),(?=0+(?:[;"]|$)))");
    static const QRegularExpression cell(
        R"((?<![^\s,;|"])(?:\+|([-−](?=1)))?(\d)(?:\.0*)?(?:[eE][-+]0+)?(?![^\s,;|"])|:[a-z_]+_(?:circle|square):|[^\s,;|":]+|:)");
    if (text.contains(u';')) {
        text.replace(decimalComma, ".");
    }
    QStringList cells;
    for (const QRegularExpressionMatch& match : cell.globalMatch(text)) {
        if (match.hasCaptured(2)) {
            cells << (match.hasCaptured(1) ? "-" : "") + match.captured(2);
        } else if (match.capturedView().startsWith(u':')) {
            cells << match.captured();
        } else {
            for (QString symbol : charactersOf(match.captured())) {
                // Neither the choice of a coloured glyph nor a key cap around a digit changes the meaning.
                symbol.remove(u'\uFE0F').remove(u'\uFE0E').remove(u'\u20E3');
                cells << (symbol.isEmpty() || isSeparator(symbol.front()) ? QString() : symbol);
            }
        }
    }
    cells.removeAll(QString());
    return cells;
}

} // namespace

QStringList charactersOf(const QString& text) {
    QStringList characters;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype from = 0; finder.toNextBoundary() > 0; from = finder.position()) {
        characters << text.mid(from, finder.position() - from);
    }
    return characters;
}

std::optional<QString> commentIn(QStringView line) {
    const auto* first = std::find_if_not(line.begin(), line.end(), isSeparator);
    if (first == line.end() || *first != u'#') {
        return std::nullopt;
    }
    // A spreadsheet's error, such as #DIV/0! or #N/A, with further cells after it.
    static const QRegularExpression failedCell(
        R"(^#(?:[¡¿]?\p{Lu}[\p{Lu}/0]++[!?]|N/?[ADV])(?:"?[,;\t|]| ++(?:#|\S )))");
    if (QStringView(first, line.end()).toString().contains(failedCell)) {
        return std::nullopt;
    }
    return QStringView(first + 1, std::find_if_not(line.rbegin(), line.rend(), isSeparator).base()).toString();
}

bool isEmptySymbol(QChar symbol) {
    return QStringView(u"0._-E").contains(symbol.toUpper());
}

std::optional<Player> discOf(QChar symbol) {
    if (QStringView(u"1RX").contains(symbol.toUpper())) {
        return Player::One;
    }
    return QStringView(u"2YBO").contains(symbol.toUpper()) ? std::optional(Player::Two) : std::nullopt;
}

QChar statedEmptySymbol(const GridStyle& style) {
    const QString empty = style.symbols.value(0);
    return empty == u"-" || empty == u"_" ? empty.front() : u'.';
}

BoardLine::BoardLine(const QString& text, int number) : m_raw(text), m_number(number) {
    const auto first = std::find_if_not(text.begin(), text.end(), isSeparator);
    const auto last = std::find_if_not(text.rbegin(), text.rend(), isSeparator).base();
    if (first < last) {
        m_text = QStringView(first, last).toString();
        setCells(cellsIn(m_text.left(
            m_text.size() > kLongestLine && m_text[kLongestLine].isLowSurrogate() ? kLongestLine - 1 : kLongestLine)));
    }
}

void BoardLine::setCells(const QStringList& cells) {
    m_cells = cells;
    rename({});
}

void BoardLine::rename(const QHash<QString, QChar>& symbols) {
    m_symbols.clear();
    for (const QString& cell : std::as_const(m_cells)) {
        const QChar own = cell.size() == 1 ? cell.front() : QChar(QChar::ReplacementCharacter);
        m_symbols += cell == kBlankCell ? u'.' : symbols.value(cell, own);
    }
}

std::optional<Player> BoardLine::turn() const {
    static const QRegularExpression pattern(
        R"(^(?:(?:next|current|turn|to|move|play|player|it['’]s)[:=]?)*(1|2|r|y|b|x|o|red|yellow|black|blue))"
        R"((?:tomove|toplay|moves|plays|next|(?:['’]s)?(?:turn|move))?[.!]?$)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int kLongestTurn = 40;
    const QRegularExpressionMatch match = pattern.match(m_symbols.left(kLongestTurn + 1));
    // "Move 2" is a title as often as a turn.
    const bool isNumberedMove = m_symbols.startsWith(u"move", Qt::CaseInsensitive) && m_symbols.back().isDigit();
    if (m_symbols.size() > kLongestTurn || !match.hasMatch() || isNumberedMove) {
        return std::nullopt;
    }
    return discOf(match.captured(1).front());
}

bool BoardLine::looksLikeTurn() const {
    static const QRegularExpression pattern(R"(^(turn|tomove|toplay|next|player)[:=])",
                                            QRegularExpression::CaseInsensitiveOption);
    return m_symbols.size() == 1 || turn() || pattern.match(m_symbols).hasMatch();
}

bool BoardLine::isColumnLabels() const {
    const auto begins = [this](QStringView labels) { return labels.startsWith(m_symbols, Qt::CaseInsensitive); };
    return m_symbols.size() >= Size::kMinSide && (begins(u"123456789") || begins(u"012345678") || begins(u"ABCDEFGHI"));
}

bool BoardLine::isDrawnBorder() const {
    return !isUniform() && std::ranges::all_of(m_symbols, [](QChar symbol) {
        return QStringView(u"+-_=~*:/\\‾—").contains(symbol) || isBoxDrawing(symbol);
    });
}

bool BoardLine::isUniform() const {
    return m_symbols.size() > 1 && isEmptySymbol(m_symbols.front()) &&
           m_symbols.count(m_symbols.front(), Qt::CaseInsensitive) == m_symbols.size();
}

bool BoardLine::isRule() const {
    return m_symbols.size() >= Size::kMinSide &&
           (isDrawnBorder() || (isUniform() && QStringView(u"-_").contains(m_symbols.front())));
}

bool BoardLine::isTitle() const {
    return !isAllCells() && !looksLikeTurn() &&
           std::ranges::any_of(m_symbols, [](QChar symbol) { return symbol.isLetter(); });
}

bool BoardLine::isAllCells() const {
    return std::ranges::all_of(m_symbols, [](QChar symbol) { return isEmptySymbol(symbol) || discOf(symbol); });
}

bool BoardLine::hasBlankCell() const {
    static const QRegularExpression pattern(R"([,;][\s"]*+[,;]|\|\s++\|)");
    return m_text.contains(pattern) && !m_cells.contains(kBlankCell);
}

QString BoardLine::quoted() const {
    constexpr int kLongestQuote = 40;
    const QString quote = charactersOf(m_text.left(kLongestLine)).mid(0, kLongestQuote).join(QString());
    return printable(quote.size() < m_text.size() ? quote + u'…' : quote);
}

QString BoardLine::skippedNotice() const {
    return BoardText::tr("Line %1 (\"%2\") is not part of the board and was skipped.")
        .arg(QString::number(m_number), quoted());
}

} // namespace parlour::connect4
