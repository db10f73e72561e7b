#include "cli/connect4/adviser.h"

#include "engine/connect4/coach/best_play.h"
#include "engine/connect4/depth_search.h"
#include "engine/connect4/plans/planner.h"
#include "language/common/literals.h"

namespace parlour::connect4 {
namespace {

QString quotedName(Cell cell) {
    return uR"("%1%2")"_s.arg(QChar(u'a' + cell.column)).arg(cell.row + 1);
}

} // namespace

// Not through QJsonDocument, which would sort the keys.
QString planJson(const Plan& plan) {
    QStringList pairs;
    for (const CellPair& pair : plan.pairs) {
        pairs << u"[%1,%2]"_s.arg(quotedName(pair.first), quotedName(pair.second));
    }
    QStringList order;
    for (const Cell cell : plan.order) {
        order << quotedName(cell);
    }
    return uR"({"column":%1,"result":"%2","pairs":[%3],"order":[%4]})"_s.arg(
        QString::number(plan.column + 1), plan.wins ? u"win"_s : u"tie"_s, pairs.join(u','), order.join(u','));
}

Adviser::Adviser(Console& console, const SolverOptions& options, std::optional<int> depth)
    : m_console(console), m_solver(options), m_megabytes(options.memoryMegabytes), m_depth(depth) {}

template <class Value>
std::optional<Value> Adviser::accept(const Result<Value, SolveError>& result) const {
    // Nothing here cancels a search or limits its nodes, which leaves one way to fail.
    if (!result) {
        m_console.fail(u"There is not enough memory for a table of %1 MB. Give a smaller --memory."_s.arg(m_megabytes));
        return std::nullopt;
    }
    return *result;
}

std::optional<RatedMove> Adviser::bestMove(const Position& position) {
    if (m_depth) {
        constexpr int kWhim = 7; // In points of rating.
        DepthSearch::Bias bias{};
        for (int& columnBias : bias) {
            columnBias = m_variety ? m_variety->between(0, kWhim) : 0;
        }
        return DepthSearch().bestMove(position, *m_depth, bias);
    }
    const std::optional<SolvedMove> move = accept(m_solver.bestMove(position, control()));
    if (!move) {
        return std::nullopt;
    }
    std::vector<int> columns{move->column};
    for (const int column : m_variety && !forcedBlock(position) ? position.legalMoves() : std::vector<int>{}) {
        const auto refuted = m_solver.scoresAtLeast(position.played(column), 1 - move->score, control());
        if (column != move->column && refuted && !*refuted) {
            columns.push_back(column);
        }
    }
    const int column = m_variety ? forcedBlock(position).value_or(m_variety->pick(columns)) : move->column;
    return RatedMove{column, Worth::ofScore(position, move->score)};
}

std::optional<QString> Adviser::planText(const Position& position) {
    const std::optional<std::optional<Plan>> plan = accept(findPlan(position, m_solver, control()));
    if (!plan) {
        return std::nullopt;
    }
    return *plan ? planJson(**plan) : u"null"_s;
}

std::optional<int> Adviser::score(const Position& position) {
    return accept(m_solver.score(position, control()));
}

std::optional<int> Adviser::score(const Position& position, int column) {
    const std::optional<int> reply = score(position.played(column));
    return reply ? std::optional(-*reply) : std::nullopt;
}

std::optional<MoveReview> Adviser::review(const Position& position, int column) {
    return accept(reviewExactly(position, column, m_solver, control()));
}

SolveControl Adviser::control() const {
    return {.progress = [this](const SolveProgress& progress) {
        constexpr double kMillion = 1e6;
        m_console.progress(
            u"Solving: %1 million positions searched"_s.arg(static_cast<double>(progress.nodes) / kMillion, 0, 'f', 1));
    }};
}

QString inWords(const RatedMove& move, Player mover) {
    const QString column = QString::number(move.column + 1);
    switch (move.worth.kind) {
    case Worth::Kind::Win:
        return column + " win in " + QString::number(move.worth.moves);
    case Worth::Kind::Loss:
        return column + " lose in " + QString::number(move.worth.moves);
    case Worth::Kind::Tie:
        return column + " tie";
    case Worth::Kind::Rating:
        break;
    }
    return column + QString::asprintf(" rating %+d", move.worth.ratingForPlayerOne(mover));
}

} // namespace parlour::connect4
