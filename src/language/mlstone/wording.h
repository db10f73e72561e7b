#pragma once

#include "engine/mlstone/advice.h"
#include "engine/mlstone/events.h"
#include "language/mlstone/viewpoint.h"

#include <QCoreApplication>
#include <QStringList>

namespace parlour::mlstone {

/// A name's bytes as text: UTF-8, or else Latin-1.
QString decodedName(const std::string& name);
/// The same, with control characters made visible.
QString toDisplay(const std::string& name);

/// Sentences about the game, in the user's language. Each takes the state before the action.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::Wording)

public:
    static QString heroName(Side side, const Viewpoint& view = {});
    static QString nameOf(const State& state, Target target, const Viewpoint& view = {});

    static QString refusal(const State& state, const Action& action, Illegal reason);
    /// What happened: "switch attacks Computer."
    static QString report(const State& state, const Action& action, const Viewpoint& view = {});
    /// What to do: "Attack Computer with switch."
    static QString instruction(const State& state, const Action& action, const Viewpoint& view = {});
    /// A sentence for each thing that follows from the action. A card that is drawn is not named.
    static QStringList consequences(const State& state, const Action& action, const Viewpoint& view = {});
    /// The same once the action is made: the cards that the near side drew are named.
    static QStringList aftermath(const State& state, const Action& action, const Viewpoint& view);
    static QString result(const State& end, const Viewpoint& view = {});
    static QString victory(Side winner, const Viewpoint& view);
    static QString surrender(Side loser, const Viewpoint& view);
    /// "Your turn", or whose it is.
    static QString whoseTurn(Side side, const Viewpoint& view);

    static QString abilityName(bool Abilities::* ability);
    static QString abilityRule(bool Abilities::* ability);
    static QStringList abilityNames(Abilities abilities);

private:
    static QString nameOf(const Actor& actor, const Viewpoint& view);
    static QStringList sentences(const std::vector<Event>& events, const Viewpoint& view, bool namesDraws);
    static QString sentence(const Event& event, const Viewpoint& view);
};

} // namespace parlour::mlstone
