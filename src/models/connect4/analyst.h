#pragma once

#include "engine/connect4/coach/reason.h"
#include "engine/connect4/line.h"
#include "models/connect4/searcher.h"

#include <QTimer>

namespace parlour::connect4 {

struct Hint {
    RatedMove move;
    Reason reason;
    bool exact = false; ///< Otherwise a search of `depth` moves found nothing better.
    int depth = 0;
    bool searching = false;
};

/// The hint, the live analysis and the best line of the position shown. One search serves all three.
class Analyst : public QObject {
    Q_OBJECT

public:
    explicit Analyst(Searcher& searcher);

    struct Subject {
        Position position;
        int depth = 0;
        bool hidesLive = false; ///< In an exercise, the live analysis would give the answer away.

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

    void requestHint();
    bool isHintRequested() const { return m_hintRequested; }
    std::optional<Hint> hint() const;

    /// The steps of the best line that are shown on the board.
    std::vector<int> shownLine() const;
    int lineLength() const;
    void stepLine(int steps);
    /// Hides the hint and the best line.
    void dismiss();

signals:
    void changed();

private:
    bool showsLive() const { return m_live && m_subject && !m_subject->hidesLive; }
    void accept(const Analysis& analysis);

    Searcher& m_searcher;
    std::optional<Subject> m_subject;
    std::optional<Analysis> m_analysis;
    bool m_live = false;
    bool m_hintRequested = false;
    int m_lineSteps = 0;
    /// While it runs, a hint waits for the final answer rather than jump from column to column.
    QTimer m_patience;
};

} // namespace parlour::connect4
