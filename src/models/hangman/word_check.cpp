#include "models/hangman/word_check.h"

#include "formats/hangman/entries.h"
#include "language/hangman/alphabets.h"

namespace parlour::hangman {

QString WordCheck::verdict(const Game& game, const QString& word) {
    const Sight sight = game.sight();
    const std::u32string plain = game.alphabet().plain(toRiddle(tidied(word)));
    const QString shown = tidied(word).left(kLongestRiddle);
    if (plain.size() != sight.pattern.size()) {
        return tr("“%1” does not fit: its length is %2, not %3.")
            .arg(shown, QString::number(plain.size()), QString::number(sight.pattern.size()));
    }
    const auto place = firstConflict(plain, sight, game.alphabet());
    if (!place) {
        return tr("All your answers about “%1” were right.").arg(shown);
    }
    const QString number = QString::number(*place + 1);
    const QString actual = letterLabel(plain[*place]);
    if (sight.pattern[*place] == kHidden) {
        return tr("An answer was wrong: place %1 of “%2” holds “%3”, but you did not mark it.")
            .arg(number, shown, actual);
    }
    return tr("An answer was wrong: place %1 of “%2” holds “%3”, not “%4”.")
        .arg(number, shown, actual, letterLabel(sight.pattern[*place]));
}

} // namespace parlour::hangman
