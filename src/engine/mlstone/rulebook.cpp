#include "engine/mlstone/rulebook.h"

#include <algorithm>
#include <string_view>
#include <unordered_map>

namespace parlour::mlstone {

struct Rulebook::Pages {
    PerSide<Lore> lore;
    PerSide<Hero> heroes;
    PerSide<std::unordered_map<std::string_view, const Traits*>> index;
};

std::vector<Whom> sensibleWhoms(When when, What what, bool isSpell) {
    if (what == What::Summon) {
        return {Whom::Self};
    }
    if (what == What::Energy) {
        return {Whom::OwnHero};
    }
    if (what == What::Draw) {
        return {Whom::OwnHero, Whom::EnemyHero};
    }
    std::vector<Whom> whoms(kWhoms.begin(), kWhoms.end());
    std::erase_if(whoms, [&](Whom whom) {
        const bool isHero = whom == Whom::OwnHero || whom == Whom::EnemyHero;
        return (whom == Whom::Self && (isSpell || when == When::Death)) ||
               (whom == Whom::Target && when != When::Play) || (isHero && what != What::Damage && what != What::Heal);
    });
    return whoms;
}

bool Traits::isAimed() const {
    return std::ranges::any_of(effects, &CardEffect::isAimed);
}

bool Power::isAimed() const {
    return std::ranges::any_of(effects, &CardEffect::isAimed);
}

std::vector<CardEffect> Hero::effects() const {
    std::vector<CardEffect> all = power ? power->effects : std::vector<CardEffect>{};
    for (const Rule& rule : rules) {
        all.insert(all.end(), rule.effects.begin(), rule.effects.end());
    }
    return all;
}

Rulebook::Rulebook(PerSide<Lore> lore, PerSide<Hero> heroes) {
    if (lore == PerSide<Lore>{} && heroes == PerSide<Hero>{}) {
        return;
    }
    auto pages = std::make_shared<Pages>();
    pages->lore = std::move(lore);
    pages->heroes = std::move(heroes);
    for (const Side side : kSides) {
        const auto note = [&](const CardEffect& effect) {
            assert(effect.what != What::Summon || pages->lore[side].tokens.contains(effect.token));
            m_triggers[side] |= bitOf(effect.when);
        };
        for (const auto& [name, traits] : pages->lore[side].traits) {
            pages->index[side].emplace(name, &traits);
            std::ranges::for_each(traits.effects, note);
        }
        std::ranges::for_each(pages->heroes[side].effects(), note);
    }
    m_pages = std::move(pages);
}

const Hero& Rulebook::hero(Side side) const {
    static const Hero plain;
    return m_pages ? m_pages->heroes[side] : plain;
}

const Lore& Rulebook::lore(Side side) const {
    static const Lore none;
    return m_pages ? m_pages->lore[side] : none;
}

const Traits& Rulebook::traitsOf(Side side, const std::string& name) const {
    static const Traits none;
    if (!m_pages) {
        return none;
    }
    const auto found = m_pages->index[side].find(name);
    return found == m_pages->index[side].end() ? none : *found->second;
}

bool Rulebook::operator==(const Rulebook& book) const {
    return m_pages == book.m_pages ||
           (m_pages && book.m_pages && m_pages->lore == book.m_pages->lore && m_pages->heroes == book.m_pages->heroes);
}

} // namespace parlour::mlstone
