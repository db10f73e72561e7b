#pragma once

#include "models/connect4/coach/analyst.h"
#include "models/connect4/coach/plan_adviser.h"
#include "models/connect4/coach/reviewer.h"

namespace parlour::connect4 {

/// Everything that looks on and advises: hints, analysis, review, plans and threats. It adds its words and marks to an
/// activity's.
class Coaching : public QObject {
    Q_OBJECT

public:
    explicit Coaching(Searcher& searcher);

    Analyst& analyst() { return m_analyst; }
    const Analyst& analyst() const { return m_analyst; }
    Reviewer& reviewer() { return m_reviewer; }
    const Reviewer& reviewer() const { return m_reviewer; }
    PlanAdviser& planAdviser() { return m_planAdviser; }
    const PlanAdviser& planAdviser() const { return m_planAdviser; }
    bool showsThreats() const { return m_showsThreats; }
    void setShowsThreats(bool shown);

    /// Turns everything off, without a signal: help that was left on must not spoil the next game.
    void putAway();
    /// Whether anything that it shows of the game is help.
    bool helps() const;
    /// Starts or keeps a search, and tells whether it has one.
    bool work() { return m_reviewer.glance() || m_planAdviser.work() || m_analyst.work() || m_reviewer.work(); }

    /// `line` leads to the position shown. Only hints reach into an activity other than the game.
    void advise(Prompt& prompt, const Line& line, bool inGame);
    void mark(Marks& marks, const Line& line, bool inGame) const;

    QJsonObject state() const;
    void restore(const QJsonObject& state);

signals:
    void changed();

private:
    Prompt ofHint(const Line& line, bool inGame);
    void adviseOnPlan(Prompt& prompt, const Line& part);

    Analyst m_analyst;
    Reviewer m_reviewer;
    PlanAdviser m_planAdviser;
    bool m_showsThreats = false;
};

} // namespace parlour::connect4
