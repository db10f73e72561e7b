#include "language/mlstone/wording.h"

#include "engine/mlstone/shortcuts.h"
#include "language/common/literals.h"
#include "language/common/printable.h"
#include "language/mlstone/card_text.h"
#include "language/mlstone/codes.h"
#include "language/mlstone/event_groups.h"
#include "language/mlstone/hero_text.h"

#include <algorithm>

namespace parlour::mlstone {
namespace {

QString actingName(const State& state, const Action& action) {
    if (const auto& power = state.hero(state.toMove).power; power && action.kind == Action::Kind::Power) {
        return HeroText::name(power->name);
    }
    return CardText::name(action.kind == Action::Kind::Play ? at(state.mover().hand, action.source).name
                                                            : at(state.mover().creatures, action.source).name);
}

int actingCost(const State& state, const Action& action) {
    const auto& power = state.hero(state.toMove).power;
    return power && action.kind == Action::Kind::Power ? power->cost : at(state.mover().hand, action.source).cost;
}

QString taunterName(const State& state) {
    const auto& creatures = state.camps[other(state.toMove)].creatures;
    const auto taunts = [&](const Creature& creature) {
        return state.abilitiesOf(other(state.toMove), creature.name).taunt;
    };
    return CardText::name(std::ranges::find_if(creatures, taunts)->name);
}

/// Picks the sentence for the nameless computer, for the terminal's "AI", or for anyone with a name.
QString sentenceAbout(Side side, const Viewpoint& view, const QString& computer, const QString& ai,
                      const QString& named) {
    const QString& name = view.names[side];
    if (view.isComputer[side] && !view.isComputer[other(side)] && (name.isEmpty() || name == u"AI")) {
        return name.isEmpty() ? computer : ai;
    }
    return named.arg(Wording::heroName(side, view));
}

} // namespace

QString decodedName(const std::string& name) {
    const QString text = QString::fromStdString(name);
    return text.toStdString() == name ? text : QString::fromLatin1(name.data(), std::ssize(name));
}

QString toDisplay(const std::string& name) {
    return printable(decodedName(name));
}

QString Wording::heroName(Side side, const Viewpoint& view) {
    if (!view.names[side].isEmpty()) {
        return printable(view.names[side]);
    }
    return view.isComputer[side] ? tr("Computer") : tr("Player");
}

QString Wording::nameOf(const State& state, Target target, const Viewpoint& view) {
    return target.isHero() ? heroName(target.side, view)
                           : CardText::name(at(state.camps[target.side].creatures, target.index).name);
}

QString Wording::refusal(const State& state, const Action& action, Illegal reason) {
    switch (reason) {
    case Illegal::GameOver:
        return tr("The game is over.");
    case Illegal::TooDear:
        return tr("%1 costs %2 energy, and you have %3.")
            .arg(actingName(state, action), QString::number(actingCost(state, action)), QString::number(state.energy));
    case Illegal::NotReady:
        return tr("%1 cannot attack until your next turn.").arg(actingName(state, action));
    case Illegal::CreatureTakesNoTarget:
        return (action.kind == Action::Kind::Power ? tr("%1 takes no target.")
                                                   : tr("%1 is a creature and takes no target."))
            .arg(actingName(state, action));
    case Illegal::FriendlyTarget:
        return tr("%1 can only be aimed at the enemy.").arg(actingName(state, action));
    case Illegal::Taunted:
        return tr("%1 has Taunt and must be attacked first.").arg(taunterName(state));
    case Illegal::PowerSpent:
        return tr("%1 can be used once a turn.").arg(actingName(state, action));
    case Illegal::NoSuchSource:
        return action.kind == Action::Kind::Power ? tr("Your hero has no power.")
                                                  : tr("There is no such card or creature.");
    case Illegal::NoSuchTarget:
        break;
    }
    return tr("There is no such card or creature.");
}

QString Wording::report(const State& state, const Action& action, const Viewpoint& view) {
    return action.target && !aimOf(state, action) ? tr("%1 is cast.").arg(actingName(state, action))
                                                  : sentence(perform(state, action)->events.front(), view);
}

QString Wording::instruction(const State& state, const Action& action, const Viewpoint& view) {
    if (action.kind == Action::Kind::End) {
        return tr("End the turn.");
    }
    if (action.kind == Action::Kind::Power) {
        return action.target ? tr("Use %1 on %2.").arg(actingName(state, action), nameOf(state, *action.target, view))
                             : tr("Use %1.").arg(actingName(state, action));
    }
    if (!aimOf(state, action)) {
        return tr("Play %1.").arg(actingName(state, action));
    }
    if (action.kind == Action::Kind::Play && !at(state.mover().hand, action.source).spell) {
        return tr("Play %1, aimed at %2.").arg(actingName(state, action), nameOf(state, *action.target, view));
    }
    return (action.kind == Action::Kind::Attack ? tr("Attack %2 with %1.") : tr("Cast %1 on %2."))
        .arg(actingName(state, action), nameOf(state, *action.target, view));
}

QString Wording::nameOf(const Actor& actor, const Viewpoint& view) {
    if (!actor.isHero()) {
        return CardText::name(actor.name);
    }
    return actor.name.empty() ? heroName(actor.side, view) : HeroText::name(actor.name);
}

QString Wording::sentence(const Event& event, const Viewpoint& view) {
    const QString name = nameOf(event.piece, view);
    const QString amount = QString::number(std::abs(event.amount));
    if (event.fatal) {
        return tr("%1 falls.").arg(name);
    }
    switch (event.kind) {
    case Event::Kind::Played:
        return event.other.id == kNoPiece
                   ? tr("%1 enters the table.").arg(name)
                   : tr("%1 enters the table, aimed at %2.").arg(name, nameOf(event.other, view));
    case Event::Kind::Cast:
        return tr("%1 is cast on %2.").arg(name, nameOf(event.other, view));
    case Event::Kind::PowerUsed:
        return event.other.id == kNoPiece ? tr("%1 is used.").arg(name)
                                          : tr("%1 is used on %2.").arg(name, nameOf(event.other, view));
    case Event::Kind::ShieldGained:
        return tr("%1 gains a shield.").arg(name);
    case Event::Kind::Readied:
        return tr("%1 may attack at once.").arg(name);
    case Event::Kind::Attacked:
        return tr("%1 attacks %2.").arg(name, nameOf(event.other, view));
    case Event::Kind::TurnEnded:
        if (view.isYou(event.piece.side)) {
            return tr("You end your turn.");
        }
        return sentenceAbout(event.piece.side, view, tr("The computer ends its turn."), tr("The AI ends its turn."),
                             tr("%1 ends the turn."));
    case Event::Kind::Triggered:
        return tr("%1 takes effect.").arg(name);
    case Event::Kind::Damaged:
    case Event::Kind::Healed:
    case Event::Kind::HealthChanged:
        return (event.kind == Event::Kind::Damaged || event.amount < 0 ? tr("%1 loses %2 health.")
                                                                       : tr("%1 gains %2 health."))
            .arg(name, amount);
    case Event::Kind::ShieldLost:
        return tr("%1 loses its shield.").arg(name);
    case Event::Kind::AttackChanged:
        return (event.amount < 0 ? tr("%1 loses %2 attack.") : tr("%1 gains %2 attack.")).arg(name, amount);
    case Event::Kind::Summoned:
        return tr("%1 joins the table.").arg(name);
    case Event::Kind::Drew:
        // The draw that starts every turn is no news.
        return event.other.id == kNoPiece ? QString() : tr("%1 draws a card.").arg(heroName(event.piece.side, view));
    case Event::Kind::Fatigued:
        return tr("%1 loses %2 health to an empty deck.").arg(name, amount);
    case Event::Kind::EnergyGained:
        return tr("%1 gains %2 energy.").arg(name, amount);
    case Event::Kind::Destroyed:
    case Event::Kind::Died:
        break;
    }
    return {};
}

QStringList Wording::sentences(const std::vector<Event>& events, const Viewpoint& view, bool namesDraws) {
    QStringList all;
    for (const EventGroup& group : EventGroup::of({events.begin() + 1, events.end()})) {
        const Event& event = group.event;
        const bool isObvious = event.kind == Event::Kind::Triggered && event.piece == events.front().piece &&
                               events.front().kind != Event::Kind::Attacked;
        if (const QString together = group.sentence(); !together.isEmpty()) {
            all << together;
        } else if (namesDraws && event.kind == Event::Kind::Drew && event.piece.side == view.near) {
            const QString card = nameOf(event.piece, view);
            all << (view.saysYou ? tr("You draw %1.").arg(card)
                                 : tr("%1 draws %2.").arg(heroName(view.near, view), card));
        } else if (event.kind == Event::Kind::Triggered && events.front().kind == Event::Kind::TurnEnded) {
            // Between two turns nothing else tells whose creature it is.
            all << tr("%1 takes effect.")
                       .arg(u"%1 (%2)"_s.arg(nameOf(event.piece, view), heroName(event.piece.side, view)));
        } else if (const QString text = sentence(event, view); !text.isEmpty() && !isObvious) {
            all << text;
        }
    }
    return all;
}

QStringList Wording::consequences(const State& state, const Action& action, const Viewpoint& view) {
    return sentences(perform(state, action)->events, view, false);
}

QStringList Wording::aftermath(const State& state, const Action& action, const Viewpoint& view) {
    return sentences(perform(state, action)->events, view, true);
}

QString Wording::result(const State& end, const Viewpoint& view) {
    if (outcome(end) == Outcome::Tie) {
        return end.camps.player.health <= 0 ? tr("It is a tie: both heroes fall.")
                                            : tr("It is a tie: neither side can win.");
    }
    return victory(outcome(end) == Outcome::PlayerWon ? Side::Player : Side::Ai, view);
}

QString Wording::victory(Side winner, const Viewpoint& view) {
    if (view.isYou(winner)) {
        return tr("You win!");
    }
    return sentenceAbout(winner, view, tr("The computer wins."), tr("The AI wins."), tr("%1 wins."));
}

QString Wording::surrender(Side loser, const Viewpoint& view) {
    return view.isYou(loser) ? tr("You gave up.") : tr("%1 gave up.").arg(heroName(loser, view));
}

QString Wording::whoseTurn(Side side, const Viewpoint& view) {
    if (view.isYou(side)) {
        return tr("Your turn");
    }
    return sentenceAbout(side, view, tr("The computer’s turn"), tr("The AI’s turn"), tr("%1’s turn"));
}

QString Wording::abilityName(bool Abilities::* ability) {
    if (ability == &Abilities::taunt) {
        return tr("Taunt");
    }
    return ability == &Abilities::charge ? tr("Charge") : tr("Shield");
}

QString Wording::abilityRule(bool Abilities::* ability) {
    if (ability == &Abilities::taunt) {
        return tr("Taunt: enemy creatures must attack this one first.");
    }
    return ability == &Abilities::charge ? tr("Charge: may attack in the turn it is played.")
                                         : tr("Shield: ignores the first damage it would take.");
}

QStringList Wording::abilityNames(Abilities abilities) {
    QStringList names;
    for (const AbilityCode& ability : kAbilityCodes) {
        if (abilities.*ability.flag) {
            names << abilityName(ability.flag);
        }
    }
    return names;
}

} // namespace parlour::mlstone
