#include "models/mlstone/activities/puzzle_session.h"

#include "engine/mlstone/events.h"
#include "library/profile.h"
#include "models/mlstone/model.h"

namespace parlour::mlstone {
namespace {

Record puzzleRecord(State state) {
    state.numberPieces();
    return Record(std::move(state), {Participant::person(), computerAt(Level::Classic)});
}

Difficulty lastTried(const Profile& profile) {
    return std::ranges::max(kDifficulties, {}, [&](Difficulty difficulty) {
        const QList<Attempt> tried = profile.attempts(PuzzleSession::attemptKind(difficulty));
        return tried.isEmpty() ? 0 : tried.last().at.toMSecsSinceEpoch();
    });
}

Advice solutionOf(const State& state, const std::stop_token& stop) {
    const auto turn = winningTurn(state, stop);
    return turn ? Advice{*turn, Verdict::Win, 1} : Advice{{}, Verdict::Lose};
}

Advice firstStepOf(const State& state, const std::stop_token& stop) {
    Advice advice = solutionOf(state, stop);
    advice.turn.resize(advice.turn.empty() ? 0 : 1);
    return advice;
}

} // namespace

PuzzleSession::PuzzleSession(Model& model, Difficulty difficulty)
    : TableActivity(model), m_difficulty(difficulty),
      m_match(puzzleRecord({}), [](const Participant& /*computer*/) { return nullptr; }) {
    m_match.setPaused(true);
    connect(&model.profile(), &Profile::changed, this, &PuzzleSession::takeUpSeries);
    takeUpSeries();
}

Way PuzzleSession::way(Model& model) {
    const auto make = [&model](const QJsonObject& state) {
        const int wanted = state["difficulty"].toInt(-1);
        const bool isKnown = wanted >= 0 && wanted < count(kDifficulties);
        return std::make_unique<PuzzleSession>(model, isKnown ? at(kDifficulties, wanted) : lastTried(model.profile()));
    };
    return {kKind, make, tr("Puzzles"), tr("Find the turn that wins."), "puzzle"};
}

QString PuzzleSession::title(Difficulty difficulty) {
    const std::array<QString, kDifficulties.size()> titles{tr("Easy"), tr("Medium"), tr("Hard")};
    return titles.at(static_cast<std::size_t>(difficulty));
}

QString PuzzleSession::attemptKind(Difficulty difficulty) {
    constexpr std::array<const char*, kDifficulties.size()> kKinds{"mlstone/puzzle/easy", "mlstone/puzzle/medium",
                                                                   "mlstone/puzzle/hard"};
    return kKinds.at(static_cast<std::size_t>(difficulty));
}

void PuzzleSession::takeUpSeries() {
    const QList<Attempt> tried = model().profile().attempts(attemptKind(m_difficulty));
    m_number = tried.isEmpty() ? 0 : tried.last().item.toInt();
    makeNext();
}

void PuzzleSession::makeNext() {
    m_isMaking = true;
    m_search.submit([seed = ++m_number, difficulty = m_difficulty](
                        const std::stop_token& stop) { return makePuzzle(seed, difficulty, stop); },
                    [this](const std::optional<Puzzle>& puzzle) {
                        if (puzzle) {
                            m_isMaking = m_isCounted = m_showsSolution = false;
                            m_match.start(puzzleRecord(puzzle->state));
                        }
                    });
    emit changed();
}

void PuzzleSession::retry() {
    m_showsSolution = false;
    m_match.start(puzzleRecord(m_match.record().start()));
}

void PuzzleSession::showSolution() {
    retry();
    m_showsSolution = true;
    model().requestHint();
}

TableActivity::Adviser PuzzleSession::adviser() const {
    return m_showsSolution ? &solutionOf : &firstStepOf;
}

bool PuzzleSession::hasFailed() const {
    const bool isWinGone = model().hint() && model().hint()->turn.empty();
    if (!m_match.awaitsPerson()) {
        return !isSolved();
    }
    // Ending the turn may be what wins, by an effect.
    const State& state = m_match.state();
    return isWinGone ||
           (legalActions(state).size() == 1 && outcome(after(state, {Action::end()})) != Outcome::PlayerWon);
}

void PuzzleSession::follow() {
    const bool isDecided = !m_isMaking && (isSolved() || hasFailed());
    if (isDecided && !std::exchange(m_isCounted, true)) {
        model().profile().addAttempt(attemptKind(m_difficulty),
                                     {QString::number(m_number), isSolved(), m_match.header().assisted});
    }
    if (!model().playback().isCatchingUp() && !std::exchange(m_wasDecided, isDecided) && isDecided) {
        emit model().sounded(isSolved() ? Sound::Right : Sound::Wrong);
    }
}

Prompt PuzzleSession::taskPrompt(const QString& detail) const {
    Offer back = backToGame();
    back.isQuiet = true;
    return {tr("Win this turn"), detail, Prompt::Sign::Puzzle, Prompt::Tone::Playing, {back}};
}

Prompt PuzzleSession::prompt() const {
    if (m_isMaking) {
        return taskPrompt(tr("Looking for a puzzle…")).silent();
    }
    if (hasFailed() && model().playback().shownStep() == model().playback().presentStep()) {
        return {tr("No win this way"),
                tr("There is one from the start."),
                Prompt::Sign::Wrong,
                Prompt::Tone::Lost,
                {offer("actionTryAgain", tr("Try Again"), &PuzzleSession::retry),
                 offer("actionSolution", tr("Solution"), &PuzzleSession::showSolution), backToGame()}};
    }
    return TableActivity::prompt();
}

Offer PuzzleSession::change(const QString& name, const QString& text, int steps) const {
    const Difficulty next = at(kDifficulties, static_cast<int>(m_difficulty) + steps);
    return {name, text, [&table = model(), next] { table.beginWay(kKind, stateFor(next)); }};
}

Prompt PuzzleSession::onTurn() const {
    Prompt turn = taskPrompt(tr("Puzzle %1 (%2). Find the right targets, in the right order.")
                                 .arg(QString::number(m_number), title(m_difficulty)));
    if (m_match.cursor() > 0) {
        return turn.silent();
    }
    if (m_difficulty != kDifficulties.front()) {
        turn.offers.push_back(change("actionEasier", tr("Easier"), -1));
    }
    if (m_difficulty != kDifficulties.back()) {
        turn.offers.push_back(change("actionHarder", tr("Harder"), 1));
    }
    return turn;
}

Prompt PuzzleSession::atEnd() const {
    const Streak streak = model().profile().streak(attemptKind(m_difficulty));
    return {tr("Solved!"),
            tr("In a row at the first try and without help: %1. Your best: %2.").arg(streak.current).arg(streak.best),
            Prompt::Sign::Right,
            Prompt::Tone::Won,
            {offer("actionNextPuzzle", tr("Next Puzzle"), &PuzzleSession::makeNext), backToGame()}};
}

} // namespace parlour::mlstone
