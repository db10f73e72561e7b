#include "formats/hangman/text/numbered_lines.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace parlour::hangman {
namespace {

struct ItemNumber {
    qsizetype place = 0;
    int value = 0;
};

/// The rising numbers of a line that starts with one.
QList<ItemNumber> itemNumbersOf(const QString& line) {
    static const QRegularExpression kNumber(R"((?<![^\h,;])\(?(\d{1,3})(?:[.):]|\h[-–]\h)\h*+(?=\p{L}))");
    QList<ItemNumber> numbers;
    for (const QRegularExpressionMatch& match : kNumber.globalMatch(line)) {
        if (numbers.isEmpty() && !QStringView(line).first(match.capturedStart()).trimmed().isEmpty()) {
            break;
        }
        if (const int value = match.captured(1).toInt(); numbers.isEmpty() || value > numbers.last().value) {
            numbers.append({match.capturedStart(), value});
        }
    }
    return numbers;
}

QStringView withoutClosingComma(QStringView item) {
    item = item.trimmed();
    return item.endsWith(u',') || item.endsWith(u';') ? item.chopped(1) : item;
}

} // namespace

std::optional<QString> withOneItemALine(QStringView text) {
    QString result;
    QSet<int> leading;
    QSet<int> inner;
    int balance = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        const QList<ItemNumber> numbers = itemNumbersOf(line.toString());
        qsizetype done = 0;
        for (const ItemNumber& number : numbers.mid(1)) {
            result.append(withoutClosingComma(line.sliced(done, number.place - done))).append(u'\n');
            done = number.place;
            inner << number.value;
        }
        result.append(done > 0 ? withoutClosingComma(line.sliced(done)) : line).append(u'\n');
        if (!numbers.isEmpty()) {
            leading << numbers.first().value;
            balance += done > 0 ? 1 : -1;
        }
    }
    // A clue may have a number that ends a sentence, but then the numbers do not count up once each.
    const QSet<int> all = leading + inner;
    const auto followsAnother = [&all](int value) { return all.contains(value - 1) || all.contains(value - 2); };
    if (inner.isEmpty() || balance < 0 || leading.intersects(inner) || !std::ranges::all_of(inner, followsAnother)) {
        return std::nullopt;
    }
    return result;
}

QString withEvenNumbering(QStringView text) {
    static const QRegularExpression kDotted(R"(^\h*+\d{1,3}[.)](?!\d))", QRegularExpression::MultilineOption);
    static const QRegularExpression kDashed(R"(^\h*+(\d{1,3})\h++[-–—]\h)", QRegularExpression::MultilineOption);
    QString result = text.toString();
    const auto countOf = [&result](const QRegularExpression& form) {
        int count = 0;
        for (auto matches = form.globalMatch(result); matches.hasNext(); matches.next()) {
            ++count;
        }
        return count;
    };
    if (countOf(kDotted) >= countOf(kDashed)) {
        result.replace(kDashed, "\\1. ");
    }
    return result;
}

} // namespace parlour::hangman
