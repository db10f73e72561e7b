#include "models/connect4/coach/retry.h"

#include "formats/connect4/board_file.h"
#include "models/connect4/coach/commentary.h"
#include "models/connect4/wording.h"

namespace parlour::connect4 {

std::unique_ptr<Activity> Retry::resume(Searcher& searcher, const QJsonObject& state) {
    const ReadResult<SavedGame> saved = readBoard(state["board"].toString());
    if (!saved || saved->value.line.start.isOver() || saved->value.line.moves.size() > 1) {
        return nullptr;
    }
    return std::make_unique<Retry>(searcher, saved->value.line);
}

QJsonObject Retry::state() const {
    return {{"board", writeGame({m_line})}};
}

void Retry::play(int column) {
    m_line.moves = {column};
    emit changed();
}

void Retry::undo() {
    m_line.moves.clear();
    m_judgement.reset();
    emit changed();
}

void Retry::showAnswer() {
    undo();
    emit answerWanted();
}

bool Retry::work() {
    if (awaitsMove() || m_judgement) {
        return false;
    }
    m_searcher.run(
        {Task::Kind::Activity, m_line.end()},
        [line = m_line](Workbench& bench) {
            return reviewMove(line.start, line.moves.front(), bench.solver, bench.stop);
        },
        [this](const Result<MoveReview, SolveError>& review) {
            if (review) {
                m_judgement = *review;
                emit changed();
            } else {
                emit m_searcher.outOfMemory();
                emit left();
            }
        });
    return true;
}

Marks Retry::marks() const {
    Marks marks;
    if (m_judgement) {
        marks.showLine(m_line.end(), m_judgement->refutation);
    }
    return marks;
}

Prompt Retry::prompt() const {
    const Player mover = m_line.start.toMove();
    if (!m_judgement) {
        const Prompt prompt{tr("Find a better move for %1").arg(Wording::colour(mover)),
                            awaitsMove() ? tr("The game stays as it was.") : tr("Still searching…"),
                            discSign(mover),
                            Prompt::Tone::Playing,
                            {backToGame()}};
        return awaitsMove() ? prompt : prompt.silent();
    }
    const QString detail = Commentary::comparison(*m_judgement, mover);
    if (m_judgement->isError()) {
        return {tr("Not that one"),
                detail,
                Prompt::Sign::Wrong,
                Prompt::Tone::Lost,
                {offer("actionTryAgain", tr("Try Again"), &Retry::undo),
                 offer("actionShowAnswer", tr("Show Answer"), &Retry::showAnswer), backToGame()}};
    }
    return {m_judgement->verdict == Verdict::Best ? tr("That is the best move") : tr("That is a good move"),
            detail,
            Prompt::Sign::Right,
            Prompt::Tone::Won,
            {backToGame(), {"actionPlayFromHere"}}};
}

} // namespace parlour::connect4
