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
            pose({saved->value.line.end()}, {Demand::Kind::KeepOnce});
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
        [game = *m_unread](Workbench& bench) {
            constexpr int kMostPerGame = 2;
            return lastMistakes(game.line, game.side, kMostPerGame, bench.solver, bench.stop);
        },
        [this](const std::vector<int>& mistakes) {
            MistakeBook(profile()).enter(*m_unread, mistakes);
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
            Prompt::Sign::Right,
            Prompt::Tone::Won,
            {backToGame()}};
    }
    return {tr("No mistakes to practise yet"),
            tr("Finish a game, and the moves that gave its result away come back here."),
            Prompt::Sign::Puzzle,
            Prompt::Tone::Playing,
            {backToGame()}};
}

Prompt MistakeTrainer::question() const {
    return {tr("Find a better move for %1").arg(Wording::colour(person())),
            tr("In your game you played %1 here, and gave the result away.").arg(Wording::columns({m_entry.played})),
            discSign(person())};
}

Prompt MistakeTrainer::praise() const {
    const QString soon = m_daysOff == 1 ? tr("It comes back tomorrow.") : tr("It comes back once more today.");
    return {lastWorth().kind == Worth::Kind::Win ? tr("That keeps the win") : tr("That holds the tie"),
            m_daysOff > 1 ? tr("It comes back in %1 days.").arg(m_daysOff) : soon,
            Prompt::Sign::Right,
            Prompt::Tone::Won,
            {onward()}};
}

Offer MistakeTrainer::onward() const {
    return offer("actionNextPuzzle", tr("Next Puzzle"), &MistakeTrainer::next);
}

} // namespace parlour::connect4
