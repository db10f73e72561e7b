#pragma once

#include "models/mlstone/activities/table_activity.h"

namespace parlour::mlstone {

/// Before a game with decks, each person may give back cards of their first hand for others.
class Mulligan : public TableActivity {
    Q_OBJECT

public:
    static constexpr auto kKind = "mulligan";

    Mulligan(Model& model, Side side) : TableActivity(model), m_side(side) {}

    static Way way(Model& model);

    QString kind() const override { return kKind; }
    Prompt prompt() const override;
    QJsonObject state() const override { return {{"seat", seatOf(m_side)}}; }
    bool holdsPlay() const override { return true; }

    /// Whose hand it is about.
    Side side() const { return m_side; }
    bool swaps(int place) const;
    void toggleCard(int place);
    void finish();

private:
    Side m_side;
    std::vector<int> m_places;
};

} // namespace parlour::mlstone
