#pragma once

#include "engine/mlstone/deck_list.h"
#include "library/things.h"

namespace parlour {
class Library;
}

namespace parlour::mlstone {

/// A card with the tokens that it needs, which is all that goes from one deck to another.
struct CardKit {
    CardDesign design;
    std::vector<CardDesign> tokens = {};

    /// Takes from `source` the tokens that the card summons, and those that they do.
    static CardKit of(const CardDesign& design, std::span<const CardDesign> source);
    const std::string& name() const { return design.card.name; }
    /// A deck of this one card.
    DeckList alone() const { return {name(), {{design}}, tokens}; }
    bool isBuiltIn() const;
    bool operator==(const CardKit&) const = default;
};

/// The cards that people have designed. They outlive every deck, and are everyone's.
class OwnCards {
public:
    static constexpr auto kKind = "mlstone/card";

    explicit OwnCards(Library& library) : m_library(library) {}

    std::vector<CardKit> all() const;
    void keep(const CardKit& kit) const;
    void forget(const CardKit& kit) const;

    /// Keeps a card that is still being designed, in place of the last one given. Until dropUnfinished() it is one of
    /// all(), so it is there when Parlour ends meanwhile.
    void keepUnfinished(const CardKit& kit);
    void dropUnfinished();

private:
    std::vector<std::pair<QString, CardKit>> byId() const;

    Library& m_library;
    std::optional<Thing> m_unfinished;
};

} // namespace parlour::mlstone
