#include "models/mlstone/decks/deck_draft.h"

#include "engine/mlstone/decks.h"
#include "formats/mlstone/deck_file.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/wording.h"
#include "models/mlstone/decks/deck_shelf.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

void collectOwn(std::vector<CardKit>& kits, const CardKit& kit) {
    if (!kit.isBuiltIn() && std::ranges::count(kits, kit) == 0) {
        kits.push_back(kit);
    }
}

void collectOwn(std::vector<CardKit>& kits, const DeckList& deck) {
    for (const DeckEntry& entry : deck.entries) {
        collectOwn(kits, CardKit::of(entry.design, deck.tokens));
    }
}

QString nameIsTaken(const std::string& name) {
    return DeckDraft::tr("This deck already has a different card named “%1”.").arg(CardText::name(name));
}

QString deckIsFull() {
    return DeckDraft::tr("A deck holds at most %1 cards.").arg(kMaxDeckCards);
}

} // namespace

CardKit CardKit::of(const CardDesign& design, std::span<const CardDesign> source) {
    DeckList alone;
    alone.add(design, source);
    return {design, alone.tokens};
}

bool CardKit::isBuiltIn() const {
    const DeckList& pool = cardPool();
    return std::ranges::count(pool.entries, design, &DeckEntry::design) > 0 && *this == of(design, pool.tokens);
}

DeckDraft::DeckDraft() {
    open({});
}

void DeckDraft::open(DeckList deck, const QString& key) {
    m_key = key;
    m_now.deck = std::move(deck);
    m_saveProblem.clear();
    m_cardsElsewhere.clear();
    for (const ShelfDeck& shelved : DeckShelf::own()) {
        if (shelved.key != key) {
            collectOwn(m_cardsElsewhere, shelved.deck);
        }
    }
    if (key.isEmpty()) {
        const QString title = decodedName(m_now.deck.name).simplified();
        m_now.deck.name = DeckShelf::freeTitle(title.isEmpty() ? tr("My deck") : title).toStdString();
        save();
    }
    emit opened();
}

int DeckDraft::copiesOf(const CardKit& kit) const {
    const auto entry = std::ranges::find(deck().entries, kit.design, &DeckEntry::design);
    return entry != deck().entries.end() && CardKit::of(kit.design, deck().tokens) == kit ? entry->copies : 0;
}

QList<int> DeckDraft::costCurve() const {
    constexpr int kDearest = 7;
    QList<int> curve(kDearest + 1, 0);
    for (const DeckEntry& entry : deck().entries) {
        curve[std::min(entry.design.card.cost, kDearest)] += entry.copies;
    }
    return curve;
}

std::vector<CardKit> DeckDraft::shelvedCards() const {
    std::vector<CardKit> kits = m_cardsElsewhere;
    collectOwn(kits, deck());
    return kits;
}

std::vector<CardKit> DeckDraft::ownCards() const {
    std::vector<CardKit> kits = shelvedCards();
    for (const CardKit& spare : m_now.spares) {
        collectOwn(kits, spare);
    }
    return kits;
}

QStringList DeckDraft::homelessCards() const {
    const std::vector<CardKit> shelved = shelvedCards();
    QStringList names;
    for (const CardKit& spare : m_now.spares) {
        if (std::ranges::count(shelved, spare) == 0) {
            names << CardText::name(spare.name());
        }
    }
    return names;
}

void DeckDraft::rename(const QString& title) {
    Snapshot next = m_now;
    if (const QString wanted = title.simplified(); !wanted.isEmpty()) {
        next.deck.name = DeckShelf::freeTitle(wanted, m_key).toStdString();
    }
    restore(next);
}

std::optional<QString> DeckDraft::add(const CardKit& kit) {
    if (deck().size() >= kMaxDeckCards) {
        return deckIsFull();
    }
    std::vector<CardDesign> designs = kit.tokens;
    designs.push_back(kit.design);
    for (const CardDesign& design : designs) {
        if (const CardDesign* namesake = deck().find(design.card.name); namesake != nullptr && *namesake != design) {
            return nameIsTaken(design.card.name);
        }
    }
    Snapshot next = m_now;
    next.deck.add(kit.design, kit.tokens);
    std::erase(next.spares, kit);
    std::optional<QString> refusal = whyUnsavable(next.deck);
    if (!refusal) {
        restore(next);
    }
    return refusal;
}

void DeckDraft::remove(const CardKit& kit) {
    const int copies = copiesOf(kit);
    if (copies == 0) {
        return;
    }
    Snapshot next = m_now;
    next.deck.remove(kit.name());
    if (copies == 1) {
        collectOwn(next.spares, kit);
    }
    restore(next);
}

Result<DeckList, QString> DeckDraft::deckWith(const CardKit& kit, const std::optional<CardKit>& replaced) const {
    const bool replaces = replaced && copiesOf(*replaced) > 0;
    if (!replaces && deck().size() >= kMaxDeckCards) {
        return deckIsFull();
    }
    std::vector<CardDesign> tokens = kit.tokens;
    tokens.insert(tokens.end(), deck().tokens.begin(), deck().tokens.end());
    DeckList next{deck().name};
    for (const auto& [design, copies] : deck().entries) {
        const bool isReplaced = replaces && design == replaced->design;
        if (!isReplaced && design.card.name == kit.name() && design != kit.design) {
            return nameIsTaken(kit.name());
        }
        next.add(isReplaced ? kit.design : design, tokens, copies);
    }
    if (!replaces) {
        next.add(kit.design, tokens);
    }
    if (auto cause = whyUnsavable(next)) {
        return *cause;
    }
    return next;
}

std::optional<QString> DeckDraft::whyNotPut(const CardKit& kit, const std::optional<CardKit>& replaced) const {
    const auto next = deckWith(kit, replaced);
    return next ? std::nullopt : std::optional(next.error());
}

void DeckDraft::put(const CardKit& kit, const std::optional<CardKit>& replaced) {
    Snapshot next{deckWith(kit, replaced).value(), m_now.spares};
    std::erase(next.spares, replaced);
    restore(next);
}

void DeckDraft::discard() {
    restore({{DeckShelf::freeTitle(tr("My deck"), m_key).toStdString()}, m_now.spares});
}

void DeckDraft::restore(const Snapshot& snapshot) {
    if (snapshot != m_now) {
        m_now = snapshot;
        save();
        emit edited();
    }
}

void DeckDraft::save() {
    const auto key = DeckShelf::store(deck(), m_key);
    m_saveProblem = key ? QString() : tr("The deck is not saved. %1").arg(key.error().describe());
    if (key) {
        m_key = *key;
    }
}

} // namespace parlour::mlstone
