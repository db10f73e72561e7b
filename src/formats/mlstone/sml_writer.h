#pragma once

#include "engine/mlstone/state.h"

#include <QStringList>

namespace parlour::mlstone {

// Standard ML values, in ASCII. smlString() in sml_lexer.h writes a name's bytes.
QString smlNumber(int value);
QString smlText(const QString& text);
QString smlTuple(const QStringList& fields);
QString smlList(const QStringList& items);
QString smlCard(const Card& card);

/// Collects `val` bindings whose names start with `prefix`.
class SmlWriter {
public:
    explicit SmlWriter(QString prefix = {}) : m_prefix(std::move(prefix)) {}

    const QString& text() const { return m_text; }
    void bind(const QString& name, const QString& value) { m_text += "val " + m_prefix + name + " = " + value + ";\n"; }
    void bindUnlessEmpty(const QString& name, const QStringList& items);

    /// The bindings that other programs read too.
    void addTable(const State& state);
    /// The heroes, and the bindings of a game in mid-turn, each only if it differs from the start of the
    /// Player's turn.
    void addExtras(const State& state);
    /// Abilities, Effects, Tokens and Pictures. Those of the AI are only written where they differ, so they are marked
    /// by an AIAbilities even if that is empty.
    void addLore(const Lore& lore, Side side = Side::Player);

private:
    void addHero(const Hero& hero, Side side);
    void addWear(const State& state, Side side);

    QString m_prefix;
    QString m_text;
};

} // namespace parlour::mlstone
