#include "models/connect4/coach/plan_practice.h"

#include "formats/connect4/board_file.h"
#include "models/connect4/wording.h"

namespace parlour::connect4 {

std::unique_ptr<Activity> PlanPractice::resume(Searcher& searcher, const PlanAdviser& adviser,
                                               const QJsonObject& state) {
    const ReadResult<SavedGame> saved = readBoard(state["board"].toString());
    if (!saved || saved->value.line.start != adviser.subject()) {
        return nullptr;
    }
    return std::make_unique<PlanPractice>(searcher, adviser, saved->value.line);
}

QJsonObject PlanPractice::state() const {
    return {{"board", writeGame({m_line})}};
}

bool PlanPractice::goesOn() const {
    return m_planAdviser.plan() != nullptr && !m_line.end().isOver() && !m_planAdviser.departureIn(m_line);
}

PlanStep PlanPractice::step() const {
    return nextStep(*m_planAdviser.plan(), m_line.end(), m_line.moves.empty() ? 0 : m_line.moves.back());
}

void PlanPractice::play(int column) {
    m_line.moves.push_back(column);
    m_hinted = false;
    emit changed();
}

bool PlanPractice::playInstead(int column) {
    if (!m_planAdviser.departureIn(m_line)) {
        return false;
    }
    undo();
    if (awaitsMove() && m_line.end().canPlay(column)) {
        play(column);
    }
    return true;
}

void PlanPractice::undo() {
    m_line.moves.resize((m_line.moves.size() - 1) / 2 * 2);
    m_hinted = false;
    emit changed();
}

void PlanPractice::restart() {
    m_line.moves.clear();
    emit changed();
}

bool PlanPractice::takeHint() {
    m_hinted = true;
    emit changed();
    return true;
}

bool PlanPractice::work() {
    if (!goesOn() || awaitsMove()) {
        return false;
    }
    m_searcher.run(
        {Task::Kind::Activity, m_line.end()},
        [plan = *m_planAdviser.plan(), position = m_line.end()](Workbench& bench) {
            const int reply = hardestReply(plan, position, bench.random);
            bench.waitBeforeReplying();
            return reply;
        },
        [this](int reply) { play(reply); });
    return true;
}

Marks PlanPractice::marks() const {
    Marks marks;
    if (!m_line.end().isOver()) {
        m_planAdviser.mark(marks, m_line);
    }
    if (m_hinted && awaitsMove() && step().rule != PlanStep::Rule::Any) {
        marks.column = step().columns.front();
    }
    return marks;
}

Prompt PlanPractice::prompt() const {
    const Position now = m_line.end();
    Prompt prompt{{}, {}, discSign(now.toMove()), Prompt::Tone::Playing, {backToGame()}};
    if (m_planAdviser.plan() == nullptr) {
        prompt.headline = m_planAdviser.introduction().headline;
    } else if (const std::optional<PlanStep> missed = m_planAdviser.departureIn(m_line)) {
        return {tr("That leaves the plan"),
                PlanAdviser::advice(*missed),
                Prompt::Sign::Wrong,
                Prompt::Tone::Lost,
                {offer("actionTryAgain", tr("Try Again"), &PlanPractice::undo), backToGame()}};
    } else if (now.isOver()) {
        return {now.winner() ? tr("The plan wins!") : tr("The plan holds the tie"),
                tr("Once more, the computer may try other replies."),
                Prompt::Sign::Right,
                Prompt::Tone::Won,
                {backToGame(), offer("actionOnceMore", tr("Once More"), &PlanPractice::restart)}};
    } else if (awaitsMove()) {
        prompt.headline = tr("Follow the plan");
        prompt.detail = m_hinted || m_line.moves.empty() ? PlanAdviser::advice(step())
                                                         : tr("%1 played %2. What does the plan say?")
                                                               .arg(Wording::colour(opponent(now.toMove())),
                                                                    Wording::cell(lastCellOf(m_line).value_or(Cell{})));
    } else {
        prompt.headline = tr("The computer’s move");
        return prompt.silent();
    }
    return prompt;
}

} // namespace parlour::connect4
