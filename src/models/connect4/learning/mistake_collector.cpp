#include "models/connect4/learning/mistake_collector.h"

#include "engine/connect4/coach/exact_reach.h"
#include "formats/connect4/book_resource.h"
#include "models/connect4/learning/own_games.h"

namespace parlour::connect4 {

MistakeCollector::MistakeCollector(Model& model) : QObject(&model), m_model(model) {
    connect(&model, &Model::changed, this, &MistakeCollector::followReview);
    connect(&model.game(), &MatchBase::ended, this, [this] {
        // A larger board would keep the computer busy for long, unasked.
        if (const std::optional<MistakeBook::Game> game = ownGame(); game && isQuicklySolved(game->line.start.size())) {
            read(*game);
        }
    });
    connect(&model.profile(), &Profile::changed, this, [this] {
        m_waiting.clear();
        m_thread.cancel();
    });
}

std::optional<MistakeBook::Game> MistakeCollector::ownGame() const {
    const Record& record = m_model.game().record();
    const std::optional<Player> side = ownSide(m_model.profile(), record.header.seats);
    if (!side || m_model.cameWithoutPlayers()) {
        return std::nullopt;
    }
    return MistakeBook::Game{record.header.id, lineTo(record, record.tree.lineEnd()), *side, record.header.played};
}

void MistakeCollector::followReview() {
    const Reviewer& reviewer = m_model.reviewer();
    const std::optional<MistakeBook::Game> game = reviewer.isOn() && reviewer.isComplete() ? ownGame() : std::nullopt;
    if (game && game != m_reviewed && !game->line.moves.empty() && game->line == reviewer.line()) {
        m_reviewed = game;
        MistakeBook(m_model.profile()).enter(*game, reviewer.review());
    }
}

void MistakeCollector::read(const MistakeBook::Game& game) {
    m_waiting << game;
    if (m_waiting.size() == 1) {
        readNext();
    }
}

void MistakeCollector::readNext() {
    const auto review = [game = m_waiting.first()](const std::stop_token& stop) {
        Solver solver({.threads = 1, .memoryMegabytes = 16, .book = builtInBook()});
        return reviewSide(game.line, game.side, solver, stop);
    };
    m_thread.submit(review, [this](const Result<GameReview, SolveError>& verdicts) {
        // My Mistakes reads a game that fails here, or that is still waiting when the window closes.
        if (const MistakeBook::Game game = m_waiting.takeFirst(); verdicts) {
            MistakeBook(m_model.profile()).enter(game, *verdicts);
        }
        if (!m_waiting.isEmpty()) {
            readNext();
        }
    });
}

} // namespace parlour::connect4
