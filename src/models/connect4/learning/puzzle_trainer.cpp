#include "models/connect4/learning/puzzle_trainer.h"

#include "engine/connect4/coach/puzzle_rating.h"
#include "models/connect4/learning/progress.h"
#include "models/connect4/settings.h"
#include "models/connect4/wording.h"

#include <algorithm>

namespace parlour::connect4 {

QString PuzzleTrainer::themeName(PuzzleTheme theme) {
    const QStringList names{tr("Two threats at once"), tr("Stacked threats"), tr("Forcing moves"), tr("A quiet move"),
                            tr("The only defence")};
    return names[static_cast<int>(theme) - 1];
}

Demand PuzzleTrainer::demand() const {
    return {defends() ? Demand::Kind::KeepOnce : Demand::Kind::WinInTime, m_puzzle.moves};
}

bool PuzzleTrainer::prepare() {
    const int moves = Preferences::get(kPuzzleMoves);
    const int themeNumber = Preferences::get(kPuzzleTheme);
    const auto theme = themeNumber == kAnyTheme ? std::nullopt : std::optional(static_cast<PuzzleTheme>(themeNumber));
    const Size board = puzzleBoardFor(m_game.state().size());
    search(
        {}, 0,
        [day = m_day, board, moves, theme, rating = Progress(profile()).rating()](Workbench& bench) {
            if (day.isValid()) {
                return makePuzzleOfTheDay(day.toJulianDay(), bench.solver, bench.stop);
            }
            const PuzzleWish wish =
                moves < Puzzle::kFewestMoves ? wishFor(rating, theme, bench.random) : PuzzleWish{moves, theme};
            return makePuzzle(wish, bench.solver, bench.random, bench.stop, board);
        },
        [this](const Puzzle& puzzle) {
            m_puzzle = puzzle;
            pose({puzzle.position}, demand());
        });
    return true;
}

void PuzzleTrainer::record(bool right) {
    if (m_day.isValid()) {
        return;
    }
    Progress progress(profile());
    const int before = progress.rating();
    progress.addPuzzle(m_puzzle, right, wasHelped());
    m_ratingGain = progress.rating() - before;
}

void PuzzleTrainer::solved() {
    if (m_day.isValid()) {
        Progress(profile()).addPuzzleOfTheDay(m_day);
    }
}

void PuzzleTrainer::next() {
    m_day = {};
    m_ratingGain = 0;
    startOver();
    emit changed();
}

Prompt PuzzleTrainer::whilePreparing() const {
    return Prompt{tr("Making a puzzle…"), {}, Prompt::Sign::Puzzle}.silent();
}

Prompt PuzzleTrainer::question() const {
    const QString colour = Wording::colour(person());
    const QString day = m_day.isValid() ? tr("The puzzle of %1.").arg(QLocale().toString(m_day)) : QString();
    if (defends()) {
        return {tr("%1 to play and not lose").arg(colour),
                Wording::sentences(
                    {day, tr("Only one column holds. Every other loses within %1 moves.").arg(m_puzzle.moves)}),
                discSign(person())};
    }
    return {tr("%1 to play and win in %2").arg(colour).arg(m_puzzle.moves - movesMade()),
            movesMade() == 0 ? Wording::sentences({day, tr("Only one column wins.")}) : tr("Right. Keep going."),
            discSign(person())};
}

Prompt PuzzleTrainer::praise() const {
    const QString gain = m_ratingGain > 0 ? tr("Your rating rises by %1.").arg(m_ratingGain) : QString();
    return {tr("Solved!"), Wording::sentences({tr("Theme: %1.").arg(themeName(m_puzzle.theme)), gain}),
            Prompt::Sign::Right, Prompt::Tone::Won, onward()};
}

std::vector<Offer> PuzzleTrainer::onward() const {
    return {offer("actionNextPuzzle", tr("Next Puzzle"), &PuzzleTrainer::next)};
}

QJsonObject PuzzleTrainer::state() const {
    if (stage() == Stage::Preparing) {
        return {};
    }
    QJsonObject state = progress();
    state["winIn"] = m_puzzle.moves;
    state["defends"] = defends();
    state["day"] = m_day.toString(Qt::ISODate);
    return state;
}

std::unique_ptr<Activity> PuzzleTrainer::makeDaily(Model& model, const QJsonObject& /*state*/) {
    return std::make_unique<PuzzleTrainer>(model, Progress(model.profile()).today());
}

std::unique_ptr<Activity> PuzzleTrainer::make(Model& model, const QJsonObject& state) {
    auto trainer = std::make_unique<PuzzleTrainer>(model, QDate::fromString(state["day"].toString(), Qt::ISODate));
    if (state.isEmpty()) {
        return trainer;
    }
    Puzzle& puzzle = trainer->m_puzzle;
    puzzle.moves = std::clamp(state["winIn"].toInt(), Puzzle::kFewestMoves, Puzzle::kMostMoves);
    puzzle.theme = state["defends"].toBool() ? PuzzleTheme::Defence : PuzzleTheme::Quiet;
    if (!trainer->restore(state, trainer->demand())) {
        return nullptr;
    }
    puzzle.position = trainer->line().start;
    if (!trainer->defends()) {
        puzzle.theme = themeOfWin(puzzle.position, puzzle.moves);
    }
    return trainer;
}

} // namespace parlour::connect4
