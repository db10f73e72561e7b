#pragma once

#include "models/connect4/learning/exercise.h"

namespace parlour::connect4 {

/// The opening drill: play Yellow against Perfect, until the first move that gives the result away. Red has the course,
/// but a drill as Red that version 1.1 stored is played to its end.
class Drill : public Exercise {
    Q_OBJECT

public:
    static constexpr auto kKind = "drill";

    Drill(Model& model, Player side) : Exercise(model), m_side(side) {}
    static std::unique_ptr<Activity> make(Model& model, const QJsonObject& state);

    QString kind() const override { return kKind; }
    QJsonObject state() const override;

private:
    bool prepare() override;
    Prompt whilePreparing() const override;
    Prompt question() const override;
    Prompt praise() const override;
    std::vector<Offer> onward() const override;
    QString reproach() const override;
    void record(bool right) override;
    void again();

    Player m_side;
};

} // namespace parlour::connect4
