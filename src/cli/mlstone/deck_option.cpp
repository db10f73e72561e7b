#include "cli/mlstone/deck_option.h"

#include "engine/mlstone/decks.h"
#include "formats/mlstone/deck_file.h"
#include "formats/mlstone/file_limits.h"

#include <QFileInfo>

namespace parlour::mlstone {
namespace {

const DeckList* builtInByName(const QString& name) {
    return builtInDeck(name.toLower().toStdString());
}

bool isThere(const QString& name) {
    return builtInByName(name) != nullptr || name == u"-" || QFileInfo::exists(name);
}

/// A missing file is then reported as one, and not as a misspelt name.
bool isThereOrLooksLikePath(const QString& name) {
    return isThere(name) || name.contains(u'/') || name.contains(u'.');
}

} // namespace

QStringList builtInDeckNames() {
    QStringList names;
    for (const DeckList& deck : builtInDecks()) {
        names << QString::fromStdString(deck.name);
    }
    return names;
}

QStringList splitDecks(const QString& text) {
    const auto accepts = text.count(u',') == 1 ? isThereOrLooksLikePath : isThere;
    for (qsizetype comma = text.indexOf(u','); comma >= 0; comma = text.indexOf(u',', comma + 1)) {
        QStringList names{text.left(comma).trimmed(), text.mid(comma + 1).trimmed()};
        if (accepts(names.first()) && accepts(names.last())) {
            return names;
        }
    }
    return {};
}

std::optional<DeckList> loadDeck(const QString& name, Console& console) {
    if (const DeckList* deck = builtInByName(name)) {
        return *deck;
    }
    const auto text = console.readInput(name, kMaxFileBytes);
    auto deck = text ? console.accept(name, readDeck(*text)) : std::nullopt;
    if (const auto cause = deck ? whyUnplayable(*deck) : std::nullopt) {
        console.fail(name, Problem{*cause});
        return std::nullopt;
    }
    if (deck && deck->name.empty()) {
        deck->name = QFileInfo(name).completeBaseName().toStdString();
    }
    return deck;
}

} // namespace parlour::mlstone
