#include "language/mlstone/codes.h"

#include <QRegularExpression>

namespace parlour::mlstone {

QString actionCode(const Action& action) {
    if (action.kind == Action::Kind::End) {
        return "end";
    }
    QStringList words{"power"};
    if (action.kind != Action::Kind::Power) {
        words = {action.kind == Action::Kind::Play ? "play" : "attack", QString::number(action.source + 1)};
    }
    if (action.target) {
        words << sideCode(action.target->side);
    }
    if (action.target && !action.target->isHero()) {
        words << QString::number(action.target->index + 1);
    }
    return words.join(u' ');
}

std::optional<Action> actionFromCode(const QString& code) {
    static const QRegularExpression pattern(
        QStringLiteral(R"(\A(?:power|(play|attack) ([1-9]\d{0,2}))(?: (Player|AI)(?: ([1-9]\d{0,2}))?)?\z)"));
    const auto match = pattern.match(code);
    if (!match.hasMatch()) {
        return code == u"end" ? std::optional(Action::end()) : std::nullopt;
    }
    Action action{match.captured(1) == u"play" ? Action::Kind::Play : Action::Kind::Attack,
                  match.captured(2).toInt() - 1, std::nullopt};
    if (!match.hasCaptured(1)) {
        action = Action::power();
    }
    if (match.hasCaptured(3)) {
        action.target = {match.captured(3) == sideCode(Side::Ai) ? Side::Ai : Side::Player,
                         match.hasCaptured(4) ? match.captured(4).toInt() - 1 : kHero};
    }
    return action;
}

QString sideCode(Side side) {
    return side == Side::Player ? "Player" : "AI";
}

QString bindingName(Side side, const QString& name) {
    return side == Side::Player ? name : "AI" + name;
}

QString effectWord(When when) {
    constexpr std::array<const char*, kAllWhens.size()> kWords{
        "play",       "death",       "turn end",    "ally death",    "spell cast",   "card drawn",  "turn start",
        "power used", "enemy death", "ally played", "ally summoned", "ally attacks", "enemy played"};
    return kWords.at(static_cast<std::size_t>(when));
}

QString effectWord(What what) {
    constexpr std::array<const char*, kAllWhats.size()> kWords{"damage", "heal",    "attack", "health", "draw",
                                                               "summon", "destroy", "energy", "shield", "ready"};
    return kWords.at(static_cast<std::size_t>(what));
}

QString effectWord(Whom whom) {
    constexpr std::array<const char*, kWhoms.size()> kWords{"self",          "target",        "own hero",
                                                            "enemy hero",    "own creatures", "enemy creatures",
                                                            "all creatures", "weakest ally",  "strongest enemy"};
    return kWords.at(static_cast<std::size_t>(whom));
}

QString tableName(Side side) {
    return side == Side::Player ? "Minions" : "Monsters";
}

} // namespace parlour::mlstone
