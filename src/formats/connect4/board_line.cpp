#include "formats/connect4/board_line.h"

#include "formats/common/printable.h"

#include <QCoreApplication>
#include <QRegularExpression>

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

} // namespace

bool isEmptySymbol(QChar symbol) {
    return QStringView(u"0._-E").contains(symbol.toUpper());
}

std::optional<Player> discOf(QChar symbol) {
    if (QStringView(u"1RX").contains(symbol.toUpper())) {
        return Player::One;
    }
    return QStringView(u"2YBO").contains(symbol.toUpper()) ? std::optional(Player::Two) : std::nullopt;
}

BoardLine::BoardLine(const QString& text, int number) : m_number(number) {
    const auto first = std::find_if_not(text.begin(), text.end(), isSeparator);
    const auto last = std::find_if_not(text.rbegin(), text.rend(), isSeparator).base();
    if (first < last) {
        m_text = QStringView(first, last).toString();
        m_symbols = m_text;
        m_symbols.removeIf(isSeparator);
    }
}

std::optional<Player> BoardLine::turn() const {
    static const QRegularExpression pattern(
        R"(^(?:(?:next|current|turn|to|move|play|player)[:=]?)*(1|2|r|y|b|x|o|red|yellow|black|blue))"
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

bool BoardLine::isAllCells() const {
    return std::ranges::all_of(m_symbols, [](QChar symbol) { return isEmptySymbol(symbol) || discOf(symbol); });
}

bool BoardLine::hasBlankCell() const {
    static const QRegularExpression pattern(R"([,;][\s"]*+[,;]|\|\s++\|)");
    return m_text.contains(pattern);
}

QString BoardLine::quoted() const {
    constexpr int kLongestQuote = 40;
    return printable(m_text.size() > kLongestQuote ? m_text.left(kLongestQuote) + u'…' : m_text);
}

QString BoardLine::skippedNotice() const {
    return BoardText::tr("Line %1 (\"%2\") is not part of the board and was skipped.")
        .arg(QString::number(m_number), quoted());
}

} // namespace parlour::connect4
