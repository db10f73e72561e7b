#include "models/connect4/coach/coaching.h"

#include "models/connect4/board_words.h"
#include "models/connect4/coach/commentary.h"
#include "models/connect4/coach/hint_words.h"

namespace parlour::connect4 {

Coaching::Coaching(Searcher& searcher) : m_analyst(searcher), m_reviewer(searcher), m_planAdviser(searcher) {
    connect(&m_analyst, &Analyst::changed, this, &Coaching::changed);
    connect(&m_reviewer, &Reviewer::changed, this, &Coaching::changed);
    connect(&m_planAdviser, &PlanAdviser::changed, this, &Coaching::changed);
}

void Coaching::setShowsThreats(bool shown) {
    m_showsThreats = shown;
    emit changed();
}

void Coaching::putAway() {
    const QSignalBlocker quiet(this);
    m_analyst.follow({});
    m_analyst.setLive(false);
    m_reviewer.setOn(false);
    m_planAdviser.planFor({});
    m_showsThreats = false;
}

bool Coaching::helps() const {
    return m_analyst.liveAnalysis() != nullptr || m_analyst.hint() || m_reviewer.isOn() || m_showsThreats ||
           (m_planAdviser.subject() && !m_planAdviser.isSearching());
}

void Coaching::advise(Prompt& prompt, const Line& line, bool inGame) {
    const Position position = line.end();
    if (m_analyst.isHintRequested()) {
        Prompt hint = ofHint(line, inGame);
        if (!inGame) {
            hint.offers.insert(hint.offers.end(), prompt.offers.begin(), prompt.offers.end());
        }
        prompt = hint;
    } else if (!inGame || prompt.tone != Prompt::Tone::Playing || position.isOver()) {
        return;
    } else if (const std::optional<Line> part = m_planAdviser.partOf(line)) {
        adviseOnPlan(prompt, *part);
    } else if (m_showsThreats && prompt.offers.empty()) {
        prompt.detail = Commentary::ofThreats(position);
        Marks threats;
        Commentary::markThreats(threats, position);
        prompt.spoken = threats.threats.empty() ? prompt.detail : BoardWords::marks(threats);
    }
}

Prompt Coaching::ofHint(const Line& line, bool inGame) {
    const Position position = line.end();
    if (const std::optional<PlanStep> step = inGame ? m_planAdviser.stepAfter(line) : std::nullopt) {
        return HintWords::ofPlan(*step, position.toMove());
    }
    const std::optional<Hint> hint = m_analyst.hint();
    if (!hint) {
        return HintWords::waiting();
    }
    Prompt prompt = HintWords(*hint, position).prompt();
    if (!hint->showsColumn) {
        prompt.offers = {{"actionShowColumn", tr("Show Column"), [this] { m_analyst.requestHint(); }}};
    } else if (inGame && hint->explanation.plan) {
        prompt.offers = {{"actionShowPlan", tr("Show Plan"), [this, plan = *hint->explanation.plan] {
                              m_analyst.dismiss();
                              m_planAdviser.planFor(plan.start, PlanAdviser::Wish{plan.column, plan.wins});
                          }}};
    }
    return prompt;
}

void Coaching::adviseOnPlan(Prompt& prompt, const Line& part) {
    if (part.moves.empty()) {
        prompt = m_planAdviser.introduction();
    } else if (const std::optional<PlanStep> missed = m_planAdviser.departureIn(part)) {
        prompt.detail = tr("You have left the plan. %1").arg(PlanAdviser::advice(*missed));
        prompt.spoken = prompt.detail;
        if (part.moves.size() % 2 == 0) {
            prompt.offers = {
                {"actionNewPlan", tr("New Plan"), [this, now = part.end()] { m_planAdviser.planFor(now); }}};
        }
    }
}

void Coaching::mark(Marks& marks, const Line& line, bool inGame) const {
    const Position position = line.end();
    if (const Analysis* analysis = m_analyst.liveAnalysis()) {
        marks.worths = analysis->moves;
    }
    const std::optional<Line> part = inGame && !position.isOver() ? m_planAdviser.partOf(line) : std::nullopt;
    const bool showsPlan = part && m_planAdviser.plan() != nullptr && !m_planAdviser.departureIn(*part);
    // One picture at a time: they would all be drawn into the same cells.
    if (const std::vector<int> best = m_analyst.shownLine(); !best.empty()) {
        marks.showLine(position, best);
    } else if (const std::optional<Hint> hint = m_analyst.hint()) {
        HintWords(*hint, position).mark(marks);
    } else if (showsPlan) {
        marks.line.clear();
        m_planAdviser.mark(marks, *part);
        const std::optional<PlanStep> step = m_planAdviser.stepAfter(line);
        if (step && step->rule != PlanStep::Rule::Any && m_analyst.isHintRequested()) {
            marks.column = step->columns.front();
        }
    } else if (inGame && m_showsThreats && !position.isOver()) {
        Commentary::markThreats(marks, position);
    }
    if (part && m_planAdviser.plan() == nullptr && !m_analyst.isHintRequested()) {
        m_planAdviser.mark(marks, *part);
    }
}

QJsonObject Coaching::state() const {
    return {{"analysis", m_analyst.isLive()},
            {"review", m_reviewer.isOn()},
            {"threats", m_showsThreats},
            {"plan", m_planAdviser.state()}};
}

void Coaching::restore(const QJsonObject& state) {
    m_planAdviser.restore(state["plan"].toObject());
    m_analyst.setLive(state["analysis"].toBool());
    m_reviewer.setOn(state["review"].toBool());
    setShowsThreats(state["threats"].toBool());
}

} // namespace parlour::connect4
