#include "formats/hangman/spelling.h"

#include "formats/hangman/guess/headings.h"

#include <QRegularExpression>

namespace parlour::hangman {
namespace {

/// Anything longer is skipped later, and not worth the search.
constexpr qsizetype kLongestSpelling = 1000;

} // namespace

Spelling withAsides(QStringView word) {
    static const QRegularExpression kLead(
        R"(^(?:[(\[][^()\[\]]*[)\]] +|l['’](?=\p{L})|)"
        R"((?:(?:the|an?|to|der|die|das|eine?|el|los|las|un[ae]?|les?|la|des|il|lo|gli|het)[ /])+(?<!/))+)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kBracketed(R"( *[(\[][^()\[\]]*[)\]])");
    const QString whole = word.toString();
    if (whole.size() > kLongestSpelling) {
        return {{}, whole, {}};
    }
    Spelling spelling{kLead.match(whole).captured(), {}, {}};
    spelling.guessed = whole.sliced(spelling.before.size());
    for (const QRegularExpressionMatch& match : kBracketed.globalMatch(spelling.guessed)) {
        // Brackets within a word, as in "colo(u)r", are part of its spelling.
        const bool isApart = match.captured().startsWith(u' ') || match.capturedEnd() == spelling.guessed.size();
        if (!isApart) {
            return {spelling.before, spelling.guessed, {}};
        }
        spelling.after += match.captured();
    }
    spelling.guessed = spelling.guessed.remove(kBracketed).trimmed();
    return hasLetter(spelling.guessed) ? spelling : Spelling{{}, whole, {}};
}

QStringView withoutNumbering(QStringView word) {
    static const QRegularExpression kNumbering(
        R"(^(?:[(\[]?\d{1,7} ?[.):\]]+-?(?!\d)|\d{1,7}(?:\h+[-–])?(?:\h|$)|\(?[A-Za-z][.)]\h|[-*+–—>]\h|)"
        R"([•◦▪▫■□●○‣⁃∙·►▶➢➤→✓✔☐❑★\x{F000}-\x{F0FF}])\h*)");
    return word.sliced(kNumbering.match(word.left(20).toString()).capturedLength());
}

QStringView withoutCount(QStringView word) {
    static const QRegularExpression kCount(R"(\h+\(?\d[\d.,]*\)?$)");
    return word.chopped(kCount.match(word.right(30).toString()).capturedLength());
}

QStringView firstAlternative(QStringView word) {
    static const QRegularExpression kFirst(R"(^(?:[^/(\[]++|\([^()]*\)|\[[^\[\]]*\])+(?=/))");
    if (!word.contains(u'/')) {
        return word;
    }
    // The slash of "le/la prof" parts only the articles.
    const qsizetype lead = withAsides(word).before.size();
    const qsizetype length = kFirst.match(word.mid(lead, kLongestSpelling).toString()).capturedLength();
    return length > 0 ? word.first(lead + length).trimmed() : word;
}

QStringView closingRemark(QStringView word) {
    const qsizetype open = word.endsWith(u')') ? word.lastIndexOf(u" (") : -1;
    const QStringView remark = open > 0 ? word.sliced(open + 1) : QStringView();
    const bool isRemark = wordCount(remark) >= 2 && remark.count(u')') == 1 && hasLetter(word.first(open));
    return isRemark ? remark : QStringView();
}

bool isPossessive(QStringView word) {
    return word.endsWith(u"'s", Qt::CaseInsensitive) || word.endsWith(u"’s", Qt::CaseInsensitive);
}

bool isCapitalised(QStringView word) {
    return !word.isEmpty() && word.front().isUpper();
}

} // namespace parlour::hangman
