#include "models/mlstone/decks/own_cards.h"

#include "engine/mlstone/decks.h"
#include "formats/mlstone/deck_file.h"
#include "language/mlstone/wording.h"
#include "library/library.h"

#include <algorithm>

namespace parlour::mlstone {

CardKit CardKit::of(const CardDesign& design, std::span<const CardDesign> source) {
    DeckList alone;
    alone.add(design, source);
    return {design, alone.tokens};
}

bool CardKit::isBuiltIn() const {
    const DeckList& pool = cardPool();
    return std::ranges::count(pool.entries, design, &DeckEntry::design) > 0 && *this == of(design, pool.tokens);
}

std::vector<std::pair<QString, CardKit>> OwnCards::byId() const {
    std::vector<std::pair<QString, CardKit>> kits;
    const auto things = m_library.things().all(kKind);
    for (const Thing& thing : things ? *things : QList<Thing>()) {
        const auto whole = m_library.things().read(thing.id);
        const auto read = readDeck(whole && *whole ? (*whole)->body : QString());
        if (read && !read->value.entries.empty()) {
            kits.emplace_back(thing.id, CardKit::of(read->value.entries.front().design, read->value.tokens));
        }
    }
    return kits;
}

std::vector<CardKit> OwnCards::all() const {
    std::vector<CardKit> kits;
    for (const auto& [id, kit] : byId()) {
        kits.push_back(kit);
    }
    return kits;
}

void OwnCards::keep(const CardKit& kit) const {
    // The same card is the same thing, in whichever window or on whichever computer it is kept.
    const QString body = writeDeck(kit.alone());
    const Thing kept =
        m_library.things().add({.kind = kKind, .name = decodedName(kit.name()), .id = Things::idFrom(body)}, body);
    m_library.things().setDeleted(kept.id, false);
}

void OwnCards::forget(const CardKit& kit) const {
    for (const auto& [id, known] : byId()) {
        if (known == kit) {
            m_library.things().setDeleted(id, true);
        }
    }
}

void OwnCards::keepUnfinished(const CardKit& kit) {
    if (whyUnsavable(kit.alone())) {
        return;
    }
    const QString name = decodedName(kit.name());
    const QString body = writeDeck(kit.alone());
    m_unfinished = m_unfinished ? m_library.things().save(*m_unfinished, {name, body})
                                : m_library.things().add({kKind, name}, body);
}

void OwnCards::dropUnfinished() {
    if (const auto unfinished = std::exchange(m_unfinished, std::nullopt)) {
        m_library.things().erase(unfinished->id);
    }
}

} // namespace parlour::mlstone
