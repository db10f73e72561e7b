#include "models/connect4/course/exam.h"

#include "engine/connect4/coach/perfect_player.h"
#include "formats/connect4/move_string.h"
#include "models/connect4/course/course_words.h"
#include "models/connect4/wording.h"

#include <QUuid>

namespace parlour::connect4 {

Exam::Exam(Model& model, const QJsonObject& state)
    : CourseActivity(model, state), m_route(movesIn(state["route"]).value_or(m_branch)), m_slip(state["slip"].toInt()) {
    m_moves = movesIn(state["moves"]).value_or(Moves());
    const auto [inRoute, inMoves] = std::ranges::mismatch(m_route, m_moves);
    if (!builtInSyllabus().isBranch(m_route) || (inRoute != m_route.end() && inMoves != m_moves.end())) {
        m_route.clear();
    }
}

QJsonObject Exam::state() const {
    QJsonObject state = stateFor(m_branch);
    state["route"] = writeMoveString(m_route);
    state["moves"] = writeMoveString(m_moves);
    state["slip"] = m_slip;
    return state;
}

QString Exam::objectionTo(Command command) const {
    return command == Command::Hint ? tr("The exam is played without help.") : Activity::objectionTo(command);
}

void Exam::play(int column) {
    playRed(column, m_route);
    if (!builtInRepertoire().departure(m_moves)) {
        const RepertoireGame before = gameAfter(m_moves.size() - 1);
        // A win without its plan in mind is no proof that a plan is known, so only what was taught counts.
        if (const auto entry = entryOf(before); entry && m_progress.isDue(*entry) && (!before.plan() || isOver())) {
            m_progress.answer(*entry, true);
        }
    }
    recordIfOver();
    emit changed();
}

void Exam::recordIfOver() {
    if (isOver()) {
        m_progress.addExam(m_branch, m_moves, line().end().winner() == Player::One);
        keepGame();
    }
}

/// Straight into the library: the window's own match holds the game that waits.
void Exam::keepGame() const {
    const Profile& profile = m_model.profile();
    Library& library = profile.library();
    Record record = recordOf(line(), {profile.person().seated(), computerAt(Level::Perfect)});
    GameHeader& header = record.header;
    header.id = Things::idFrom(QUuid::createUuid().toString());
    header.started = header.played = QDateTime::fromSecsSinceEpoch(profile.now().toSecsSinceEpoch()).toUTC();
    header.winner = record.winnerAt(record.shape().lineEnd());
    library.database().write(library.games().keeping(record, record.text(), {}) +
                                 Results::counting(record, library.people()),
                             Database::Worth::Made);
}

bool Exam::work() {
    if (awaitsMove() || isOver()) {
        return false;
    }
    if (const std::optional<Departure> departure = builtInRepertoire().departure(m_moves)) {
        replyOffTheRepertoire(*departure);
    } else {
        reply(m_route);
    }
    return true;
}

void Exam::replyOffTheRepertoire(const Departure& departure) {
    struct Reply {
        int column = 0;
        bool isSaved = false; ///< Yellow no longer loses.
    };
    search(
        [position = line().end()](Workbench& bench) -> Result<Reply, SolveError> {
            const Result<bool, SolveError> isSaved = bench.solver.scoresAtLeast(position, 0, {bench.stop});
            const Result<int, SolveError> column = perfectMove(position, bench.solver, bench.random, bench.stop);
            if (!isSaved || !column) {
                return isSaved ? column.error() : isSaved.error();
            }
            bench.waitBeforeReplying();
            return Reply{*column, *isSaved};
        },
        [this, left = static_cast<std::size_t>(departure.ply)](const Reply& found) {
            const std::size_t ply = m_moves.size() - 1;
            if (found.isSaved && m_slip == 0) {
                m_slip = static_cast<int>(ply / 2) + 1;
                // Leaving the repertoire by a winning move costs nothing.
                if (const auto entry = entryOf(gameAfter(left)); entry && ply == left && !m_progress.isNew(*entry)) {
                    m_progress.answer(*entry, false);
                }
                emit winThrownAway(line().positions()[ply], m_moves.back());
            }
            m_moves.push_back(found.column);
            recordIfOver();
        });
}

Prompt Exam::prompt() const {
    if (isOver()) {
        return result();
    }
    if (!awaitsMove()) {
        return waiting();
    }
    const std::optional<Cell> last = lastCellOf(line());
    const QString opening = m_branch.empty()
                                ? tr("Perfect may try any defence. There are no hints, and no move is taken back.")
                                : tr("Perfect begins with %1. There are no hints, and no move is taken back.")
                                      .arg(CourseWords::defence(m_branch));
    return {tr("Exam: beat Perfect"), last ? tr("Yellow played %1.").arg(Wording::cell(*last)) : opening,
            discSign(Player::One)};
}

Prompt Exam::result() const {
    const std::optional<Departure> departure = builtInRepertoire().departure(m_moves);
    QString left = tr("You kept to the course to the end.");
    Moves stumbled;
    if (departure) {
        left = (departure->plan ? tr("Your move %1 left the plan, which plays %2.")
                                : tr("Your move %1 left the course, which plays %2."))
                   .arg((departure->ply / 2) + 1)
                   .arg(Wording::columns(departure->columns));
        stumbled.assign(m_moves.begin(), m_moves.begin() + departure->ply);
        while (!stumbled.empty() && !builtInSyllabus().isBranch(stumbled)) {
            stumbled.pop_back();
        }
    }
    const QString kept = tr("The game is in My Games.");
    const Offer again = offerWay("actionExamAgain", tr("Another Exam"), kExam, m_branch);
    if (line().end().winner() == Player::One) {
        return {tr("You have beaten Perfect!"),
                Wording::sentences({left, kept}),
                Prompt::Sign::Trophy,
                Prompt::Tone::Won,
                {offerWay("actionContinueCourse", tr("Go On"), kCourse, {}), again}};
    }
    return {line().end().winner() ? tr("Perfect wins") : tr("Perfect holds a tie"),
            Wording::sentences({left, tr("Move %1 gave the win away.").arg(m_slip), kept}),
            Prompt::Sign::Flag,
            Prompt::Tone::Lost,
            {offerWay("actionLearnThat", tr("Learn That Line"), kCourse, stumbled), again}};
}

} // namespace parlour::connect4
