#include "models/hangman/ladder/answer.h"

#include "engine/hangman/difference.h"
#include "language/hangman/exemplars.h"
#include "models/hangman/lists/word_source.h"

#include <QRegularExpression>

#include <set>

namespace parlour::hangman {
namespace {

using Verdict = CheckedAnswer::Verdict;

class AnswerWords {
    Q_DECLARE_TR_FUNCTIONS(parlour::hangman::CheckedAnswer)
};

QString tidyAnswer(const QString& text) {
    static const QRegularExpression kApostrophe("[’‘ʼ´`]");
    static const QRegularExpression kIgnored("[.,;:!?¿¡…]");
    static const QRegularExpression kAfterElision("(?<=^\\p{L}') ");
    QString tidy = toText(toRiddle(tidied(text.left(kLongestRiddle * 2))));
    return tidy.replace(kApostrophe, "'").replace(kIgnored, " ").simplified().remove(kAfterElision);
}

QString withoutBrackets(QString text) {
    static const QRegularExpression kBracketed(R"([(\[][^()\[\]]*[)\]])");
    return text.remove(kBracketed).simplified();
}

/// The usual one first.
QStringList rightAnswers(const Word& word) {
    static const QRegularExpression kBracket(R"([()\[\]])");
    static const QRegularExpression kEnglishLead("^(?:to|the|an?) $", QRegularExpression::CaseInsensitiveOption);
    QStringList answers;
    const QString written = word.written();
    for (const QString& whole : {withoutBrackets(written), QString(written).remove(kBracket), written}) {
        answers << whole;
        const Spelling parts = withAsides(whole);
        QStringList leads{parts.before};
        if (parts.before.contains(u'/')) {
            leads = parts.before.trimmed().split(u'/');
            leads.replaceInStrings(QRegularExpression("(.)$"), "\\1 ");
        } else if (word.spelling.before.contains(kEnglishLead)) {
            leads << QString();
        }
        QStringList cores = parts.guessed.split(u'/');
        // "km/h" and "Lehrer/in" offer no choice.
        if (std::ranges::any_of(cores, [](const QString& core) { return core.size() < 3; })) {
            cores = QStringList{parts.guessed};
        }
        for (const QString& lead : leads) {
            for (const QString& core : cores) {
                // The second of "das Sofa / die Couch" has an article of its own.
                answers << (withAsides(core.trimmed()).before.isEmpty() ? lead : QString()) + core.trimmed();
            }
        }
    }
    std::ranges::transform(answers, answers.begin(), tidyAnswer);
    answers.removeDuplicates();
    return answers;
}

QString withoutAccents(const QString& text) {
    QString bare = text.toLower().normalized(QString::NormalizationForm_D);
    bare.removeIf(
        [](QChar c) { return c.category() == QChar::Mark_NonSpacing && c.script() == QChar::Script_Inherited; });
    return bare.replace("ß", "ss").replace("œ", "oe").replace("æ", "ae").replace("ø", "o").replace("ł", "l");
}

bool differsOnlyInAccents(const QString& typed, const QString& right) {
    const QString speltOut = right.toLower().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue");
    return withoutAccents(typed) == withoutAccents(right) || withoutAccents(typed) == withoutAccents(speltOut);
}

CheckedAnswer compared(const QString& typed, const QString& right, const AskedWord& asked) {
    const auto alphabet = buildAlphabet({asked.language, "A"});
    const std::u32string given = typed.toStdU32String();
    const std::u32string wanted = right.toStdU32String();
    const Difference difference = Difference::between(alphabet->upper(given), alphabet->upper(wanted));
    CheckedAnswer checked{Verdict::Wrong, {given, difference.inFirst}, {wanted, difference.inSecond}};
    if (difference.count == 0) {
        checked.verdict = Verdict::Right;
        for (std::size_t place = 0; place < wanted.size() && asked.mindsCapitals; ++place) {
            if (QChar::isUpper(wanted[place]) && given[place] != wanted[place]) {
                checked.verdict = Verdict::Capital;
                checked.typed.differs[place] = checked.right.differs[place] = true;
            }
        }
    } else if (differsOnlyInAccents(typed, right)) {
        checked.verdict = Verdict::Accent;
    } else if (const Spelling own = withAsides(typed), other = withAsides(right);
               !other.before.isEmpty() && own.guessed.compare(other.guessed, Qt::CaseInsensitive) == 0) {
        checked.verdict = Verdict::Article;
        // An article is wrong as a whole.
        const auto markLead = [](CheckedAnswer::Marked& marked, const QString& lead) {
            std::fill(marked.differs.begin(), marked.differs.end(), false);
            std::fill_n(marked.differs.begin(), lead.trimmed().toStdU32String().size(), true);
        };
        markLead(checked.typed, own.before);
        markLead(checked.right, other.before);
    }
    return checked;
}

QStringList keysFor(const WordList& words) {
    constexpr int kSampleSize = 2000;
    constexpr qsizetype kMostKeys = 64;
    const Alphabet& alphabet = *words.alphabet;
    std::u32string letters = alphabet.letters();
    if (!words.spec.language.isEmpty() && !letters.empty()) {
        letters += exemplarCharacters(baseLanguage(words.spec.language), letters.front());
    }
    for (int entry = 0; entry < std::min(kSampleSize, words.entries.size()); ++entry) {
        letters += toRiddle(words.entries.word(entry));
    }
    std::set<char32_t> keys;
    for (const char32_t letter : letters) {
        if (const char32_t small = lowerCase(letter, alphabet); small > U'z' && alphabet.isValidLetter(letter)) {
            keys.insert(small);
        }
    }
    QStringList labels;
    for (const char32_t key : keys) {
        labels << toText(key);
    }
    // A script with more, such as Chinese, is typed with the system's own method.
    return labels.size() <= kMostKeys ? labels : QStringList();
}

bool listMindsCapitals(const WordList& words, int entry) {
    constexpr int kSampleSize = 50;
    if (const QString word = words.entries.word(entry).toString(); word == word.toUpper()) {
        return false;
    }
    for (int other = 0; other < std::min(kSampleSize, words.entries.size()); ++other) {
        if (!isCapitalised(words.entries.word(other))) {
            return true;
        }
    }
    return baseLanguage(words.spec.language) == u"de";
}

QString lettersApart(std::u32string_view text) {
    QStringList letters;
    for (const char32_t letter : text) {
        letters << (letter == U' ' ? AnswerWords::tr("space") : toText(letter));
    }
    return letters.join(", ");
}

} // namespace

AskedWord AskedWord::of(const LoadedList& list, int entry) {
    const WordList& words = list.words();
    return {wordOf(list, entry), words.spec.language, keysFor(words), listMindsCapitals(words, entry)};
}

QString AskedWord::spoken() const {
    return withoutBrackets(word.written()).replace(u'/', ", ");
}

QString AskedWord::spelt() const {
    return spoken() + ": " + lettersApart(toRiddle(withoutBrackets(word.written())));
}

Grade CheckedAnswer::grade(bool isHelped) const {
    if (verdict == Verdict::Wrong || (isHelped && !isRight())) {
        return Grade::Again;
    }
    return isHelped || !isRight() ? Grade::Hard : Grade::Good;
}

QString CheckedAnswer::headline() const {
    switch (verdict) {
    case Verdict::Right:
        return AnswerWords::tr("Right!");
    case Verdict::Capital:
        return AnswerWords::tr("Only a capital letter is missing");
    case Verdict::Accent:
        return AnswerWords::tr("Only an accent is wrong");
    case Verdict::Article:
        return withAsides(toText(typed.text)).before.isEmpty() ? AnswerWords::tr("Only the article is missing")
                                                               : AnswerWords::tr("Only the article is wrong");
    case Verdict::Wrong:
        break;
    }
    return AnswerWords::tr("Not quite");
}

QString CheckedAnswer::differenceInWords() const {
    if (isRight()) {
        return {};
    }
    const QString spelt = AnswerWords::tr("It is %1, spelt %2.").arg(toText(right.text), lettersApart(right.text));
    return typed.text.empty() ? spelt : spelt + u' ' + AnswerWords::tr("You typed %1.").arg(lettersApart(typed.text));
}

CheckedAnswer checkAnswer(const QString& typed, const AskedWord& asked) {
    QList<CheckedAnswer> checks;
    for (const QString& right : rightAnswers(asked.word)) {
        checks << compared(tidyAnswer(typed), right, asked);
    }
    return std::ranges::min(checks, {}, [](const CheckedAnswer& check) {
        // Of two that are simply wrong, the nearer is shown.
        return std::pair(check.verdict,
                         std::ranges::count(check.typed.differs, true) + std::ranges::count(check.right.differs, true));
    });
}

} // namespace parlour::hangman
