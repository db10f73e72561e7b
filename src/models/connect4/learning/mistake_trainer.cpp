#include "models/connect4/learning/mistake_trainer.h"

#include "formats/connect4/board_file.h"
#include "models/connect4/wording.h"

namespace parlour::connect4 {

std::unique_ptr<Activity> MistakeTrainer::make(Model& model, const QJsonObject& /*state*/) {
    return std::make_unique<MistakeTrainer>(model);
}

void MistakeTrainer::choose() {
    startOver();
    const MistakeBook book(profile());
    m_entry = {};
    for (const MistakeBook::Entry& entry : book.entries()) {
        const ReadResult<SavedGame> saved = readBoard(entry.board);
        if (!saved || saved->value.line.end().isOver() || !saved->value.line.end().canPlay(entry.played)) {
            continue;
        }
        m_entry = entry;
        if (book.isDue(entry)) {
            pose({saved->value.line.end()},
                 {entry.winIn > 0 ? Demand::Kind::WinInTime : Demand::Kind::NoError, entry.winIn});
            return;
        }
        break;
    }
    m_unread = book.nextUnread();
}

void MistakeTrainer::next() {
    choose();
    emit changed();
}

bool MistakeTrainer::prepare() {
    if (!m_unread) {
        return false;
    }
    search(
        m_unread->line.end(), 0,
        [game = *m_unread](Workbench& bench) { return reviewSide(game.line, game.side, bench.solver, bench.stop); },
        [this](const GameReview& review) {
            MistakeBook(profile()).enter(*m_unread, review);
            choose();
        });
    return true;
}

void MistakeTrainer::record(bool right) {
    m_daysOff = MistakeBook(profile()).addAttempt(m_entry.board, right, wasHelped());
}

Prompt MistakeTrainer::whilePreparing() const {
    if (m_unread) {
        return {tr("Looking through your games…"), {}, Prompt::Sign::Puzzle};
    }
    if (!m_entry.board.isEmpty()) {
        return {
            tr("Nothing more for today"),
            tr("The next one comes back on %1.").arg(QLocale().toString(QDate::fromJulianDay(m_entry.schedule.dueDay))),
            Prompt::Sign::Right, Prompt::Tone::Won};
    }
    return {tr("No mistakes to practise yet"),
            tr("What goes wrong in your games, puzzles and lessons comes back here."), Prompt::Sign::Puzzle};
}

Prompt MistakeTrainer::question() const {
    const QString colour = Wording::colour(person());
    const QStringList origins{tr("In your game you played %1 here."), tr("In a puzzle you played %1 here."),
                              tr("In a lesson you played %1 here."), tr("Learning the opening, you played %1 here.")};
    return {m_entry.winIn > 0 ? tr("%1 to play and win in %2").arg(colour).arg(m_entry.winIn - movesMade())
                              : tr("Find a better move for %1").arg(colour),
            movesMade() > 0 ? tr("Right. Keep going.")
                            : origins[static_cast<int>(m_entry.source)].arg(Wording::columns({m_entry.played})),
            discSign(person())};
}

Prompt MistakeTrainer::praise() const {
    const QString soon = m_daysOff == 1 ? tr("It comes back tomorrow.") : tr("It comes back once more today.");
    const QStringList headlines{line().end().isOver() ? tr("That wins") : tr("That keeps the win"),
                                tr("That holds the tie"), tr("That holds out longer"), tr("That is better")};
    return {headlines[static_cast<int>(lastWorth().kind)],
            m_daysOff > 1 ? tr("It comes back in %1 days.").arg(m_daysOff) : soon, Prompt::Sign::Right,
            Prompt::Tone::Won, onward()};
}

std::vector<Offer> MistakeTrainer::onward() const {
    return {offer("actionNextPuzzle", tr("Next Puzzle"), &MistakeTrainer::next)};
}

} // namespace parlour::connect4
