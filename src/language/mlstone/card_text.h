#pragma once

#include "engine/mlstone/deck_list.h"

#include <QCoreApplication>
#include <QStringList>

namespace parlour::mlstone {

/// What stands on cards and decks, in the user's language and as plain text.
class CardText {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::CardText)

public:
    /// A built-in card's name is translated. Any other is shown as it is, with control characters made visible.
    static QString name(const std::string& name);
    static bool isTranslated(const std::string& name);

    /// A paragraph for each trigger, such as "When it dies: Summon Skull (1/1)." Tokens get their numbers from
    /// `tokens`. Keywords and a spell's own damage and healing are left out, since a card shows them by signs.
    static QStringList rules(const std::vector<CardEffect>& effects, bool isSpell,
                             const std::map<std::string, Card>& tokens = {});
    /// The same for a card or creature in a game.
    static QStringList rules(const State& state, Side side, const std::string& name, bool isSpell);

    /// A line of a deck's list, with the cost in brackets: "2 × [3] Coyote".
    static QString deckLine(const Card& card, int copies);

    // For the choices of an editor.
    static QString label(When when);
    static QString label(What what);
    static QString label(Whom whom);

    /// A built-in deck's title, or else the deck's own name.
    static QString title(const DeckList& deck);
    /// A sentence on how a built-in deck plays; empty for any other.
    static QString description(const DeckList& deck);

private:
    static QString object(const CardEffect& effect, bool isSpell);
    static QString clause(const CardEffect& effect, bool isSpell, const std::map<std::string, Card>& tokens);
    static QString sideClause(const CardEffect& effect);
};

} // namespace parlour::mlstone
