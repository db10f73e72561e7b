#include "models/connect4/model.h"

#include "formats/connect4/board_file.h"
#include "formats/connect4/move_string.h"
#include "library/profile.h"
#include "models/connect4/board_words.h"
#include "models/connect4/coach/plan_practice.h"
#include "models/connect4/coach/retry.h"
#include "models/connect4/coach/study.h"
#include "models/connect4/import/pasted_games.h"
#include "models/connect4/set_up.h"
#include "models/connect4/settings.h"
#include "models/connect4/wording.h"

#include <algorithm>

namespace parlour::connect4 {

Model::Model(Library& library, quint64 seed)
    : GameModel(library), m_searcher(seed), m_game(Record(Position(), {Participant::person(), computerAt(Level::Easy)}),
                                                   std::bind_front(&Model::makeSeat, this)) {
    connect(&m_game, &MatchBase::replaced, this, &Model::forgetGame);
    attach(m_game, m_playing);
    connect(this, &Model::activitySwitched, this, &Model::switchActivity);
    connect(&m_game, &MatchBase::moved, this, &Model::noteMove);
    connect(this, &Model::changed, this, [this] { m_narrator.follow(); });
    connect(&m_game, &MatchBase::seatFailed, this,
            [this](int /*seat*/, const QString& cause) { emit notice(Program::gistOf(cause)); });
    connect(&m_coaching, &Coaching::changed, this, &Model::refresh);
    connect(&m_computer, &Computer::asked, this, &Model::refresh);
    connect(&m_playing, &Playing::refused, this, &Model::refuse);
    connect(&Preferences::instance(), &Preferences::changed, this, &Model::refresh);
    connect(&m_searcher, &Searcher::outOfMemory, this, [this] { emit notice(Wording::outOfMemory()); });
    addWay({SetUp::kKind, &SetUp::resume});
    addWay({Retry::kKind, std::bind_front(&Retry::resume, std::ref(m_searcher))});
    addWay({PlanPractice::kKind,
            std::bind_front(&PlanPractice::resume, std::ref(m_searcher), std::cref(m_coaching.planAdviser()))});
    m_game.identify();
}

std::unique_ptr<Seat<Rules>> Model::makeSeat(const Participant& participant) {
    if (const std::optional<Level> level = levelOf(participant)) {
        return m_computer.seatAt(*level);
    }
    return programs().seatFor(participant);
}

ProgramShelf Model::programs() const {
    return ProgramShelf(profile().library());
}

void Model::switchActivity() {
    m_searcher.cancel();
    analyst().follow({});
    m_refusal.reset();
    m_visitorsLine = shownLine();
    connect(&activity(), &BoardActivity::answerWanted, &analyst(), &Analyst::requestAnswer, Qt::UniqueConnection);
}

void Model::forgetGame() {
    m_searcher.cancel();
    m_refusal.reset();
    m_coaching.putAway();
    m_cameWithoutPlayers = false;
    m_narrator.hush();
}

void Model::noteMove(NodeId node) {
    if (!showsGame()) {
        return;
    }
    emit discDropped();
    m_narrator.tellMove(lineTo(m_game.record(), node));
    // The window tells the game's end, but not that of a side line played after it.
    if (m_game.isOver() && m_game.header().winner) {
        emit announced(m_playing.ofEnd().words());
    }
}

void Model::noteVisitorsMove() {
    const Line before = std::exchange(m_visitorsLine, shownLine());
    if (before.start == m_visitorsLine.start && before.moves.size() + 1 == m_visitorsLine.moves.size() &&
        std::equal(before.moves.begin(), before.moves.end(), m_visitorsLine.moves.begin())) {
        emit discDropped();
        m_narrator.tellMove(m_visitorsLine);
    }
}

void Model::refresh() {
    if (!showsGame()) {
        noteVisitorsMove();
    }
    // Both of these calls to the match lead back here if they change anything.
    m_game.setPaused(!showsGame());
    if (m_refusal && m_refusal->position != position()) {
        m_refusal.reset();
    }
    if (showsGame() && !m_game.allowsHelp()) {
        m_coaching.putAway();
    }
    analyst().follow(subjectOfAnalysis());
    analyst().leaveHintToPlan(showsGame() && m_coaching.planAdviser().stepAfter(shownLine()));
    reviewer().follow(wholeLine());
    if (showsGame() && m_coaching.helps()) {
        m_game.markAssisted();
    }
    m_moveList.follow(m_game.record(), reviewer());
    if (!(activity().work() || m_coaching.work())) {
        m_searcher.cancel();
    }
    emit changed();
}

std::optional<Analyst::Subject> Model::subjectOfAnalysis() const {
    if (!canHint() || position().isOver()) {
        return std::nullopt;
    }
    return showsGame() ? Analyst::Subject{position(), Preferences::get(kSearchDepth)}
                       : Analyst::Subject{position(), kExact, showsAnalysis()};
}

bool Model::showsAnalysis() const {
    return showsGame() ? analyst().isLive() : uppermost<Study>() != nullptr;
}

bool Model::canAnalyse() const {
    return showsGame() ? m_game.allowsHelp() : showsAnalysis() || activity().lineToStudy();
}

void Model::setShowsAnalysis(bool shown) {
    if (showsGame()) {
        analyst().setLive(shown);
    } else if (auto* study = uppermost<Study>(); study != nullptr && !shown) {
        study->returnToExercise();
    } else if (const std::optional<Line> line = activity().lineToStudy(); line && shown) {
        begin(std::make_unique<Study>(*this, activity(), *line));
    }
}

Prompt Model::standingPrompt() const {
    Prompt prompt = anyActivity().prompt();
    m_coaching.advise(prompt, shownLine(), showsGame());
    return prompt;
}

Prompt Model::prompt() const {
    Prompt prompt = standingPrompt();
    if (!prompt.spoken) {
        // The banner's own words may point at marks on the board.
        prompt.spoken = Wording::sentences({prompt.words(), BoardWords::marks(marks())});
    }
    if (m_refusal) {
        prompt.detail = m_refusal->reason;
    }
    return prompt;
}

Marks Model::marks() const {
    Marks marks = activity().marks();
    m_coaching.mark(marks, shownLine(), showsGame());
    for (const auto& marker : m_markers) {
        marker(marks);
    }
    return marks;
}

void Model::play(int column) {
    if (!awaitsMove() && activity().playInstead(column)) {
        return;
    }
    if (awaitsMove() && position().canPlay(column)) {
        activity().play(column);
    } else if (const Result<Position, MoveError> next = tryMove(position(), column); !next) {
        refuse(describe(next.error(), column + 1));
    } else {
        refuse(showsGame() && m_game.isOver() ? describe(MoveError::GameOver, column + 1) : tr("It is not your move."));
    }
}

void Model::refuse(const QString& reason) {
    m_refusal = {position(), reason};
    emit announced(reason);
    emit sounded(Sound::Refused);
    emit changed();
}

void Model::dismiss() {
    if (analyst().isHintRequested() || !analyst().shownLine().empty()) {
        analyst().dismiss();
    } else if (showsGame()) {
        m_coaching.planAdviser().planFor({});
    } else {
        activity().goBack();
    }
}

void Model::startGame(const Position& start, const Seats& seats) {
    Record record(start, seats);
    record.header.assisted = start.discCount() > 0;
    m_game.start(std::move(record));
}

void Model::startChosenGame(const LastChoices& choices) {
    choices.remember(profile());
    startGame(choices.start, choices.seats);
}

void Model::playAgain() {
    const Position start = m_game.record().start();
    const bool isNobodys = m_cameWithoutPlayers && m_game.header().seats == Seats{};
    startGame(start.isOver() ? Position(start.size()) : start,
              isNobodys ? LastChoices::recall(profile()).seats : m_game.header().nextSeats());
}

void Model::playNextLevel() {
    if (const std::optional<Level> level = LastChoices::nextLevel(profile(), m_game.header())) {
        LastChoices choices{m_game.record().start(), m_game.header().seats};
        choices.seats[otherSeat(*m_game.header().solePerson())] = computerAt(*level);
        startChosenGame(choices);
    }
}

void Model::startFromHere() {
    if (const Position start = position(); !start.isOver()) {
        startGame(start, LastChoices::recall(profile()).seatsFor(profile(), start));
    }
}

void Model::startExample(const QString& board, const QString& note) {
    Record record = Rules::read(board)->value;
    record.tree.setNote(record.current, note.toStdString());
    record.header.assisted = record.state().discCount() > 0;
    // The date makes it another game than the last time, so that it starts afresh.
    record.header.started = QDateTime::fromSecsSinceEpoch(profile().now().toSecsSinceEpoch()).toUTC();
    m_game.start(std::move(record));
}

void Model::claimSide(Player side) {
    Record record = m_game.record();
    record.header.seats = PastedGames::seats(profile(), side);
    m_cameWithoutPlayers = false;
    m_game.revise(std::move(record));
}

void Model::goTo(NodeId node) {
    m_game.goTo(node);
    returnToGame();
}

void Model::jumpTo(int count) {
    const std::vector<NodeId> line = m_game.line();
    goTo(line[std::clamp(count, 0, static_cast<int>(line.size()) - 1)]);
}

void Model::playFromHere() {
    const Line tried = shownLine();
    if (showsGame()) {
        m_game.goOn();
    } else if (!tried.moves.empty() && m_game.cursor() > 0) {
        step(-1);
        if (m_game.state() == tried.start) {
            m_playing.playOn(tried.moves.front());
        }
    }
}

void Model::retry() {
    if (showsGame() && m_playing.errorShown()) {
        begin(std::make_unique<Retry>(m_searcher, Line{m_game.tree().state(m_game.shape().parent(m_game.current()))}));
    }
}

void Model::showBetterLine() {
    if (const std::optional<MoveReview> error = m_playing.errorShown(); error && showsGame()) {
        m_lines.addInstead(error->betterLine.empty() ? std::vector{error->best.column} : error->betterLine);
    }
}

bool Model::showsPlan() const {
    const PlanAdviser& adviser = m_coaching.planAdviser();
    if (!showsGame()) {
        return activity().kind() == PlanPractice::kKind;
    }
    const std::optional<Line> part = adviser.partOf(shownLine());
    return part && (part->moves.empty() || (adviser.plan() != nullptr && !adviser.departureIn(*part)));
}

void Model::practisePlan() {
    if (const Plan* plan = m_coaching.planAdviser().plan()) {
        begin(std::make_unique<PlanPractice>(m_searcher, m_coaching.planAdviser(), Line{plan->start}));
    }
}

QString Model::levelName(const QString& level) const {
    const std::optional<Level> known = levelNamed(level);
    return known ? Wording::level(*known) : level;
}

void Model::undo() {
    if (!canUndo()) {
        return;
    }
    m_narrator.hush();
    undoesEdit() ? m_lines.takeBack() : activity().undo();
}

void Model::redo() {
    if (canRedo()) {
        m_narrator.hush();
        activity().redo();
    }
}

void Model::requestHint() {
    m_refusal.reset();
    if (canHint() && !activity().takeHint()) {
        analyst().requestHint();
    }
}

LoadResult Model::load(const QString& text, const QString& path) {
    // A pasted move string is most likely one that was copied from the board in view.
    const ReadResult<SavedGame> read = m_imports.read(text, path.isEmpty() ? position().size() : Size{});
    if (!read) {
        return read.error();
    }
    Parsed<Record> game = recordOf(read->value);
    GameHeader& header = game.value.header;
    if (!read->value.namesPlayers()) {
        header.seats = LastChoices::recall(profile()).seatsFor(profile(), game.value.state());
    }
    // Only a file with an id says whether its moves had help.
    const bool hasDiscs = game.value.start().discCount() > 0 || game.value.moveCount() > 0;
    header.assisted = header.assisted || (header.id.isEmpty() && hasDiscs);
    m_game.start(std::move(game.value));
    m_cameWithoutPlayers = !read->value.namesPlayers();
    return Loaded{{}, read->notices + game.notices, read->imported || game.imported};
}

void Model::restoreResumeExtras(const QJsonObject& extras) {
    // The caller emits changed().
    const QSignalBlocker quiet(this);
    m_narrator.hush();
    m_coaching.restore(extras);
}

} // namespace parlour::connect4
