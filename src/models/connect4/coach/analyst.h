#pragma once

#include "engine/connect4/coach/explanation.h"
#include "engine/connect4/line.h"
#include "models/connect4/searcher.h"

#include <QTimer>

namespace parlour::connect4 {

struct Hint {
    RatedMove move;
    Explanation explanation;
    bool exact = false; ///< Otherwise a search of `depth` moves found nothing better.
    int depth = 0;
    bool searching = false;
    bool showsColumn = false; ///< Otherwise only the idea is given.
};

/// The hint, the live analysis and the best line of the position shown. One search serves all three.
class Analyst : public QObject {
    Q_OBJECT

public:
    explicit Analyst(Searcher& searcher);

    struct Subject {
        Position position;
        int depth = 0;
        /// In place of the person's choice. In an exercise, the live analysis would give the answer away.
        std::optional<bool> isLive = {};

        bool operator==(const Subject&) const = default;
    };

    /// Forgets what it knew when the subject changes. There is none while nobody could act on it.
    void follow(const std::optional<Subject>& subject);
    /// Starts or keeps its search, and tells whether it has one.
    bool work();

    bool isLive() const { return m_live; }
    void setLive(bool live);
    /// Null while the live analysis is off, hidden, or has nothing yet.
    const Analysis* liveAnalysis() const;

    /// The first request gives the idea, and the second the column.
    void requestHint();
    /// Both steps at once.
    void requestAnswer();
    bool isHintRequested() const { return m_hintSteps > 0; }
    std::optional<Hint> hint() const;
    /// While an open plan says what to play, a request for a hint is only counted.
    void leaveHintToPlan(bool leaves) { m_leavesHint = leaves; }

    /// The steps of the best line that are shown on the board.
    std::vector<int> shownLine() const;
    int lineLength() const;
    void stepLine(int steps);
    /// Hides the hint and the best line.
    void dismiss();

signals:
    void changed();

private:
    bool showsLive() const { return m_subject && m_subject->isLive.value_or(m_live); }
    bool searchesHint() const { return isHintRequested() && !m_leavesHint; }
    bool explain();
    void accept(const Analysis& analysis);

    Searcher& m_searcher;
    std::optional<Subject> m_subject;
    std::optional<Analysis> m_analysis;
    bool m_live = false;
    bool m_leavesHint = false;
    std::optional<Explanation> m_explanation;
    int m_hintSteps = 0;
    int m_lineSteps = 0;
    /// While it runs, a hint waits for the final answer rather than jump from column to column.
    QTimer m_patience;
};

} // namespace parlour::connect4
