#include "formats/mlstone/game_writer.h"

#include "formats/mlstone/codes.h"
#include "formats/mlstone/file_limits.h"
#include "formats/mlstone/sml_lexer.h"

namespace parlour::mlstone {
namespace {

QString number(int value) {
    return QString::number(value).replace(u'-', u'~');
}

QString smlText(const QString& text) {
    return smlString(text.toStdString());
}

QString tuple(const QStringList& fields) {
    return u'(' + fields.join(u", ") + u')';
}

QString list(const QStringList& items) {
    constexpr qsizetype kLineWidth = 100;
    if (const QString line = items.join(u", "); line.size() < kLineWidth - 30) {
        return u'[' + line + u']';
    }
    QStringList lines{QString()};
    for (const QString& item : items) {
        if (!lines.last().isEmpty() && lines.last().size() + item.size() > kLineWidth) {
            lines << QString();
        }
        lines.last() += u' ' + item + u',';
    }
    lines.last().chop(1);
    return "[\n   " + lines.join(u"\n   ") + u']';
}

QString cardList(const std::vector<Card>& cards) {
    QStringList items;
    for (const Card& card : cards) {
        items << tuple({number(card.cost), card.spell ? "true" : "false", smlString(card.name), number(card.attack),
                        number(card.health)});
    }
    return list(items);
}

QString creatureList(const std::vector<Creature>& creatures) {
    QStringList items;
    for (const Creature& creature : creatures) {
        items << tuple({smlString(creature.name), number(creature.attack), number(creature.health)});
    }
    return list(items);
}

/// The one moment in mid-turn that the seven bindings can express, as `Energy = 0`.
bool isFirstTurnSpent(const State& state) {
    return state.turn == 1 && state.energy == 0 && state.toMove == Side::Player;
}

class Writer {
public:
    explicit Writer(QString prefix = {}) : m_prefix(std::move(prefix)) {}

    const QString& text() const { return m_text; }
    void bind(const QString& name, const QString& value) { m_text += "val " + m_prefix + name + " = " + value + ";\n"; }

    /// The bindings that other programs read too.
    void addTable(const State& state) {
        for (const Side side : kSides) {
            bind(bindingName(side, "Health"), number(state.camps[side].health));
        }
        bind("Energy", number(isFirstTurnSpent(state) ? 0 : state.turn));
        for (const Side side : kSides) {
            bind(bindingName(side, "Hand"), cardList(state.camps[side].hand));
        }
        for (const Side side : kSides) {
            bind(tableName(side), creatureList(state.camps[side].creatures));
        }
        for (const Side side : kSides) {
            if (const auto& deck = state.camps[side].deck) {
                bind(bindingName(side, "Deck"), cardList(*deck));
            }
        }
        addAbilities(state);
    }

    /// The bindings of a game in mid-turn, each only if it differs from the start of the Player's turn.
    void addExtras(const State& state) {
        if (state.toMove == Side::Ai) {
            bind("AIToMove", "true");
        }
        if (state.energy != state.turn && !isFirstTurnSpent(state)) {
            bind("EnergyLeft", number(state.energy));
        }
        for (const Side side : kSides) {
            addWear(state, side);
        }
    }

private:
    void bindUnlessEmpty(const QString& name, const QStringList& items) {
        if (!items.isEmpty()) {
            bind(name, list(items));
        }
    }

    void addAbilities(const State& state) {
        QStringList items;
        for (const auto& [name, abilities] : state.abilities) {
            for (const auto& [code, flag] : kAbilityCodes) {
                if (abilities.*flag) {
                    items << tuple({smlString(name), smlText(code.toString())});
                }
            }
        }
        bindUnlessEmpty("Abilities", items);
    }

    void addWear(const State& state, Side side) {
        const Camp& camp = state.camps[side];
        QStringList resting;
        QStringList spentShields;
        QStringList fullHealth;
        for (int place = 1; place <= count(camp.creatures); ++place) {
            const Creature& creature = at(camp.creatures, place - 1);
            if (!creature.ready) {
                resting << number(place);
            }
            if (!creature.shielded && state.abilitiesOf(creature.name).shield) {
                spentShields << number(place);
            }
            if (creature.health != creature.fullHealth) {
                fullHealth << tuple({number(place), number(creature.fullHealth)});
            }
        }
        bindUnlessEmpty("Resting", resting);
        bindUnlessEmpty(bindingName(side, "SpentShields"), spentShields);
        bindUnlessEmpty(bindingName(side, "FullHealth"), fullHealth);
        if (camp.fatigue > 0) {
            bind(bindingName(side, "Fatigue"), number(camp.fatigue));
        }
    }

    QString m_prefix;
    QString m_text;
};

QString writeHistory(const History<State, Action>& history) {
    if (history.size() == 0 || history.size() > maxSavedActions(history.start())) {
        return {};
    }
    Writer start("Start");
    start.addTable(history.start());
    start.addExtras(history.start());

    QStringList codes;
    for (const Action& action : history.moves()) {
        codes << smlText(actionCode(action));
    }
    Writer actions;
    actions.bind("Actions", list(codes));
    if (history.canRedo()) {
        actions.bind("Undone", number(history.size() - history.cursor()));
    }
    return u'\n' + start.text() + actions.text();
}

} // namespace

QString writeDeal(const State& state) {
    Writer table;
    table.addTable(state);
    Writer extras;
    extras.bind("ParlourFormat", number(kFormatVersion));
    extras.addExtras(state);
    return table.text() + u'\n' + extras.text();
}

QString writeGame(const Game& game) {
    Writer opponent;
    opponent.bind("Opponent", smlString(std::string(levelName(game.level))));
    opponent.bind("Seed", smlText(QString::number(game.seed)));
    if (game.assisted) {
        opponent.bind("Assisted", "true");
    }
    return writeDeal(game.state()) + opponent.text() + writeHistory(game.history);
}

} // namespace parlour::mlstone
