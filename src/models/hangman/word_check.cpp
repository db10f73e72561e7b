#include "models/hangman/word_check.h"

#include "formats/hangman/alphabets.h"
#include "formats/hangman/entries.h"

namespace parlour::hangman {

QString WordCheck::verdict(const Game& game, const QString& word) {
    const Sight sight = game.sight();
    const std::u32string plain = game.alphabet().plain(toRiddle(tidied(word)));
    if (plain.size() != sight.pattern.size()) {
        return tr("That word does not fit: its length is %1, not %2.").arg(plain.size()).arg(sight.pattern.size());
    }
    const auto place = firstConflict(plain, sight, game.alphabet());
    if (!place) {
        return tr("All your answers were right.");
    }
    const QString number = QString::number(*place + 1);
    const QString actual = letterLabel(plain[*place]);
    if (sight.pattern[*place] == kHidden) {
        return tr("An answer was wrong: place %1 holds “%2”, but you did not mark it.").arg(number, actual);
    }
    return tr("An answer was wrong: place %1 holds “%2”, not “%3”.")
        .arg(number, actual, letterLabel(sight.pattern[*place]));
}

} // namespace parlour::hangman
