#pragma once

#include "models/connect4/coach/plan_adviser.h"

namespace parlour::connect4 {

/// Playing the adviser's plan out, against the replies that test it hardest.
class PlanPractice : public BoardActivity {
    Q_OBJECT

public:
    static constexpr auto kKind = "plan";

    /// `line` starts at the adviser's position.
    PlanPractice(Searcher& searcher, const PlanAdviser& adviser, Line line)
        : m_searcher(searcher), m_planAdviser(adviser), m_line(std::move(line)) {}
    static std::unique_ptr<Activity> resume(Searcher& searcher, const PlanAdviser& adviser, const QJsonObject& state);

    QString kind() const override { return kKind; }
    Line line() const override { return m_line; }
    Prompt prompt() const override;
    Marks marks() const override;
    bool awaitsMove() const override { return goesOn() && m_line.moves.size() % 2 == 0; }
    void play(int column) override;
    bool playInstead(int column) override;
    bool canUndo() const override { return !m_line.moves.empty(); }
    void undo() override;
    bool takeHint() override;
    bool work() override;
    QJsonObject state() const override;

private:
    bool goesOn() const;
    PlanStep step() const;
    void restart();

    Searcher& m_searcher;
    const PlanAdviser& m_planAdviser;
    Line m_line;
    bool m_hinted = false;
};

} // namespace parlour::connect4
