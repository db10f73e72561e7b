#include "models/connect4/computer_seat.h"

#include "engine/connect4/coach/computer_player.h"

namespace parlour::connect4 {

class Computer::LevelSeat : public Seat<Rules> {
public:
    LevelSeat(Computer& computer, Level level) : m_computer(computer), m_level(level) {}

    void ask(const Position& view, Reply reply) override {
        m_computer.m_question = {view, m_level, std::move(reply)};
        emit m_computer.asked();
    }
    void cancel() override { m_computer.m_question.reset(); }

private:
    Computer& m_computer;
    Level m_level;
};

std::unique_ptr<Seat<Rules>> Computer::seatAt(Level level) {
    return std::make_unique<LevelSeat>(*this, level);
}

void Computer::notePerfect(const Position& reached, bool isExact) {
    constexpr std::size_t kMostKept = 500;
    m_perfectMoves.insert(m_perfectMoves.begin(), {reached, isExact});
    m_perfectMoves.resize(std::min(m_perfectMoves.size(), kMostKept));
}

std::optional<Computer::Exactness> Computer::exactnessOn(const Line& line, Player perfect) const {
    const std::vector<Position> positions = line.positions();
    std::optional<Exactness> exactness;
    for (std::size_t move = line.moves.size(); move > 0; --move) {
        if (positions[move - 1].toMove() != perfect) {
            continue;
        }
        const auto known = std::ranges::find(m_perfectMoves, positions[move], &PerfectMove::reached);
        if (known == m_perfectMoves.end()) {
            break;
        }
        if (!known->isExact) {
            return exactness.value_or(Exactness{});
        }
        exactness = {static_cast<int>(move)};
    }
    return exactness;
}

bool Computer::work() {
    if (!m_question) {
        return false;
    }
    m_searcher.run(
        {Task::Kind::ComputerMove, m_question->position, static_cast<int>(m_question->level)},
        [position = m_question->position, level = m_question->level](Workbench& bench) {
            auto move = chooseMove(position, level, bench.solver, bench.random, bench.stop);
            const bool outOfMemory = !move && move.error() == SolveError::OutOfMemory;
            if (outOfMemory) {
                move = chooseMove(position, Level::Expert, bench.solver, bench.random, bench.stop);
            }
            bench.waitBeforeReplying();
            return std::pair(move, outOfMemory);
        },
        [this](const auto& answer) {
            if (answer.second) {
                emit m_searcher.outOfMemory();
            }
            // The answer of a cancelled search is never delivered.
            if (const std::optional<Question> question = std::exchange(m_question, std::nullopt)) {
                if (question->level == Level::Perfect) {
                    notePerfect(question->position.played(answer.first->column), answer.first->isExact);
                }
                question->reply(std::vector{answer.first->column});
            }
        });
    return true;
}

} // namespace parlour::connect4
