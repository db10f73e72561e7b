#include "models/connect4/narrator.h"

#include "language/common/literals.h"
#include "models/connect4/board_words.h"
#include "models/connect4/coach/commentary.h"
#include "models/connect4/model.h"
#include "models/connect4/wording.h"

namespace parlour::connect4 {

void Narrator::tellMove(const Line& line) {
    if (const std::optional<Cell> cell = lastCellOf(line)) {
        emit m_model.announced(BoardWords::move(opponent(line.end().toMove()), *cell));
        emit m_model.sounded(Sound::Drop);
    }
}

void Narrator::follow() {
    followAsides();
    followReview();
    followVerdict();
    // An exercise that is resumed judges its last move again.
    m_hushed = m_hushed && !m_model.showsGame() && m_model.isSearching();
}

void Narrator::followAsides() {
    const QStringList before = std::exchange(m_asides, asides());
    for (const QString& aside : std::as_const(m_asides)) {
        if (!m_hushed && !before.contains(aside)) {
            emit m_model.announced(aside);
        }
    }
}

void Narrator::followReview() {
    const Reviewer& reviewer = m_model.reviewer();
    // It is ready once, and not again after each further move or side line.
    const bool isReady = reviewer.isComplete() || m_reviewStage == ReviewStage::Ready;
    const ReviewStage whileOn = isReady ? ReviewStage::Ready : ReviewStage::Begun;
    const ReviewStage stage = reviewer.isOn() ? whileOn : ReviewStage::Off;
    if (std::exchange(m_reviewStage, stage) != stage && !m_hushed && !review().isEmpty()) {
        emit m_model.announced(review());
    }
}

void Narrator::followVerdict() {
    const Prompt prompt = m_model.showsGame() ? Prompt() : m_model.activity().prompt();
    const QString verdict = prompt.tone != Prompt::Tone::Playing ? prompt.headline + prompt.detail : QString();
    if (std::exchange(m_verdict, verdict) != verdict && !verdict.isEmpty() && !m_hushed) {
        emit m_model.sounded(prompt.tone == Prompt::Tone::Lost ? Sound::Wrong : Sound::Right);
    }
}

QStringList Narrator::asides() const {
    const PlanAdviser& adviser = m_model.coaching().planAdviser();
    QStringList all{m_model.activity().aside(), analysis()};
    if (m_model.showsPlan() && adviser.plan() != nullptr) {
        all << adviser.summary(adviser.plan()->start);
    }
    all.removeAll({});
    return all;
}

QString Narrator::analysis() const {
    const Analysis* live = m_model.analyst().liveAnalysis();
    if (live == nullptr || !live->finished) {
        return {};
    }
    const RatedMove best = live->best();
    const Player mover = live->position.toMove();
    //: %1 is Red or Yellow, and %3 a worth such as "Win in 5" or "Tie".
    return tr("The best column for %1 is %2: %3.")
        .arg(Wording::colour(mover))
        .arg(best.column + 1)
        .arg(Wording::worth(best.worth, mover));
}

QString Narrator::review() const {
    const Reviewer& reviewer = m_model.reviewer();
    if (!m_model.showsGame() || !reviewer.isOn()) {
        return {};
    }
    if (!reviewer.isComplete()) {
        return tr("The game is being reviewed.");
    }
    QStringList parts{tr("The review is ready.")};
    if (const QString accuracy = Commentary::accuracy(reviewer.review(), reviewer.line().start.toMove());
        !accuracy.isEmpty()) {
        parts << accuracy + u'.';
    }
    if (const std::optional<int> deciding = decidingMove(reviewer.review())) {
        parts << tr("Move %1 decided the game.").arg(*deciding + 1);
    }
    return Wording::sentences(parts);
}

QString Narrator::state() const {
    const Line line = m_model.shownLine();
    const Position position = line.end();
    // The marks follow the banner, which may speak of them.
    QStringList parts{BoardWords::marks(m_model.marks())};
    if (m_model.showsGame()) {
        for (const Player player : {Player::One, Player::Two}) {
            parts << u"%1: %2."_s.arg(Wording::colour(player), m_model.seatName(seatOf(player)));
        }
    }
    parts << tr("The board has %1 columns and %2 rows.").arg(position.width()).arg(position.height())
          << BoardWords::lastMove(line) << BoardWords::discs(position) << asides() << review();
    return Wording::sentences(parts);
}

} // namespace parlour::connect4
