#include "formats/hangman/language_guess.h"

#include "formats/hangman/built_in_lists.h"
#include "formats/hangman/spelling.h"
#include "language/hangman/alphabets.h"

#include <QRegularExpression>
#include <QSet>

namespace parlour::hangman {
namespace {

struct LanguageSigns {
    QString language;
    QRegularExpression marks;
    QSet<QString> words = {};
};

QList<LanguageSigns> gatherSigns() {
    QList<LanguageSigns> all{{"en", QRegularExpression("^(the|to) ")},
                             {"de", QRegularExpression("^(der|die|das|eine?|sich) |ß")},
                             {"es", QRegularExpression("^(el|los|las|una) |[ñ¿¡]")},
                             {"fr", QRegularExpression("^(le|les|une|des) |œ")},
                             {"it", QRegularExpression("^(il|lo|gli) ")},
                             {"nl", QRegularExpression("^het ")}};
    for (LanguageSigns& signs : all) {
        const ListFile known = isBuiltInLanguage(signs.language) ? allBuiltInWords(signs.language) : ListFile();
        for (int index = 0; index < known.entries.size(); ++index) {
            signs.words << known.entries.word(index).toString().toLower();
        }
    }
    return all;
}

} // namespace

QString guessLanguage(const Entries& entries) {
    constexpr int kSampleSize = 200;
    static const QList<LanguageSigns> kSigns = gatherSigns();
    const int sample = std::min(kSampleSize, entries.size());
    std::vector<std::pair<int, QString>> votes;
    for (const LanguageSigns& signs : kSigns) {
        int count = 0;
        for (int index = 0; index < sample; ++index) {
            const QString word = entries.word(index).left(100).toString().toLower();
            count += word.contains(signs.marks) || signs.words.contains(withAsides(word).guessed) ? 1 : 0;
        }
        votes.emplace_back(count, signs.language);
    }
    std::ranges::sort(votes, std::greater());
    const int most = votes[0].first;
    return most >= 2 && most * 8 >= sample && most >= votes[1].first * 2 ? votes[0].second : QString();
}

} // namespace parlour::hangman
