#include "models/common/game_of_file.h"

#include "formats/common/file_kind.h"
#include "formats/common/text_file.h"
#include "language/common/literals.h"

#include <QFileInfo>

namespace parlour {

Result<QString, Problem> gameOfFile(const QString& path, const QString& chosenIn) {
    const QFileInfo file(path);
    if (QString named = gameForSuffix(path); file.isFile() && !named.isEmpty()) {
        return named;
    }
    // Only a word list is this large, and Hangman reads those in the background.
    if (file.isFile() && file.size() > kMebibyte) {
        return chosenIn.isEmpty() ? u"hangman"_s : chosenIn;
    }
    const auto text = readTextFile(path, kMebibyte);
    if (!text) {
        return text.error();
    }
    if (chosenIn.isEmpty()) {
        return gameForFile(path, text->value);
    }
    const QString marked = markedGameOf(path, text->value);
    return marked.isEmpty() ? chosenIn : marked;
}

} // namespace parlour
