#include "engine/connect4/repertoire/repertoire.h"

#include "engine/connect4/threats.h"

#include <algorithm>
#include <numeric>

namespace parlour::connect4 {
namespace {

bool isRedsTurn(const Position& position) {
    return position.size() == Size{} && position.toMove() == Player::One && !position.isOver();
}

} // namespace

Repertoire::Repertoire(std::vector<RepertoireEntry> entries) : m_entries(std::move(entries)) {
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const Position position = positionAfter(m_entries[index].moves).value_or(Position());
        m_places.try_emplace(mirrorlessKey(position), index);
        m_isMirrored.push_back(isMirrored(position));
    }
}

int Repertoire::factCount() const {
    return std::accumulate(m_entries.begin(), m_entries.end(), 0,
                           [](int sum, const RepertoireEntry& entry) { return sum + entry.move.factCount(); });
}

std::optional<std::size_t> Repertoire::indexOf(const Position& position) const {
    const auto place = isRedsTurn(position) ? m_places.find(mirrorlessKey(position)) : m_places.end();
    return place != m_places.end() ? std::optional(place->second) : std::nullopt;
}

std::optional<RepertoireMove> Repertoire::find(const Position& position) const {
    const std::optional<std::size_t> index = indexOf(position);
    if (!index) {
        return std::nullopt;
    }
    const RepertoireMove& move = m_entries[*index].move;
    return m_isMirrored[*index] == isMirrored(position) ? move : move.mirrored();
}

std::optional<RepertoireMove> Repertoire::moveIn(const Position& position) const {
    if (std::optional<RepertoireMove> listed = find(position); listed || !isRedsTurn(position)) {
        return listed;
    }
    for (const Player player : {Player::One, Player::Two}) {
        if (const Bitboard fours = immediateThreats(position, player); fours != 0) {
            return RepertoireMove{columnsOf(position, fours).front()};
        }
    }
    return std::nullopt;
}

bool Repertoire::allows(const Position& position, int column) const {
    const std::optional<RepertoireMove> move = moveIn(position);
    return move && (column == move->column || (position == mirrorImage(position) && column == move->mirrored().column));
}

std::optional<Departure> Repertoire::departure(const std::vector<int>& moves) const {
    RepertoireGame game(*this);
    for (int ply = 0; ply < std::ssize(moves) && game.position().canPlay(moves[ply]) && !game.position().isOver();
         ++ply) {
        if (ply % 2 == 0 && !game.step().allows(moves[ply])) {
            return Departure{ply, game.step().columns, game.plan()};
        }
        game.play(moves[ply]);
    }
    return std::nullopt;
}

const Repertoire& builtInRepertoire() {
    static const Repertoire repertoire = [] {
        std::vector<RepertoireEntry> entries;
        for (const char* line : {
#include "engine/connect4/repertoire/standard.inc"
             }) {
            if (std::optional<RepertoireEntry> entry = RepertoireEntry::fromLine(line)) {
                entries.push_back(std::move(*entry));
            }
        }
        return Repertoire(std::move(entries));
    }();
    return repertoire;
}

RepertoireGame::RepertoireGame(const Repertoire& repertoire, const Position& start)
    : m_repertoire(&repertoire), m_position(start), m_plan(repertoire.find(start).value_or(RepertoireMove{}).plan) {}

PlanStep RepertoireGame::step() const {
    using Rule = PlanStep::Rule;
    if (m_plan && m_plan->start != m_position) {
        return nextStep(*m_plan, m_position, m_lastColumn);
    }
    if (const Bitboard fours = immediateThreats(m_position, Player::One); fours != 0) {
        return {Rule::Win, columnsOf(m_position, fours)};
    }
    PlanStep step{immediateThreats(m_position, Player::Two) != 0 ? Rule::Block : Rule::Begin, m_position.legalMoves()};
    std::erase_if(step.columns, [this](int column) { return !m_repertoire->allows(m_position, column); });
    return step;
}

void RepertoireGame::play(int column) {
    // On a board that is its own mirror image, the plan may be begun on either side.
    if (m_plan && m_plan->start == m_position && column != m_plan->column && step().allows(column)) {
        m_plan = m_plan->mirrored();
    }
    m_position = m_position.played(column);
    m_lastColumn = column;
    if (!m_plan) {
        m_plan = m_repertoire->find(m_position).value_or(RepertoireMove{}).plan;
    }
}

} // namespace parlour::connect4
