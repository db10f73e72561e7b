#include "models/connect4/course/course_activity.h"

#include "engine/connect4/plans/sparring.h"
#include "engine/connect4/threats.h"
#include "formats/connect4/move_string.h"

namespace parlour::connect4 {

CourseActivity::CourseActivity(Model& model, const QJsonObject& state)
    : m_model(model), m_progress(model.profile()), m_branch(movesIn(state["branch"]).value_or(Moves())) {
    if (!builtInSyllabus().isBranch(m_branch)) {
        m_branch.clear();
    }
    // What was begun is not the next person's to finish.
    connect(&model.profile(), &Profile::changed, this, &Activity::left);
}

QJsonObject CourseActivity::stateFor(const Moves& branch) {
    return {{"branch", writeMoveString(branch)}};
}

std::optional<Moves> CourseActivity::movesIn(const QJsonValue& value) {
    Moves moves;
    Position position;
    for (const QChar digit : value.toString()) {
        moves.push_back(digit.digitValue() - 1);
        const Result<Position, MoveError> next = tryMove(position, moves.back());
        if (!next) {
            return std::nullopt;
        }
        position = *next;
    }
    return value.isString() ? std::optional(moves) : std::nullopt;
}

RepertoireGame CourseActivity::gameAfter(std::size_t count) const {
    RepertoireGame game(builtInRepertoire());
    for (std::size_t ply = 0; ply < count; ++ply) {
        game.play(m_moves[ply]);
    }
    return game;
}

std::optional<std::size_t> CourseActivity::entryOf(const RepertoireGame& game) {
    const std::optional<Plan>& plan = game.plan();
    return builtInRepertoire().indexOf(plan ? plan->start : game.position());
}

void CourseActivity::playRed(int column, Moves& route) {
    const Position position = line().end();
    if (m_moves.size() < route.size() && position == mirrorImage(position) &&
        mirroredMoves(route)[m_moves.size()] == column && route[m_moves.size()] != column) {
        route = mirroredMoves(route);
        std::ranges::copy(m_moves, route.begin());
    }
    m_moves.push_back(column);
}

int CourseActivity::variedReply(const Plan& plan, const Position& position, Random& random) {
    constexpr std::size_t kLotsOfHardest = 3;
    constexpr std::size_t kLotsOfRule = 3;
    std::vector<int> lots(kLotsOfHardest, hardestReply(plan, position, random));
    for (const int column : columnsOf(position, safeMoves(position))) {
        const Position next = position.played(column);
        if (next.isOver()) {
            continue;
        }
        const PlanStep step = nextStep(plan, next, column);
        const int answer = step.columns.front();
        const bool callsOnRule =
            step.rule == PlanStep::Rule::Order || (step.rule == PlanStep::Rule::Answer && answer != column);
        // A reply that ends the game early would leave rules unasked.
        if (safeMoves(next.played(answer)) != 0) {
            lots.insert(lots.end(), callsOnRule ? kLotsOfRule : 1, column);
        }
    }
    return random.pick(lots);
}

void CourseActivity::reply(const Moves& route) {
    const std::optional<int> given =
        m_moves.size() < route.size() ? std::optional(route[m_moves.size()]) : std::nullopt;
    search(
        [given, game = gameAfter(m_moves.size()), known = m_progress](Workbench& bench) -> Result<int, SolveError> {
            const std::optional<Plan>& plan = game.plan();
            const int column =
                plan ? variedReply(*plan, game.position(), bench.random)
                     : builtInSyllabus().defence(game.position(), std::bind_front(&CourseProgress::need, &known),
                                                 bench.random);
            bench.waitBeforeReplying();
            return given.value_or(column);
        },
        [this](int column) { m_moves.push_back(column); });
}

Offer CourseActivity::offerWay(const QString& name, const QString& text, const QString& kind,
                               const Moves& branch) const {
    return {name, text, [&model = m_model, kind, branch] { model.beginWay(kind, stateFor(branch)); }};
}

Prompt CourseActivity::waiting() const {
    return Prompt{tr("Yellow’s move"), {}, discSign(Player::Two)}.silent();
}

} // namespace parlour::connect4
