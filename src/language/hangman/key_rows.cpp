#include "language/hangman/key_rows.h"

#include "language/hangman/alphabets.h"

#include <algorithm>
#include <array>

namespace parlour::hangman {
namespace {

struct KeyLayout {
    QStringView languages;
    std::u32string_view rows; ///< From the top, each from the left.
};

/// The first of each script also serves that script's other languages.
constexpr auto kKeyLayouts = std::to_array<KeyLayout>({
    {u"en", U"QWERTYUIOP ASDFGHJKL ZXCVBNM"},
    {u"de nds", U"QWERTZUIOPÜß ASDFGHJKLÖÄ YXCVBNM"},
    {u"fr", U"AZERTYUIOP QSDFGHJKLM WXCVBN"},
    {u"es gl ca pt", U"QWERTYUIOP ASDFGHJKLÑÇ ZXCVBNM"},
    {u"sv fi", U"QWERTYUIOPÅ ASDFGHJKLÖÄ ZXCVBNM"},
    {u"et", U"QWERTYUIOPÜÕ ASDFGHJKLÖÄ ZXCVBNM"},
    {u"da", U"QWERTYUIOPÅ ASDFGHJKLÆØ ZXCVBNM"},
    {u"nb nn no", U"QWERTYUIOPÅ ASDFGHJKLØÆ ZXCVBNM"},
    {u"cs sk", U"QWERTZUIOPÚÄ ASDFGHJKLŮÔ YXCVBNM"},
    {u"hu", U"QWERTZUIOPŐÚ ASDFGHJKLÉÁŰ ÍYXCVBNM"},
    {u"sl hr bs sr", U"QWERTZUIOPŠĐ ASDFGHJKLČĆŽ YXCVBNM"},
    {u"ro", U"QWERTYUIOPĂÎÂ ASDFGHJKLȘȚ ZXCVBNM"},
    {u"tr", U"QWERTYUIOPĞÜ ASDFGHJKLŞİ ZXCVBNMÖÇ"},
    {u"ru", U"ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮЁ"},
    {u"uk", U"ЙЦУКЕНГШЩЗХЇ ФІВАПРОЛДЖЄ ҐЯЧСМИТЬБЮ"},
    {u"bg", U"УЕИШЩКСДЗЦ ЬЯАОЖГТНВМЧ ЮЙЪФХПРЛБ"},
    {u"sr", U"ЉЊЕРТЗУИОПШЂ АСДФГХЈКЛЧЋЖ ЏЦВБНМ"},
    {u"el", U"ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ"},
    {u"he", U"קראטופ שדגכעיחל זסבהנמצת"},
    {u"ar", U"ضصثقفغعهخحجد شسيبلاتنمكط ذءرىةوزظ"},
});

const KeyLayout* keyLayoutFor(const QString& language, std::u32string_view letters) {
    const KeyLayout* found = nullptr;
    for (const KeyLayout& layout : kKeyLayouts) {
        const auto keys = std::ranges::count_if(
            letters, [&](char32_t letter) { return layout.rows.find(letter) != std::u32string_view::npos; });
        if (2 * keys > std::ssize(letters) && (found == nullptr || layout.languages.split(u' ').contains(language))) {
            found = &layout;
        }
    }
    return found;
}

} // namespace

std::vector<std::u32string> keyRows(const QString& language, std::u32string_view letters) {
    const KeyLayout* layout = keyLayoutFor(baseLanguage(language), letters);
    if (layout == nullptr) {
        return {};
    }
    std::u32string rest(letters);
    std::vector<std::u32string> rows(1);
    for (const char32_t key : layout->rows) {
        if (key == U' ') {
            rows.emplace_back();
        } else if (std::erase(rest, key) > 0) {
            rows.back() += key;
        }
    }
    if (!rest.empty()) {
        rows.insert(rows.begin(), rest);
    }
    return rows;
}

} // namespace parlour::hangman
