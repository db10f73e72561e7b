#include "models/connect4/model.h"

#include "engine/connect4/coach/computer_player.h"
#include "formats/connect4/annotations.h"
#include "formats/connect4/board_file.h"
#include "models/connect4/settings.h"
#include "models/connect4/wording.h"

namespace parlour::connect4 {

Model::Model(quint64 seed) : m_searcher(seed), m_game(Line{}, Players{{}, Level::Easy}) {
    connect(&m_analyst, &Analyst::changed, this, &Model::refresh);
    connect(&m_reviewer, &Reviewer::changed, this, &Model::refresh);
    connect(&m_trainer, &Trainer::changed, this, &Model::refresh);
    connect(&Preferences::instance(), &Preferences::changed, this, &Model::refresh);
    connect(&m_searcher, &Searcher::outOfMemory, this, [this] {
        emit notice(tr("There is not enough memory for exact answers. Give the solver less in Preferences."));
    });
}

Model::Mode Model::mode() const {
    if (m_setUp) {
        return Mode::SetUp;
    }
    return m_trainer.exercise() ? Mode::Exercise : Mode::Game;
}

Line Model::shownLine() const {
    if (m_setUp) {
        return {m_setUp->current()};
    }
    return m_trainer.exercise() ? m_trainer.exercise()->line : m_game.playedLine();
}

bool Model::awaitsMove() const {
    return mode() == Mode::Game ? m_game.awaitsPerson() : m_trainer.isAsking();
}

void Model::refresh() {
    m_analyst.follow(subjectOfAnalysis());
    m_reviewer.follow(m_game.wholeLine());
    m_moveList.follow(m_reviewer);
    const bool inGame = mode() == Mode::Game;
    if (inGame && (m_analyst.liveAnalysis() != nullptr || m_analyst.hint() || m_reviewer.isOn())) {
        markAssisted();
    }
    if (!((inGame && workOnComputerMove()) || m_trainer.work() || m_analyst.work() || m_reviewer.work())) {
        m_searcher.cancel();
    }
    emit changed();
}

std::optional<Analyst::Subject> Model::subjectOfAnalysis() const {
    if (m_trainer.isAsking()) {
        return Analyst::Subject{position(), kExact, true};
    }
    if (mode() != Mode::Game || m_game.position().isOver() || m_game.awaitsComputer()) {
        return std::nullopt;
    }
    return Analyst::Subject{m_game.position(), Preferences::get(kSearchDepth)};
}

bool Model::workOnComputerMove() {
    if (!m_game.awaitsComputer()) {
        return false;
    }
    const Position position = m_game.position();
    const Level level = *m_game.players().of(position.toMove());
    m_searcher.run(
        {Task::Kind::ComputerMove, position, static_cast<int>(level)},
        [position, level](Workbench& bench) {
            auto column = chooseMove(position, level, bench.solver, bench.random, bench.stop);
            const bool outOfMemory = !column && column.error() == SolveError::OutOfMemory;
            if (outOfMemory) {
                column = chooseMove(position, Level::Expert, bench.solver, bench.random, bench.stop);
            }
            bench.waitBeforeReplying();
            return std::pair(column, outOfMemory);
        },
        [this](const auto& reply) {
            if (reply.second) {
                emit m_searcher.outOfMemory();
            }
            // The reply of a cancelled search is never delivered.
            playInGame(*reply.first);
        });
    return true;
}

void Model::playInGame(int column) {
    if (m_game.canRedo()) {
        markAssisted();
    }
    m_game.play(column);
    const std::optional<Player> person = m_game.solePerson();
    if (person && m_game.position().isOver()) {
        const std::optional<Player> winner = m_game.position().winner();
        const GameResult decided = winner == person ? GameResult::Won : GameResult::Lost;
        reportEnd(seatKey(m_game.players().of(opponent(*person))), winner ? decided : GameResult::Tied);
    }
    refresh();
}

void Model::replaceGame(Game game) {
    m_game = std::move(game);
    m_searcher.cancel();
    m_analyst.follow({});
    const QSignalBlocker quiet(m_reviewer);
    m_reviewer.setOn(false);
    returnToGame();
}

void Model::startGame(const Position& start, const Players& players) {
    beginNewGame();
    if (start.discCount() > 0) {
        markAssisted();
    }
    replaceGame(Game(Line{start}, players));
}

void Model::changePlayers(const Players& players) {
    if (m_game.cursor() > 1 && players != m_game.players()) {
        markAssisted();
    }
    m_game.setPlayers(players);
    refresh();
}

void Model::play(int column) {
    if (!awaitsMove() || !position().canPlay(column)) {
        return;
    }
    if (mode() == Mode::Game) {
        playInGame(column);
    } else {
        m_trainer.play(column);
    }
}

void Model::jumpTo(int count) {
    m_game.jumpTo(count);
    returnToGame();
}

void Model::playFromHere() {
    const std::optional<Exercise> exercise = m_trainer.exercise();
    if (exercise && exercise->judgement && m_game.cursor() > 0) {
        const QSignalBlocker quiet(m_trainer);
        m_trainer.leave();
        m_game.jumpTo(m_game.cursor() - 1);
        if (m_game.position() == exercise->line.start) {
            playInGame(exercise->judgement->played.column);
        }
    } else {
        m_game.goOnFromHere();
    }
    refresh();
}

void Model::startPuzzle(int moves) {
    m_setUp.reset();
    m_trainer.startPuzzle(moves);
}

bool Model::canRetry() const {
    const std::optional<MoveReview> review = m_reviewer.verdictOn(m_game.cursor() - 1);
    return mode() == Mode::Game && review && review->verdict == Verdict::Mistake;
}

void Model::retry() {
    if (canRetry()) {
        m_trainer.startRetry(m_game.wholeLine().positions()[m_game.cursor() - 1]);
    }
}

void Model::returnToGame() {
    m_setUp.reset();
    m_trainer.leave();
}

void Model::dismiss() {
    if (m_analyst.isHintRequested() || !m_analyst.shownLine().empty()) {
        m_analyst.dismiss();
    } else {
        returnToGame();
    }
}

void Model::beginSetUp() {
    m_setUp.emplace(position());
    m_trainer.leave();
}

void Model::toggleCell(Cell cell, Player colour) {
    const Position shown = position();
    editSetUp(shown.at(cell) ? shown.withoutDisc(cell) : shown.withDisc(cell.column, colour));
}

void Model::setUpTurn(Player player) {
    editSetUp(position().withTurn(player));
}

void Model::clearSetUp() {
    editSetUp(Position(position().size()));
}

void Model::editSetUp(const Position& position) {
    if (m_setUp && position != m_setUp->current()) {
        m_setUp->push({}, position);
        refresh();
    }
}

void Model::finishSetUp() {
    if (const Position start = position(); m_setUp && !start.isOver()) {
        startGame(start, playersFor(start));
    }
}

Players Model::playersFor(const Position& position) const {
    // Nobody here won or lost a game that was over when it came.
    if (position.isOver()) {
        return {};
    }
    // Whoever opens a position wants to play it; the opponent stays who it was.
    const Seat other = m_game.players().two ? m_game.players().two : m_game.players().one;
    return position.toMove() == Player::One ? Players{{}, other} : Players{other, {}};
}

QString Model::levelName(const QString& level) const {
    const auto* const known = std::ranges::find(kLevels, level, [](Level each) { return seatKey(each); });
    return known == kLevels.end() ? level : Wording::level(*known);
}

QString Model::saveText() const {
    return writeGame(m_game.saved());
}

QString Model::contentText() const {
    return writeGame({m_game.wholeLine(), {}, m_game.players()});
}

bool Model::canUndo() const {
    if (m_setUp) {
        return m_setUp->canUndo();
    }
    return mode() == Mode::Game ? m_game.canUndo() : m_trainer.canTakeBack();
}

bool Model::canRedo() const {
    return m_setUp ? m_setUp->canRedo() : mode() == Mode::Game && m_game.canRedo();
}

bool Model::canHint() const {
    return subjectOfAnalysis().has_value();
}

void Model::undo() {
    if (m_setUp) {
        m_setUp->undo();
    } else if (m_trainer.exercise()) {
        m_trainer.takeBack();
    } else if (m_game.canUndo()) {
        markAssisted();
        m_game.undo();
    }
    refresh();
}

void Model::redo() {
    if (m_setUp) {
        m_setUp->redo();
    } else if (mode() == Mode::Game) {
        m_game.redo();
    }
    refresh();
}

void Model::requestHint() {
    if (canHint()) {
        m_trainer.noteHint();
        m_analyst.requestHint();
    }
}

ReadResult<Opened> Model::loadGame(const QString& text, const QString& path) {
    // A pasted move string is most likely one that was copied from the board in view.
    const ReadResult<SavedGame> read = readBoard(text, path.isEmpty() ? position().size() : Size{});
    if (!read) {
        return read.error();
    }
    const SavedGame& saved = read->value;
    if (!saved.players) {
        markAssisted();
    }
    replaceGame(Game(saved, saved.players.value_or(playersFor(saved.line.end()))));
    return Parsed<Opened>{Opened::Game, read->notices, read->imported};
}

QJsonObject Model::resumeExtras() const {
    return {{"branches", m_game.branches()},
            {"exercise", m_trainer.state()},
            {"setUp", m_setUp ? writeBoard(m_setUp->current()) : QString()},
            {"analysis", m_analyst.isLive()},
            {"review", m_reviewer.isOn()}};
}

void Model::restoreResumeExtras(const QJsonObject& extras) {
    m_game.restoreBranches(extras["branches"].toArray());
    if (const ReadResult<SavedGame> setUp = readBoard(extras["setUp"].toString())) {
        m_setUp.emplace(setUp->value.line.end());
    } else {
        m_trainer.restore(extras["exercise"].toObject());
    }
    m_analyst.setLive(extras["analysis"].toBool());
    m_reviewer.setOn(extras["review"].toBool());
}

} // namespace parlour::connect4
