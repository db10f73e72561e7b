#include "models/mlstone/model.h"

#include "engine/mlstone/decks.h"
#include "language/mlstone/hero_text.h"
#include "language/mlstone/state_words.h"
#include "language/mlstone/wording.h"
#include "library/profile.h"
#include "models/common/thinking_seat.h"
#include "models/mlstone/activities/guide.h"
#include "models/mlstone/activities/mulligan.h"
#include "models/mlstone/activities/puzzle_session.h"
#include "models/mlstone/activities/review_session.h"
#include "models/mlstone/narrator.h"
#include "models/mlstone/run/run_game.h"
#include "models/mlstone/setup.h"
#include "network/meeting.h"
#include "records/mlstone/game_reader.h"

#include <algorithm>

namespace parlour::mlstone {

Model::Model(Library& library)
    : GameModel(library), m_match(Record({}), [this](const Participant& player) { return seatFor(player); }) {
    attach(m_match, m_plainPlay);
    for (const auto way : {RunGame::way, PuzzleSession::way, Guide::way, ReviewSession::way, Mulligan::way}) {
        addWay(way(*this));
    }
    connect(this, &GameModel::activitySwitched, this, [this] { m_hasOtherTable = true; });
    connect(&m_match, &MatchBase::replaced, this, [this] {
        m_hasOtherTable = true;
        m_owesResultSound = false;
    });
    connect(&m_match, &MatchBase::moved, this, [this](NodeId node) {
        if (m_match.shape().depth(node) == 1 && m_match.header().seats[0].isPerson()) {
            Guide::stopOffering(profile());
        }
    });
    connect(&m_match, &MatchBase::seatFailed, this, [this](int /*seat*/, const QString& cause) { emit notice(cause); });
    connect(&m_playback, &Playback::stepped, this, &Model::followHint);
    connect(&m_playback, &Playback::jumped, this, &Model::dropHint);
    connect(&m_playback, &Playback::dealt, this, [this] {
        dropHint();
        m_uncoveredFor.reset();
    });
    connect(&m_playback, &Playback::changed, this, [this] {
        dropHint();
        settle();
    });
    // After the connections above, so that it never finds a hint that was for another position.
    new Narrator(*this);
    deal(Setup::remembered(profile()).record(DeckShelf(library).playable()));
}

Model::~Model() {
    disconnect();
    deleteActivities();
}

std::unique_ptr<Seat<Duel>> Model::seatFor(const Participant& player) const {
    const auto level = levelOf(player);
    if (!level) {
        return nullptr;
    }
    return std::make_unique<ThinkingSeat<Duel>>(
        [chosen = *level, seed = m_match.record().details.seed](const State& view, const std::stop_token& stop) {
            return planUntilDraw(view, chosen, seed, stop);
        });
}

QString Model::levelName(const QString& level) const {
    const auto known = levelNamed(level.toStdString());
    return known ? Setup::title(*known) : level;
}

LoadResult Model::load(const QString& text, const QString& /*path*/) {
    const Setup setup = Setup::remembered(profile());
    auto read = readGame(text, levelOf(setup.players[1]).value_or(Level::Classic), setup.seed);
    if (!read) {
        return read.error();
    }
    Duel::admit(read->value);
    start(std::move(read->value));
    return Loaded{{}, read->notices, read->imported};
}

void Model::start(Record record) {
    m_match.start(std::move(record));
    if (!m_match.isOver() && !m_match.awaitsPerson()) {
        m_match.goOn();
    }
}

void Model::deal(Record record) {
    start(std::move(record));
    beginWay(Mulligan::kKind);
}

Mulligan* Model::mulligan() const {
    return uppermost<Mulligan>();
}

void Model::changeTable() {
    m_nameElsewhere = m_match.header().has(Participant::Kind::Remote) ? Meeting::usualName(profile()) : QString();
    DuelMatch* next = activity().practice() != nullptr ? activity().practice() : &m_match;
    if (next != m_onTable) {
        if (isPractising()) {
            m_onTable->disconnect(this);
        }
        m_onTable = next;
        m_playback.watch(*next);
        if (isPractising()) {
            connect(next, &MatchBase::changed, this, &Model::refresh);
        }
    }
    m_playback.follow();
    m_playback.lookAt(m_playback.presentStep());
}

bool Model::canReview() const {
    return m_match.record().moveCount() > 0 && m_match.allowsHelp();
}

void Model::undo() {
    if (canUndo()) {
        match().undo();
    }
}

void Model::redo() {
    if (canRedo()) {
        match().redo();
    }
}

void Model::refresh() {
    if (std::exchange(m_hasOtherTable, false)) {
        changeTable();
    } else {
        m_playback.follow();
        settle();
    }
}

void Model::settle() {
    if (auto* run = uppermost<RunGame>(); run != nullptr && !showsGame()) {
        run->follow();
    }
    activity().follow();
    // Two computers would race ahead of the table, and perhaps never stop.
    const bool isAhead =
        !m_match.header().has(Participant::Kind::Person) && m_playback.shownStep() < m_playback.presentStep();
    m_match.setPaused(isAhead || isPractising() || activity().holdsPlay());
    if (!m_playback.isCatchingUp() && std::exchange(m_owesResultSound, false)) {
        soundResult();
    }
    emit changed();
}

Model::Phase Model::phase() const {
    if (m_playback.isCatchingUp()) {
        return Phase::CatchingUp;
    }
    if (m_playback.isLookingBack()) {
        return Phase::LookingBack;
    }
    if (activity().holdsPlay()) {
        return Phase::Held;
    }
    if (match().isOver()) {
        return Phase::Over;
    }
    return match().awaitsPerson() ? Phase::PlayersTurn : Phase::Waiting;
}

QString Model::bossNameIn(const Record& record) {
    // In a duel the computer only borrows a hero, who has no rule.
    const Hero& hero = record.start().hero(Side::Ai);
    const Seats& seats = record.header.seats;
    return !seats[0].isComputer() && seats[1].isComputer() && !hero.rules.empty() ? HeroText::name(hero.name)
                                                                                  : QString();
}

/// Empty for the usual "Player" and "Computer".
QString Model::heroName(Side side) const {
    if (isPractising()) {
        return {};
    }
    const GameHeader& header = match().header();
    const Participant& player = header.seats.at(seatOf(side));
    const bool isAgainstComputer = header.has(Participant::Kind::Computer) && header.solePerson();
    if (isAgainstComputer) {
        return player.isPerson() ? player.name : side == Side::Ai ? bossNameIn(match().record()) : QString();
    }
    // The seat of a lone nameless person is called "You", which fits no sentence about a hero.
    const bool isYou = player == Participant::person() && header.seats[0] != header.seats[1];
    return isYou ? m_nameElsewhere : seatName(seatOf(side));
}

Viewpoint Model::viewpoint() const {
    const Mulligan* choice = mulligan();
    Viewpoint view = viewpointOf(
        match().header(), choice != nullptr ? choice->side() : m_playback.stateAt(m_playback.revealedStep()).toMove);
    view.names = {heroName(Side::Player), heroName(Side::Ai)};
    return view;
}

QString Model::stateInWords() const {
    return isCovered() ? QString() : StateWords::all(shown(), viewpoint());
}

QString Model::story(int step) const {
    if (step == 0) {
        return tr("The start of the game.");
    }
    const State& before = m_playback.stateAt(step - 1);
    const Action& action = m_playback.actionAt(step - 1);
    return (QStringList{Wording::report(before, action, viewpoint())} + Wording::aftermath(before, action, viewpoint()))
        .join(u' ');
}

bool Model::hasUsefulAction() const {
    const State& state = shown();
    return unusedAttacks(state) > 0 || !legalUses(state, Action::Kind::Power, 0).empty() ||
           std::ranges::any_of(state.mover().hand, [&](const Card& card) { return card.cost <= state.energy; });
}

void Model::act(const Action& action) {
    if (mulligan() != nullptr && !isCovered()) {
        refuse(tr("First keep this hand, or swap cards."));
    }
    if (phase() != Phase::PlayersTurn || isCovered()) {
        return;
    }
    if (const QString objection = activity().objectionToAction(action); !objection.isEmpty()) {
        refuse(objection);
    } else if (const auto refusal = match().play(action)) {
        refuse(*refusal);
    }
}

void Model::refuse(const QString& reason) {
    emit refused(reason);
    emit announced(reason);
    emit sounded(Sound::Refused);
}

State Model::dealToEdit() const {
    const Record& record = m_match.record();
    if (record.header.assisted || record.header.winner || !record.start().hasDecks()) {
        return record.start();
    }
    const int seat = seatOf(viewpointOf(record.header, record.state().toMove).near);
    return withDecksShuffled(Duel::viewOf(record.start(), seat), Setup::freshSeed());
}

void Model::showPresent() {
    if (m_playback.shownStep() < m_playback.presentStep()) {
        m_playback.lookAt(m_playback.presentStep());
    }
}

bool Model::isCovered() const {
    const GameHeader& header = match().header();
    return sharesScreen(header) && !header.winner && shown().hasDecks() && m_uncoveredFor != viewpoint().near;
}

void Model::uncover() {
    m_uncoveredFor = viewpoint().near;
    emit changed();
}

void Model::leaveGuide() {
    returnToGame();
    if (!hasBegunGame()) {
        emit welcomeWanted();
    }
}

void Model::requestHint() {
    if (!canHint()) {
        return;
    }
    dropHint();
    m_search.submit([adviser = activity().adviser(),
                     state = match().state()](const std::stop_token& stop) { return adviser(state, stop); },
                    [this](Advice advice) {
                        m_hint = std::move(advice);
                        match().markAssisted();
                        settle();
                    });
    emit changed();
}

std::optional<Action> Model::pointedAction() const {
    const Turn turn = m_hint ? m_hint->turn : activity().pointedTurn();
    return turn.empty() ? std::nullopt : std::optional(turn.front());
}

QStringList Model::pointedSteps() const {
    constexpr int kMostSteps = 8;
    QStringList lines;
    State state = shown();
    for (const Action& action : activity().pointedTurn()) {
        if (lines.size() == kMostSteps) {
            return lines << QStringLiteral("…");
        }
        lines << QStringLiteral("%1. %2").arg(QString::number(lines.size() + 1),
                                              Wording::instruction(state, action, viewpoint()));
        advance(state, action);
    }
    return lines;
}

void Model::followHint(const Action& action) {
    if (m_hint && m_hint->turn.size() > 1 && m_hint->turn.front() == action) {
        m_hint->turn.erase(m_hint->turn.begin());
    } else {
        dropHint();
    }
}

void Model::playHint() {
    if (m_hint) {
        act(pointedAction().value_or(Action::end()));
    }
}

void Model::dismissHint() {
    if (m_hint || isSeekingHint()) {
        dropHint();
        emit changed();
    }
}

void Model::dropHint() {
    m_search.cancel();
    m_hint.reset();
}

} // namespace parlour::mlstone
