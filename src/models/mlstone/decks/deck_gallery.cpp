#include "models/mlstone/decks/deck_gallery.h"

#include "engine/mlstone/decks.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/wording.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

std::vector<CardKit> kitsByCost(std::vector<CardKit> kits) {
    std::ranges::stable_sort(kits, {}, [](const CardKit& kit) { return std::tie(kit.design.card.cost, kit.name()); });
    return kits;
}

std::vector<CardKit> kitsOf(const DeckList& deck) {
    std::vector<CardKit> kits;
    kits.reserve(deck.entries.size());
    for (const DeckEntry& entry : deck.entries) {
        kits.push_back(CardKit::of(entry.design, deck.tokens));
    }
    return kitsByCost(std::move(kits));
}

QString rulesInWords(const CardDesign& design) {
    QStringList sentences = CardText::rules(design.traits.effects, design.card.spell);
    if (const QStringList abilities = Wording::abilityNames(design.traits.abilities); !abilities.isEmpty()) {
        sentences.prepend(abilities.join(u", ") + u'.');
    }
    return sentences.join(u' ');
}

} // namespace

DeckGallery::DeckGallery(const DeckDraft& draft) : m_draft(&draft), m_shown(fromSource()) {
    for (const auto change : {&DeckDraft::opened, &DeckDraft::edited, &DeckDraft::merged}) {
        connect(&draft, change, this, &DeckGallery::refresh);
    }
}

void DeckGallery::setFilter(const Filter& filter) {
    m_filter = filter;
    refresh();
}

QModelIndex DeckGallery::indexOf(const CardKit& kit) const {
    return index(static_cast<int>(std::ranges::find(m_shown, kit) - m_shown.begin()));
}

QVariant DeckGallery::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const CardDesign& design = kit(index.row()).design;
    const Card& card = design.card;
    switch (role) {
    case Qt::DisplayRole:
        return CardText::name(card.name);
    case Qt::AccessibleTextRole:
        return tr("%1, %n in the deck", nullptr, copies(index.row())).arg(CardText::name(card.name));
    case Qt::AccessibleDescriptionRole:
        return (card.spell ? tr("Spell, cost %1, damage %2, healing %3. %4")
                           : tr("Creature, cost %1, attack %2, health %3. %4"))
            .arg(card.cost)
            .arg(card.attack)
            .arg(card.health)
            .arg(rulesInWords(design));
    default:
        return {};
    }
}

std::vector<CardKit> DeckGallery::fromSource() const {
    if (m_filter.source == Filter::Source::Draft) {
        return kitsOf(m_draft->deck());
    }
    if (m_filter.source == Filter::Source::BuiltInDeck) {
        return kitsOf(builtInDecks()[static_cast<std::size_t>(m_filter.builtInDeck)]);
    }
    std::vector<CardKit> kits = kitsByCost(m_draft->ownCards());
    if (m_filter.source == Filter::Source::All) {
        std::ranges::move(kitsOf(cardPool()), std::back_inserter(kits));
    }
    return kits;
}

bool DeckGallery::passes(const CardKit& kit) const {
    const Card& card = kit.design.card;
    if (card.cost < m_filter.leastCost || card.cost > m_filter.mostCost ||
        m_filter.kind == (card.spell ? Filter::Kind::Creatures : Filter::Kind::Spells)) {
        return false;
    }
    return std::ranges::all_of(m_filter.words.split(u' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return (CardText::name(card.name) + u' ' + rulesInWords(kit.design)).contains(word, Qt::CaseInsensitive);
    });
}

/// Only the rows that differ are replaced, so that a view keeps its place.
void DeckGallery::refresh() {
    std::vector<CardKit> shown = fromSource();
    std::erase_if(shown, [this](const CardKit& kit) { return !passes(kit); });
    const int head = static_cast<int>(std::ranges::mismatch(m_shown, shown).in1 - m_shown.begin());
    const int tail = static_cast<int>(
        std::mismatch(m_shown.rbegin(), m_shown.rend() - head, shown.rbegin(), shown.rend() - head).first -
        m_shown.rbegin());
    if (head + tail < count(m_shown)) {
        beginRemoveRows({}, head, count(m_shown) - tail - 1);
        m_shown.erase(m_shown.begin() + head, m_shown.end() - tail);
        endRemoveRows();
    }
    if (head + tail < count(shown)) {
        beginInsertRows({}, head, count(shown) - tail - 1);
        m_shown = std::move(shown);
        endInsertRows();
    }
    if (!m_shown.empty()) {
        emit dataChanged(index(0), index(count(m_shown) - 1));
    }
}

} // namespace parlour::mlstone
