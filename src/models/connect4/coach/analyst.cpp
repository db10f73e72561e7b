#include "models/connect4/coach/analyst.h"

#include "models/connect4/settings.h"

#include <algorithm>

namespace parlour::connect4 {

Analyst::Analyst(Searcher& searcher) : m_searcher(searcher) {
    constexpr int kPatienceMs = 400;
    m_patience.setSingleShot(true);
    m_patience.setInterval(kPatienceMs);
    connect(&m_patience, &QTimer::timeout, this, &Analyst::changed);
}

void Analyst::follow(const std::optional<Subject>& subject) {
    if (subject == m_subject) {
        return;
    }
    // A hint outlives a change of depth, and is then searched again.
    if (!subject || !m_subject || m_subject->position != subject->position || m_subject->isLive != subject->isLive) {
        m_hintSteps = 0;
    }
    m_subject = subject;
    m_analysis.reset();
    m_explanation.reset();
    m_lineSteps = 0;
}

bool Analyst::work() {
    if (!showsLive() && !searchesHint()) {
        return false;
    }
    if (m_analysis && m_analysis->finished) {
        return explain();
    }
    m_searcher.start({Task::Kind::Analysis, m_subject->position, m_subject->depth},
                     [this, subject = *m_subject](Workbench& bench) {
                         const auto report = [&](const Analysis& analysis) {
                             bench.request.post([this, analysis] { accept(analysis); });
                         };
                         if (subject.depth == kExact) {
                             analyseExactly(subject.position, bench.solver, bench.stop, report);
                         } else {
                             analyseToDepth(subject.position, subject.depth, bench.stop, report);
                         }
                     });
    return true;
}

bool Analyst::explain() {
    if (!searchesHint() || m_explanation) {
        return false;
    }
    m_searcher.run(
        {Task::Kind::Explanation, m_subject->position, m_subject->depth},
        [analysis = *m_analysis](Workbench& bench) { return connect4::explain(analysis, bench.solver, bench.stop); },
        [this](const Explanation& explanation) {
            m_explanation = explanation;
            emit changed();
        });
    return true;
}

void Analyst::accept(const Analysis& analysis) {
    m_analysis = analysis;
    if (analysis.finished && analysis.outOfMemory) {
        emit m_searcher.outOfMemory();
    }
    emit changed();
}

void Analyst::setLive(bool live) {
    m_live = live;
    m_lineSteps = 0;
    emit changed();
}

const Analysis* Analyst::liveAnalysis() const {
    return showsLive() && m_analysis ? &*m_analysis : nullptr;
}

void Analyst::requestHint() {
    if (m_subject && m_hintSteps++ == 0) {
        m_patience.start();
    }
    m_lineSteps = 0;
    emit changed();
}

void Analyst::requestAnswer() {
    requestHint();
    requestHint();
}

std::optional<Hint> Analyst::hint() const {
    if (!searchesHint() || !m_analysis) {
        return std::nullopt;
    }
    const RatedMove best = m_analysis->best();
    const bool searching = !m_analysis->finished && !m_analysis->isExact();
    // Once the move is known, its reason is only a moment away.
    if (!m_explanation && (!searching || m_patience.isActive())) {
        return std::nullopt;
    }
    const bool exact = m_analysis->isExact() || best.worth.kind == Worth::Kind::Win;
    const Explanation why = m_explanation ? *m_explanation : explainAtAGlance(*m_analysis);
    return Hint{why.move,          why,       exact,
                m_analysis->depth, searching, m_hintSteps > 1 || why.kind == Explanation::Kind::None};
}

std::vector<int> Analyst::shownLine() const {
    if (lineLength() == 0) {
        return {};
    }
    return {m_analysis->bestLine.begin(), m_analysis->bestLine.begin() + m_lineSteps};
}

int Analyst::lineLength() const {
    return liveAnalysis() != nullptr ? static_cast<int>(m_analysis->bestLine.size()) : 0;
}

void Analyst::dismiss() {
    m_hintSteps = 0;
    m_lineSteps = 0;
    emit changed();
}

void Analyst::stepLine(int steps) {
    m_lineSteps = std::clamp(m_lineSteps + steps, 0, lineLength());
    emit changed();
}

} // namespace parlour::connect4
