#pragma once

#include "models/connect4/learning/exercise.h"
#include "models/connect4/learning/mistake_book.h"

namespace parlour::connect4 {

/// Finds the mistakes in the person's games, and poses those that are due.
class MistakeTrainer : public Exercise {
    Q_OBJECT

public:
    static constexpr auto kKind = "mistakes";

    explicit MistakeTrainer(Model& model) : Exercise(model) { choose(); }
    static std::unique_ptr<Activity> make(Model& model, const QJsonObject& state);

    QString kind() const override { return kKind; }
    /// The book knows what is due, so there is nothing to hold.
    QJsonObject state() const override { return {{"open", true}}; }

private:
    bool prepare() override;
    Prompt whilePreparing() const override;
    Prompt question() const override;
    Prompt praise() const override;
    std::vector<Offer> onward() const override;
    void record(bool right) override;
    std::optional<MistakeBook::Source> source() const override { return std::nullopt; }

    void choose();
    void next();

    std::optional<MistakeBook::Game> m_unread;
    MistakeBook::Entry m_entry; ///< The one posed, or else the next to fall due.
    int m_daysOff = 0;
};

} // namespace parlour::connect4
