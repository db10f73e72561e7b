#include "language/hangman/exemplars.h"

#include "language/common/literals.h"

#include <algorithm>
#include <unicode/locid.h>
#include <unicode/ulocdata.h>
#include <unicode/uscript.h>
#include <unicode/uset.h>

namespace parlour::hangman {

std::u32string exemplarCharacters(const QString& language, char32_t letter) {
    UErrorCode status = U_ZERO_ERROR;
    const char* script = uscript_getShortName(uscript_getScript(static_cast<UChar32>(letter), &status));
    icu::Locale locale(((language.isEmpty() ? u"und"_s : language) + '_' + script).toLatin1().constData());
    locale.addLikelySubtags(status);
    const icu::LocalULocaleDataPointer data(ulocdata_open(locale.getName(), &status));
    // ICU answers for a language that it lacks with the system's.
    if (U_FAILURE(status) != 0 || status == U_USING_DEFAULT_WARNING) {
        return {};
    }
    const icu::LocalUSetPointer set(
        ulocdata_getExemplarSet(data.getAlias(), nullptr, 0, ULOCDATA_ES_STANDARD, &status));
    std::u32string characters;
    for (int index = 0; U_SUCCESS(status) != 0 && uset_charAt(set.getAlias(), index) >= 0; ++index) {
        characters += static_cast<char32_t>(uset_charAt(set.getAlias(), index));
    }
    const auto isInScript = [&](char32_t character) { return QChar::script(character) == QChar::script(letter); };
    return std::ranges::any_of(characters, isInScript) ? characters : std::u32string();
}

} // namespace parlour::hangman
