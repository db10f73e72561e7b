#pragma once

#include "engine/connect4/line.h"
#include "engine/connect4/plans/sparring.h"
#include "models/connect4/board_activity.h"
#include "models/connect4/searcher.h"

namespace parlour::connect4 {

/// Finds a plan for a position, and says and draws it for as long as play follows it.
class PlanAdviser : public QObject {
    Q_OBJECT

public:
    explicit PlanAdviser(Searcher& searcher) : m_searcher(searcher) {}

    /// The first move and the result of a plan that a hint has spoken of.
    struct Wish {
        int column = 0;
        bool wins = false;
    };

    /// The position must not be over. Nothing puts the plan away.
    void planFor(const std::optional<Position>& position, std::optional<Wish> wish = {});
    /// Takes a plan that needs no search, without a signal.
    void adopt(const Plan& plan) {
        m_subject = plan.start;
        m_answer = Answer{plan, outlineOf(plan)};
    }
    /// The search gives the same plan every time, so this holds only the question.
    QJsonObject state() const;
    void restore(const QJsonObject& state);
    const std::optional<Position>& subject() const { return m_subject; }
    bool isSearching() const { return m_subject && !m_answer; }
    /// Null while searching, and when there is none.
    const Plan* plan() const { return m_answer && m_answer->plan ? &*m_answer->plan : nullptr; }
    /// Starts or keeps its search, and tells whether it has one.
    bool work();

    /// The part of `line` from the plan's position on; nothing if the line does not pass through it.
    std::optional<Line> partOf(const Line& line) const;
    /// What the plan said at the first move of `part` that did something else.
    std::optional<PlanStep> departureIn(const Line& part) const;
    /// What the plan says at the end of `line`, if it was followed to there and its owner is to move.
    std::optional<PlanStep> stepAfter(const Line& line) const;

    /// The plan in two or three sentences; empty without one.
    QString summary(const Position& now) const;
    /// What the banner says at the plan's position.
    Prompt introduction() const;
    /// One sentence on what the plan asks for.
    static QString advice(const PlanStep& step);
    /// Draws what is left of the plan after `part`, or else the column that leads to one.
    void mark(Marks& marks, const Line& part) const;

signals:
    void changed();

private:
    struct Answer {
        std::optional<Plan> plan{};
        PlanOutline outline{};
        std::optional<int> leadIn{}; ///< Without a plan, the repertoire's column, which leads to one.
        bool isLost = false;
        bool outOfMemory = false;
    };

    static Answer search(const Position& position, std::optional<Wish> wish, Workbench& bench);
    QString answersSentence() const;
    QString outcomeSentence(const Position& now) const;
    /// Whether the four that most games end with can still be made.
    bool isFourOpen(const Position& now) const;

    Searcher& m_searcher;
    std::optional<Position> m_subject;
    std::optional<Wish> m_wish;
    std::optional<Answer> m_answer;
};

} // namespace parlour::connect4
