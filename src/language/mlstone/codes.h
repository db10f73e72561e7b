#pragma once

#include "engine/mlstone/rules.h"

#include <QString>

// How files spell things.

namespace parlour::mlstone {

/// An action in a saved history, by places counted from 1: "end", "play 2", "play 1 AI", "attack 3 AI 1",
/// "power", "power AI 2".
QString actionCode(const Action& action);
std::optional<Action> actionFromCode(const QString& code);

/// "Player" or "AI", as files and commands spell them in every language.
QString sideCode(Side side);
/// The binding that holds a side's `name`: "Hand" or "AIHand".
QString bindingName(Side side, const QString& name);
/// "Minions" or "Monsters".
QString tableName(Side side);

/// The words of the Effects binding.
QString effectWord(When when);
QString effectWord(What what);
QString effectWord(Whom whom);

struct AbilityCode {
    QStringView code;
    bool Abilities::* flag;
};

inline constexpr std::array kAbilityCodes{AbilityCode{u"taunt", &Abilities::taunt},
                                          AbilityCode{u"charge", &Abilities::charge},
                                          AbilityCode{u"shield", &Abilities::shield}};

} // namespace parlour::mlstone
