#include "widgets/hangman/lists/list_languages.h"

#include "language/common/literals.h"
#include "language/common/printable.h"
#include "models/hangman/lists/list_library.h"

#include <QComboBox>

#include <algorithm>

namespace parlour::hangman {

void ListLanguages::fill(QComboBox& box, const QString& current) {
    QStringList others = u"ar cs da el fi he hu it nb nl pl pt ro ru sv tr uk"_s.split(u' ');
    others << ListLibrary::installedLanguages() << current;
    others.removeDuplicates();
    others.removeIf([](const QString& code) { return code.isEmpty() || builtInLanguages().contains(code); });
    std::ranges::sort(others, [](const QString& a, const QString& b) {
        return languageName(a).localeAwareCompare(languageName(b)) < 0;
    });
    // Measuring every name would load a font for each script.
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(16);
    box.addItem(tr("Tell from the words"), u""_s);
    for (const QString& code : builtInLanguages() + others) {
        box.addItem(printable(languageName(code)), code);
    }
    box.setCurrentIndex(std::max(0, box.findData(current)));
}

} // namespace parlour::hangman
