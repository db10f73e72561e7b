#include "models/connect4/learning/exercise.h"

#include "formats/connect4/board_file.h"
#include "models/connect4/coach/commentary.h"
#include "models/connect4/wording.h"

namespace parlour::connect4 {

void Exercise::pose(const Line& given, const Demand& demand) {
    startOver();
    m_line = given;
    m_given = static_cast<int>(given.moves.size());
    m_demand = demand;
    m_stage = Stage::Asking;
}

void Exercise::startOver() {
    m_stage = Stage::Preparing;
    m_line = {};
    m_given = 0;
    m_helped = false;
    m_recorded = false;
}

void Exercise::play(int column) {
    m_line.moves.push_back(column);
    m_stage = Stage::Judging;
    if (m_line.end().winner()) {
        m_ruling = {true, Worth::win(1)};
        conclude(true);
    }
    emit changed();
}

bool Exercise::work() {
    if (m_stage == Stage::Judging) {
        judge();
        return true;
    }
    return m_stage == Stage::Preparing && prepare();
}

void Exercise::judge() {
    const Position before = m_line.positions()[m_line.moves.size() - 1];
    const int column = m_line.moves.back();
    const Demand demand{m_demand.kind, m_demand.moves - (movesMade() - 1)};
    search(
        before, column,
        [before, column, demand](Workbench& bench) {
            auto ruling = ruleOn(before, column, demand, bench.solver, bench.random, bench.stop);
            bench.waitBeforeReplying();
            return ruling;
        },
        [this](const Ruling& ruling) {
            m_ruling = ruling;
            if (ruling.reply) {
                m_line.moves.push_back(*ruling.reply);
                m_stage = Stage::Asking;
            }
            if (!ruling.reply || m_line.end().isOver()) {
                conclude(ruling.isRight);
            }
        });
}

void Exercise::conclude(bool right) {
    m_stage = right ? Stage::Right : Stage::Wrong;
    if (!std::exchange(m_recorded, true)) {
        record(right);
        if (!right) {
            noteMistake();
        }
    }
    if (right) {
        solved();
    }
}

void Exercise::noteMistake() const {
    if (const std::optional<MistakeBook::Source> origin = source()) {
        const int winIn = m_demand.kind == Demand::Kind::WinInTime ? m_demand.moves - (movesMade() - 1) : 0;
        MistakeBook(m_profile).add({m_line.positions()[m_line.moves.size() - 1], m_line.moves.back(), *origin, winIn});
    }
}

std::optional<Line> Exercise::lineToStudy() const {
    if (m_stage != Stage::Right && m_stage != Stage::Wrong) {
        return std::nullopt;
    }
    Line asked = m_line;
    asked.moves.resize(m_stage == Stage::Right ? m_given : m_line.moves.size() - 1);
    return asked;
}

bool Exercise::canUndo() const {
    // A move cannot be taken back before it is judged, or a streak would never end.
    return movesMade() > 0 && m_stage != Stage::Judging;
}

void Exercise::undo() {
    m_line.moves.resize(m_given + (2 * (movesMade() - 1)));
    m_stage = Stage::Asking;
    emit changed();
}

bool Exercise::takeHint() {
    m_helped = true;
    return false;
}

void Exercise::showAnswer() {
    undo();
    emit answerWanted();
}

Marks Exercise::marks() const {
    Marks marks;
    if (m_stage == Stage::Wrong) {
        marks.showLine(m_line.end(), m_ruling.refutation);
    }
    return marks;
}

QString Exercise::whyWrong() const {
    const QString other = Wording::colour(opponent(person()));
    const Worth worth = m_ruling.worth;
    QString outcome = tr("%1 then holds a tie.").arg(other);
    if (worth.kind == Worth::Kind::Loss) {
        outcome = worth.moves == 1 ? tr("%1 then makes four.").arg(other)
                                   : tr("%1 then wins in %2.").arg(other).arg(worth.moves);
    } else if (worth.kind == Worth::Kind::Win && m_demand.kind == Demand::Kind::NoError) {
        outcome = tr("It still wins, but there is a much quicker way.");
    } else if (worth.kind == Worth::Kind::Win) {
        outcome = tr("It still wins, but in %1, not in %2.").arg(worth.moves).arg(m_demand.moves - (movesMade() - 1));
    }
    return Wording::sentences({outcome, Commentary::ofRefutation(m_ruling.refutation, worth, opponent(person()))});
}

Prompt Exercise::prompt() const {
    switch (m_stage) {
    case Stage::Preparing:
        return whilePreparing();
    case Stage::Asking:
        return question();
    case Stage::Judging:
        return Prompt{m_demand.isOneMove() ? tr("Checking your move…") : tr("The computer’s move"),
                      {},
                      discSign(opponent(person()))}
            .silent();
    case Stage::Right:
        return praise();
    case Stage::Wrong:
        break;
    }
    std::vector<Offer> offers = onward();
    offers.insert(offers.begin(), {offer("actionTryAgain", tr("Try Again"), &Exercise::undo),
                                   offer("actionShowAnswer", tr("Show Answer"), &Exercise::showAnswer)});
    return {reproach(), whyWrong(), Prompt::Sign::Wrong, Prompt::Tone::Lost, offers};
}

QJsonObject Exercise::progress() const {
    return {{"board", writeGame({m_line})}, {"helped", m_helped}, {"recorded", m_recorded}};
}

bool Exercise::restore(const QJsonObject& progress, const Demand& demand, int given) {
    const ReadResult<SavedGame> saved = readBoard(progress["board"].toString());
    if (!saved || given < 0 || given > std::ssize(saved->value.line.moves) ||
        saved->value.line.positions()[given].isOver()) {
        return false;
    }
    pose(saved->value.line, demand);
    m_given = given;
    m_helped = progress["helped"].toBool();
    // Version 1 set "helped" for a puzzle that had been counted, too.
    m_recorded = progress["recorded"].toBool(m_helped);
    // The person's last move is judged again.
    if (m_line.end().toMove() != person() || m_line.end().isOver()) {
        m_line.moves.resize(m_given + (2 * movesMade()) - 1);
        m_stage = Stage::Judging;
    }
    return true;
}

} // namespace parlour::connect4
