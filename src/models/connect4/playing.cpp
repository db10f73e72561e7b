#include "models/connect4/playing.h"

#include "engine/connect4/coach/exact_reach.h"
#include "library/profile.h"
#include "models/connect4/coach/commentary.h"
#include "models/connect4/learning/progress.h"
#include "models/connect4/message_play.h"
#include "models/connect4/wording.h"

namespace parlour::connect4 {

Playing::Playing(Game& game, Computer& computer, const Reviewer& reviewer, const Profile& profile)
    : m_game(game), m_computer(computer), m_reviewer(reviewer), m_profile(profile) {
    connect(&game, &MatchBase::replaced, this, [this] { m_takenBackTo.reset(); });
}

void Playing::play(int column) {
    // Other moves from an earlier point are only tried: in a review, or on a board with no computer to answer.
    const bool wasTakenBack = std::exchange(m_takenBackTo, std::nullopt) == m_game.current();
    if (wasTakenBack || (you() && !m_reviewer.isOn())) {
        playOn(column);
    } else {
        addMove(column);
    }
}

void Playing::playOn(int column) {
    if (addMove(column) && !m_game.header().winner && !m_game.shape().isOnMainLine(m_game.current())) {
        m_game.promote(m_game.current());
    }
}

bool Playing::addMove(int column) {
    const MatchBase::Refusal refusal = m_game.playCode(m_game.seatToMove(), Rules::code(column));
    if (refusal) {
        emit refused(*refusal);
    }
    return !refusal;
}

void Playing::undo() {
    m_game.undo();
    m_takenBackTo = m_game.current();
}

std::optional<MoveReview> Playing::errorShown() const {
    const std::optional<MoveReview> review = m_reviewer.verdictOn(m_game.cursor() - 1);
    return review && review->isError() ? review : std::nullopt;
}

std::optional<Departure> Playing::departure() const {
    if (!m_reviewer.isOn() || m_game.record().start() != Position()) {
        return std::nullopt;
    }
    Library& library = m_profile.library();
    const std::optional<Person> red = library.people().find(m_game.header().seats[0]);
    if (!red) {
        return std::nullopt;
    }
    const auto begun = library.attempts().kinds(kCourseAttempts, red->id);
    return begun && !begun->isEmpty() ? builtInRepertoire().departure(wholeLine().moves) : std::nullopt;
}

QString Playing::departureSentence() const {
    const std::optional<Departure> left = departure();
    if (!left || left->ply + 1 != m_game.cursor()) {
        return {};
    }
    // The column stays unsaid beside Try Again.
    return errorShown() ? tr("It left the course Beat Perfect.")
                        : tr("It left the course Beat Perfect, which has %1.").arg(Wording::columns(left->columns));
}

Marks Playing::marks() const {
    Marks marks;
    if (const std::optional<MoveReview> error = errorShown()) {
        marks.showLine(m_game.state(), Commentary::shownReply(*error));
    }
    return marks;
}

Prompt Playing::prompt() const {
    const bool isError = errorShown().has_value();
    const bool looksBack = m_game.canRedo() && !m_game.awaitsSeat();
    // The end is told when it happens, not whenever it is looked at.
    Prompt prompt = (m_game.isOver() ? ofEnd() : ofTurn()).silent();
    const QString note = Wording::excerpt(QString::fromStdString(m_game.shape().note(m_game.current())));
    const QString left = departureSentence();
    if (isError || ((looksBack || !left.isEmpty()) && m_reviewer.verdictOn(m_game.cursor() - 1))) {
        prompt = Commentary::ofReviewedMove(m_reviewer.review(), m_game.cursor(), opponent(m_game.state().toMove()));
        prompt.detail = Wording::sentences({left, prompt.detail, note.isEmpty() ? note : tr("Note: %1").arg(note)});
    } else if (!note.isEmpty()) {
        prompt.detail = note;
        prompt.spoken = note;
    }
    if (isError) {
        prompt.offers = {{"actionRetry"}, {"actionBetterLine"}};
    } else if (!m_game.isOver() && !m_game.awaitsSeat() && !m_game.header().seats[m_game.seatToMove()].isHuman()) {
        prompt.offers.push_back({"actionPlayFromHere"});
    }
    if (m_reviewer.isOn() && !m_game.shape().isOnMainLine(m_game.current())) {
        addSideLine(prompt);
    }
    return prompt;
}

void Playing::addSideLine(Prompt& prompt) const {
    const TreeShape& shape = m_game.shape();
    NodeId fork = m_game.current();
    while (!shape.isOnMainLine(fork)) {
        fork = shape.parent(fork);
    }
    const NodeId played = shape.children(fork).front();
    const auto& tree = m_game.record().tree;
    const QString side = shape.parent(m_game.current()) == fork ? tr("A side line: %1 plays column %2, not column %3.")
                                                                      .arg(Wording::colour(tree.state(fork).toMove()))
                                                                      .arg(tree.move(m_game.current()) + 1)
                                                                      .arg(tree.move(played) + 1)
                                                                : tr("A side line, not the game as played.");
    prompt.detail = Wording::sentences({side, prompt.detail});
    prompt.offers.push_back({"actionMainLine", tr("Back to Game"), [this, played] { m_game.goTo(played); }});
}

QString Playing::nameOf(int seat) const {
    const Participant& who = m_game.header().seats[seat];
    return who.isComputer() || who.name.isEmpty() ? Wording::colour(playerIn(seat)) : who.name;
}

Prompt Playing::ofEnd() const {
    Prompt prompt{
        tr("It is a tie"), tr("The board is full."), Prompt::Sign::Tie, Prompt::Tone::Tied, {{"actionPlayAgain"}}};
    if (m_game.header().has(Participant::Kind::Remote)) {
        prompt.offers = {{MessagePlay::isSuch(m_game.header()) ? "actionCopyMyMove" : "actionNew"}};
    }
    if (m_game.cursor() > 0 && !m_reviewer.isOn()) {
        prompt.offers.push_back({"actionReview"});
    }
    if (m_game.winner() == Winner::Nobody) {
        prompt.detail = Wording::sentences({prompt.detail, exactnessSentence()});
        return prompt;
    }
    const int winner = m_game.winner() == Winner::First ? 0 : 1;
    prompt.headline = tr("%1 wins").arg(nameOf(winner));
    prompt.detail = m_game.isGivenUp() ? tr("%1 gave up.").arg(nameOf(otherSeat(winner))) : tr("Four in a line.");
    prompt.sign = discSign(playerIn(winner));
    prompt.tone = Prompt::Tone::Won;
    if (you() == winner) {
        prompt.headline = tr("You win!");
        prompt.sign = Prompt::Sign::Trophy;
        if (const std::optional<Level> next = LastChoices::nextLevel(m_profile, m_game.header())) {
            prompt.detail = tr("You have been winning at this level. Ready for %1?").arg(Wording::level(*next));
            prompt.offers.push_back({"actionNextLevel"});
        }
    } else if (you()) {
        prompt.headline = m_game.header().seats[winner].isComputer() ? tr("The computer wins") : prompt.headline;
        prompt.detail = m_game.isGivenUp() ? tr("You gave up.") : prompt.detail;
        prompt.tone = Prompt::Tone::Lost;
        if (m_game.header().seats[winner].isComputer() && Progress(m_profile).finishedLessons().isEmpty()) {
            prompt.offers.push_back({"actionFirstLesson"});
        }
    }
    prompt.detail = Wording::sentences({prompt.detail, exactnessSentence()});
    return prompt;
}

QString Playing::exactnessSentence() const {
    const int other = otherSeat(you().value_or(0));
    if (!you() || levelOf(m_game.header().seats[other]) != Level::Perfect || isAlwaysSolved(m_game.state().size())) {
        return {};
    }
    const std::optional<Computer::Exactness> exactness = m_computer.exactnessOn(line(), playerIn(other));
    if (!exactness) {
        return {};
    }
    if (!exactness->sinceMove) {
        return tr("Perfect had to estimate its last move.");
    }
    return (m_game.isOver() ? tr("Perfect was exact from move %1 on.") : tr("Perfect has been exact since move %1."))
        .arg(*exactness->sinceMove);
}

Prompt Playing::ofTurn() const {
    const int seat = m_game.seatToMove();
    const Participant& who = m_game.header().seats[seat];
    Prompt prompt{tr("%1 to move").arg(nameOf(seat)), {}, discSign(playerIn(seat))};
    if (who.isPerson()) {
        prompt.headline = you() ? tr("Your move") : prompt.headline;
        prompt.detail = m_game.canRedo() ? tr("Redo goes on with the game; a new move starts another line.")
                                         : tr("Click a column, or press 1 to %1.").arg(m_game.state().width());
        prompt.detail = Wording::sentences({exactnessSentence(), prompt.detail});
    } else if (MessagePlay::isSuch(m_game.header()) && !m_game.canRedo()) {
        prompt.detail = tr("Send your move to your friend, and paste the reply here.");
        prompt.offers = {{"actionCopyMyMove"}, {"actionPaste"}};
    } else if (m_game.awaitsSeat() && you() && who.isComputer()) {
        prompt.headline = tr("The computer’s move");
    } else if (m_game.canRedo() && !m_game.awaitsSeat()) {
        prompt.detail = tr("The game waits while you look back.");
    }
    return prompt;
}

} // namespace parlour::connect4
