#pragma once

#include "language/mlstone/viewpoint.h"

#include <QCoreApplication>

namespace parlour::mlstone {

/// The table in sentences, for someone who cannot see it. Cards that lie face down are only counted.
class StateWords {
    Q_DECLARE_TR_FUNCTIONS(parlour::mlstone::StateWords)

public:
    static QString all(const State& state, const Viewpoint& view);
    /// The turn, the energy and both heroes' health.
    static QString score(const State& state, const Viewpoint& view);
    static QString hand(const State& state, Side side, const Viewpoint& view);

    // One piece each. `name` is the name as it is shown.
    static QString hero(const QString& name, int health);
    static QString card(const QString& name, const Card& numbers);
    static QString deck(int cards, int nextFatigue, bool isOwn);

private:
    static QStringList powers(const State& state, Side side, const Viewpoint& view);
    static QString creatures(const State& state, Side side, const Viewpoint& view);
};

} // namespace parlour::mlstone
