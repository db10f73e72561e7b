#pragma once

#include "models/connect4/learning/exercise.h"

namespace parlour::connect4 {

/// The opening drill: play from the start against Perfect, until the first move that gives the result away.
class Drill : public Exercise {
    Q_OBJECT

public:
    static constexpr auto kKind = "drill";

    Drill(Model& model, Player side) : Exercise(model), m_side(side) {}
    static std::unique_ptr<Activity> make(Model& model, const QJsonObject& state);

    Player side() const { return m_side; }
    QString kind() const override { return kKind; }
    QJsonObject state() const override;

private:
    bool prepare() override;
    Prompt whilePreparing() const override;
    Prompt question() const override;
    Prompt praise() const override;
    Offer onward() const override;
    QString reproach() const override;
    void record(bool right) override;
    void again();

    Player m_side;
};

} // namespace parlour::connect4
