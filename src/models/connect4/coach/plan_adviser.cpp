#include "models/connect4/coach/plan_adviser.h"

#include "engine/connect4/coach/exact_reach.h"
#include "engine/connect4/coach/explanation.h"
#include "engine/connect4/plans/planner.h"
#include "engine/connect4/repertoire/repertoire.h"
#include "formats/connect4/board_file.h"
#include "models/connect4/wording.h"

#include <algorithm>

namespace parlour::connect4 {

void PlanAdviser::planFor(const std::optional<Position>& position, std::optional<Wish> wish) {
    m_subject = position;
    m_wish = wish;
    m_answer.reset();
    emit changed();
}

QJsonObject PlanAdviser::state() const {
    if (!m_subject) {
        return {};
    }
    return {
        {"board", writeBoard(*m_subject)}, {"column", m_wish ? m_wish->column : -1}, {"wins", m_wish && m_wish->wins}};
}

void PlanAdviser::restore(const QJsonObject& state) {
    const ReadResult<SavedGame> saved = readBoard(state["board"].toString());
    if (saved && !saved->value.line.end().isOver()) {
        const Position position = saved->value.line.end();
        const Wish wish{state["column"].toInt(-1), state["wins"].toBool()};
        planFor(position, position.canPlay(wish.column) ? std::optional(wish) : std::nullopt);
    }
}

PlanAdviser::Answer PlanAdviser::search(const Position& position, std::optional<Wish> wish, Workbench& bench) {
    auto found = planToShow(position, bench.solver, bench.stop);
    if (wish && (!found || !*found || (*found)->column != wish->column)) {
        if (const auto plan = searchPlan(position, {wish->column}, wish->wins, bench.stop)) {
            found = plan;
        }
    }
    if (!found) {
        return {.outOfMemory = found.error() == SolveError::OutOfMemory};
    }
    if (*found) {
        return {*found, outlineOf(**found)};
    }
    if (const std::optional<RepertoireMove> known = builtInRepertoire().find(position)) {
        return {.leadIn = known->column};
    }
    const Result<int, SolveError> score = bench.solver.score(position, {bench.stop, exactNodeLimit(position)});
    return {.isLost = score && *score < 0};
}

bool PlanAdviser::work() {
    if (!isSearching()) {
        return false;
    }
    m_searcher.run({Task::Kind::Plan, *m_subject, m_wish ? m_wish->column : -1},
                   std::bind_front(&PlanAdviser::search, *m_subject, m_wish), [this](const Answer& answer) {
                       m_answer = answer;
                       if (answer.outOfMemory) {
                           emit m_searcher.outOfMemory();
                       }
                       emit changed();
                   });
    return true;
}

std::optional<Line> PlanAdviser::partOf(const Line& line) const {
    const std::vector<Position> positions = line.positions();
    const auto start = std::find(positions.begin(), positions.end(), m_subject);
    if (start == positions.end()) {
        return std::nullopt;
    }
    return Line{*start, {line.moves.begin() + (start - positions.begin()), line.moves.end()}};
}

std::optional<PlanStep> PlanAdviser::departureIn(const Line& part) const {
    const std::vector<Position> positions = part.positions();
    for (std::size_t index = 0; plan() != nullptr && index < part.moves.size(); index += 2) {
        PlanStep step = nextStep(*plan(), positions[index], index > 0 ? part.moves[index - 1] : 0);
        if (!step.allows(part.moves[index])) {
            return step;
        }
    }
    return std::nullopt;
}

std::optional<PlanStep> PlanAdviser::stepAfter(const Line& line) const {
    const std::optional<Line> part = plan() != nullptr ? partOf(line) : std::nullopt;
    if (!part || part->moves.size() % 2 == 1 || part->end().isOver() || departureIn(*part)) {
        return std::nullopt;
    }
    return nextStep(*plan(), part->end(), part->moves.empty() ? 0 : part->moves.back());
}

void PlanAdviser::mark(Marks& marks, const Line& part) const {
    if (plan() == nullptr) {
        if (m_answer && m_answer->leadIn && part.moves.empty()) {
            marks.column = m_answer->leadIn;
        }
        return;
    }
    marks.showPlan(*plan());
    if (part.moves.empty()) {
        marks.column = plan()->column;
    }
    if (isFourOpen(part.end())) {
        marks.four = m_answer->outline.four;
    }
}

bool PlanAdviser::isFourOpen(const Position& now) const {
    return std::ranges::none_of(m_answer->outline.four,
                                [&](Cell cell) { return now.at(cell) == opponent(plan()->owner()); });
}

Prompt PlanAdviser::introduction() const {
    const QString mover = Wording::colour(m_subject->toMove());
    if (!m_answer) {
        return Prompt{tr("Looking for a plan…")}.silent();
    }
    if (m_answer->isLost) {
        return {tr("No plan can save %1").arg(mover),
                tr("With best play this position is lost. Hint shows how to hold out longest.")};
    }
    if (const std::optional<int> column = m_answer->leadIn) {
        return {tr("The plan comes a few moves later"),
                tr("Play column %1 now, which keeps the win, and ask again after the reply.").arg(*column + 1),
                Prompt::Sign::Hint};
    }
    if (plan() == nullptr) {
        return {tr("No simple plan was found"), tr("Play a few more moves and ask again: most positions get one.")};
    }
    return {(plan()->wins ? tr("A plan that wins for %1") : tr("A plan that holds a tie for %1")).arg(mover),
            tr("Begin with column %1. The plan is proved against every reply.").arg(plan()->column + 1),
            Prompt::Sign::Hint,
            Prompt::Tone::Playing,
            {{"actionPlayItOut"}}};
}

QString PlanAdviser::summary(const Position& now) const {
    if (plan() == nullptr) {
        return {};
    }
    if (plan()->start.winsWith(plan()->column)) {
        return tr("Column %1 makes four at once.").arg(plan()->column + 1);
    }
    QString order;
    if (plan()->order.size() == 1) {
        order = tr("With nothing to answer, take %1 if you can.").arg(Wording::cell(plan()->order.front()));
    } else if (!plan()->order.empty()) {
        order = tr("With nothing to answer, take the first numbered cell that you can: %1.")
                    .arg(Wording::cells(plan()->order));
    } else if (plan()->pairs.empty()) {
        order = tr("There is nothing to remember: win when you can, and block when you must.");
    }
    return Wording::sentences({answersSentence(), order, outcomeSentence(now)});
}

QString PlanAdviser::answersSentence() const {
    const PlanOutline& outline = m_answer->outline;
    const QString other = Wording::colour(opponent(plan()->owner()));
    QString apart;
    QStringList further;
    for (const CellPair& pair : outline.apart) {
        const QString first = Wording::cell(pair.first);
        const QString second = Wording::cell(pair.second);
        if (apart.isEmpty()) {
            apart = tr("When %1 takes one of %2 and %3, take the other.").arg(other, first, second);
        } else {
            //: Two cells that answer one another, such as "c3 with d2".
            further << tr("%1 with %2").arg(first, second);
        }
    }
    if (!further.isEmpty()) {
        apart = Wording::sentences({apart, tr("The same goes for %1.").arg(QLocale().createSeparatedList(further))});
    }
    if (outline.onTop.empty() && outline.partly.empty()) {
        return apart;
    }
    //: These four follow "Answer on top of Yellow".
    QString where = tr("wherever a link joins two cells");
    const auto count = [](const std::vector<int>& columns) { return static_cast<int>(columns.size()); };
    if (outline.partly.empty() && outline.never.empty()) {
        where = tr("everywhere");
    } else if (outline.partly.empty() && count(outline.never) < count(outline.onTop)) {
        where = tr("everywhere but %1").arg(Wording::columns(outline.never));
    } else if (outline.partly.empty()) {
        where = tr("in %1").arg(Wording::columns(outline.onTop));
    }
    return Wording::sentences({tr("Answer on top of %1 %2.").arg(other, where), apart});
}

QString PlanAdviser::outcomeSentence(const Position& now) const {
    const PlanOutline& outline = m_answer->outline;
    const QString other = Wording::colour(opponent(plan()->owner()));
    if (!plan()->wins) {
        return tr("That way %1 never makes four.").arg(other);
    }
    if (!isFourOpen(now)) {
        return tr("%1 cannot stop every four.").arg(other);
    }
    const QString four = Wording::cells(outline.four);
    // A column that is only partly paired may give the four a cell on the other kind of row.
    const Position opened = plan()->start.played(plan()->column);
    const bool isOnThoseRows = std::ranges::all_of(outline.four, [&](Cell cell) {
        return opened.at(cell).has_value() || outline.takesEvenRows == (cell.row % 2 == 1);
    });
    if (outline.fourIsOnTop && outline.takesEvenRows && isOnThoseRows) {
        return *outline.takesEvenRows ? tr("The even rows fall to you, and with them the lit four: %1.").arg(four)
                                      : tr("The odd rows fall to you, and with them the lit four: %1.").arg(four);
    }
    return tr("%1 cannot stop every four; most games end with the lit four: %2.").arg(other, four);
}

QString PlanAdviser::advice(const PlanStep& step) {
    const QString where = Wording::columns({step.columns.front()});
    switch (step.rule) {
    case PlanStep::Rule::Begin:
        return tr("The plan begins with %1.").arg(where);
    case PlanStep::Rule::Win:
        return tr("Winning comes first: %1 makes four.").arg(where);
    case PlanStep::Rule::Block:
        return tr("Blocking comes before the links: %1 stops a four.").arg(where);
    case PlanStep::Rule::Answer:
        return tr("The other side’s disc is linked to a cell in %1.").arg(where);
    case PlanStep::Rule::Order:
        return tr("With nothing to answer, the first numbered cell within reach is in %1.").arg(where);
    case PlanStep::Rule::Any:
        break;
    }
    return tr("There is nothing to answer and no numbered cell within reach, so any column will do.");
}

} // namespace parlour::connect4
