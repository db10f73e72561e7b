#include "models/mlstone/decks/deck_draft.h"

#include "formats/mlstone/deck_file.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/wording.h"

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

DeckDraft::DeckDraft(Library& library) : m_shelf(library), m_cards(library) {
    create({});
}

void DeckDraft::open(const ShelfDeck& shelved) {
    if (shelved.thing->isDeleted) {
        m_shelf.setDeleted(shelved.key, false);
    }
    show(shelved, shelved.deck);
}

void DeckDraft::create(DeckList deck) {
    const QString title = decodedName(deck.name).simplified();
    deck.name = m_shelf.freeTitle(title.isEmpty() ? tr("My deck") : title).toStdString();
    show(deck.entries.empty() ? DeckShelf::blank() : m_shelf.save(DeckShelf::blank(), deck), deck);
}

void DeckDraft::show(const ShelfDeck& stored, const DeckList& deck) {
    m_now = {stored.key, deck, m_cards.all()};
    m_stored = {{stored.key, stored}};
    m_cardsElsewhere.clear();
    for (const ShelfDeck& shelved : m_shelf.own()) {
        if (shelved.key != stored.key) {
            collectOwn(m_cardsElsewhere, shelved.deck);
        }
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
    for (const CardKit& spare : m_now.cards) {
        collectOwn(kits, spare);
    }
    return kits;
}

bool DeckDraft::isSpare(const CardKit& kit) const {
    return std::ranges::count(m_now.cards, kit) > 0 && std::ranges::count(shelvedCards(), kit) == 0;
}

void DeckDraft::rename(const QString& title) {
    Snapshot next = m_now;
    if (const QString wanted = title.simplified(); !wanted.isEmpty()) {
        next.deck.name = m_shelf.freeTitle(wanted, key()).toStdString();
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
        collectOwn(next.cards, kit);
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
    Snapshot next{key(), deckWith(kit, replaced).value(), m_now.cards};
    std::erase(next.cards, replaced);
    collectOwn(next.cards, kit);
    restore(next);
}

void DeckDraft::discard() {
    const ShelfDeck blank = DeckShelf::blank();
    m_stored[blank.key] = blank;
    Snapshot next{blank.key, {m_shelf.freeTitle(tr("My deck"), key()).toStdString()}, m_now.cards};
    collectOwn(next.cards, deck());
    restore(next);
}

void DeckDraft::deleteSpare(const CardKit& kit) {
    Snapshot next = m_now;
    std::erase(next.cards, kit);
    restore(next);
}

void DeckDraft::restore(const Snapshot& snapshot) {
    const Snapshot before = std::exchange(m_now, snapshot);
    // Cards are kept first and forgotten last, so that a kill in between loses none.
    for (const CardKit& kit : snapshot.cards) {
        if (std::ranges::count(before.cards, kit) == 0) {
            m_cards.keep(kit);
        }
    }
    if (before.key != key()) {
        m_shelf.setDeleted(key(), false);
        m_shelf.setDeleted(before.key, true);
    } else if (before.deck != deck()) {
        m_stored[key()] = m_shelf.save(m_stored[key()], deck());
        m_now.deck = m_stored[key()].deck;
    }
    for (const CardKit& kit : before.cards) {
        if (std::ranges::count(snapshot.cards, kit) == 0) {
            m_cards.forget(kit);
        }
    }
    if (m_now != snapshot) {
        emit merged();
    } else if (m_now != before) {
        emit edited();
    }
}

} // namespace parlour::mlstone
