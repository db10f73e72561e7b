#include "models/connect4/coach/study.h"

#include "models/common/game_model.h"
#include "models/connect4/wording.h"

namespace parlour::connect4 {

void Study::returnToExercise() {
    if (!m_model.beginWay(m_exerciseKind, m_exerciseState)) {
        emit left();
    }
}

void Study::play(int column) {
    m_line.moves.push_back(column);
    emit changed();
}

void Study::undo() {
    m_line.moves.pop_back();
    emit changed();
}

Prompt Study::prompt() const {
    const Position position = m_line.end();
    Prompt prompt{tr("Analysis: %1 to move").arg(Wording::colour(position.toMove())),
                  tr("Try either side’s moves. Undo goes back."),
                  discSign(position.toMove()),
                  Prompt::Tone::Playing,
                  {offer("actionBackToExercise", tr("Done"), &Study::returnToExercise)}};
    if (const std::optional<Player> winner = position.winner(); position.isOver()) {
        prompt.headline = winner ? tr("Analysis: %1 wins").arg(Wording::colour(*winner)) : tr("Analysis: a tie");
        prompt.detail = tr("Undo goes back.");
        prompt.sign = winner ? discSign(*winner) : Prompt::Sign::Tie;
    }
    return prompt;
}

} // namespace parlour::connect4
