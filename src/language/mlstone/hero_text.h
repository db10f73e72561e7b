#pragma once

#include "engine/mlstone/state.h"

#include <QCoreApplication>

namespace parlour::mlstone {

/// The words for heroes and what they bring, in the user's language and as plain text.
class HeroText {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::HeroText)

public:
    /// Of a hero, a boss, a power, a rule or a theme. Only built-in ones are translated.
    static QString name(const std::string& name);
    static bool isTranslated(const std::string& name);

    // What they do, as their owner would read it; but a boss's rule speaks to the player who faces it.
    // Tokens get their numbers from `lore`, or else are built-in ones.
    static QString power(const Power& power, const Lore* lore = nullptr);
    static QString rule(const Rule& rule, const Lore* lore = nullptr);
    /// A line for the power, with its name and cost, and one for each rule, with its name.
    static QStringList description(const Hero& hero, const Lore* lore = nullptr);
};

} // namespace parlour::mlstone
