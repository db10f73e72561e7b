#include "play/match_base.h"

#include "records/common/record_fields.h"

#include <QCryptographicHash>
#include <QUuid>

#include <algorithm>

namespace parlour {
namespace {

QString idFrom(const QByteArray& source) {
    constexpr int kIdBytes = 8;
    return QString::fromLatin1(QCryptographicHash::hash(source, QCryptographicHash::Sha256).left(kIdBytes).toHex());
}

QString freshId() {
    return idFrom(QUuid::createUuid().toRfc4122());
}

} // namespace

MatchBase::MatchBase(std::unique_ptr<RecordBase> record) : m_record(std::move(record)) {}

bool MatchBase::isDecision(NodeId node) const {
    return !m_record->winnerAt(node) && header().seats[m_record->seatToMoveAt(node)].isPerson();
}

bool MatchBase::awaitsSeat() const {
    return !isOver() && !header().seats[seatToMove()].isHuman() && !m_paused && !m_seatFailed &&
           (m_goesOn || !canRedo());
}

MatchBase::Refusal MatchBase::playCode(int seat, const QString& code) {
    if (isOver()) {
        return tr("The game is over.");
    }
    if (seat != seatToMove()) {
        return tr("It is the other side’s turn.");
    }
    if (!allowsHelp() && canRedo()) {
        return tr("Go to the last move first.");
    }
    if (m_referee && !header().winner) {
        return m_referee->play(code);
    }
    Refusal refusal = advance(seat, code);
    if (!refusal) {
        settle();
    }
    return refusal;
}

MatchBase::Refusal MatchBase::advance(int seat, const QString& code) {
    if (isOver() || seat != seatToMove()) {
        return tr("It is the other side’s turn.");
    }
    const bool isSecondTry = canRedo();
    const auto node = m_record->addCode(current(), code);
    if (!node) {
        return node.error();
    }
    if (isSecondTry) {
        noteHelp();
    }
    withdrawQuestion();
    m_record->goTo(*node);
    m_goesOn = true;
    m_seatFailed = false;
    touch();
    emit moved(*node);
    if (isOver() && !header().winner) {
        end(*winner());
    }
    return std::nullopt;
}

void MatchBase::receive(int seat, const Result<QStringList, QString>& answer) {
    m_askedAt.reset();
    Refusal failure;
    if (!answer || answer->isEmpty()) {
        failure = answer ? tr("No move was given.") : answer.error();
    }
    for (qsizetype index = 0; !failure && index < answer->size(); ++index) {
        failure = advance(seat, answer->at(index));
    }
    if (failure) {
        m_seatFailed = true;
        emit seatFailed(seat, *failure);
    }
    settle();
}

QString MatchBase::unknownPlayer(int seat) const {
    return tr("There is no player “%1” here. Choose another.").arg(header().seats[seat].name);
}

void MatchBase::goOn() {
    m_goesOn = true;
    m_seatFailed = false;
    settle();
}

void MatchBase::setPaused(bool paused) {
    if (std::exchange(m_paused, paused) != paused) {
        settle();
    }
}

void MatchBase::giveUp(int seat) {
    if (header().winner) {
        return;
    }
    if (m_referee) {
        m_referee->giveUp();
        return;
    }
    m_record->goTo(m_record->lineEnd);
    m_record->givenUpAt = current();
    touch();
    end(winnerIn(otherSeat(seat)));
    settle();
}

void MatchBase::end(Winner winner) {
    // The line that reaches the end is the game that was played.
    m_record->shape().promote(current());
    m_record->header.winner = winner;
    emit ended();
}

bool MatchBase::isStop(NodeId node) const {
    return !header().has(Participant::Kind::Person) || isDecision(node);
}

std::optional<NodeId> MatchBase::previousStop() const {
    for (NodeId node = current(); node != kRoot;) {
        node = shape().parent(node);
        if (isStop(node)) {
            return node;
        }
    }
    return std::nullopt;
}

void MatchBase::undo() {
    if (canUndo()) {
        noteHelp();
        goTo(*previousStop());
    }
}

void MatchBase::redo() {
    if (canRedo()) {
        const std::vector<NodeId> nodes = line();
        goTo(*std::find_if(nodes.begin() + cursor() + 1, nodes.end() - 1, [this](NodeId n) { return isStop(n); }));
    }
}

void MatchBase::goTo(NodeId node) {
    Q_ASSERT(shape().contains(node));
    m_record->goTo(node);
    m_goesOn = m_seatFailed = false;
    settle();
}

void MatchBase::promote(NodeId node) {
    m_record->shape().promote(node);
    touch();
    settle();
}

void MatchBase::remove(NodeId node) {
    noteHelp();
    m_record->shape().remove(node);
    if (m_record->givenUpAt && !shape().contains(*m_record->givenUpAt)) {
        m_record->givenUpAt.reset();
    }
    touch();
    goTo(shape().contains(current()) ? current() : shape().parent(node));
}

void MatchBase::setNote(NodeId node, const QString& note) {
    const std::string text = note.left(kLongestNote).trimmed().toStdString();
    if (text != shape().note(node)) {
        m_record->shape().setNote(node, text);
        touch();
        settle();
    }
}

void MatchBase::setSeats(const Seats& seats) {
    if (seats == header().seats) {
        return;
    }
    const bool replacesMover = std::ranges::any_of(shape().inOrder(), [&](NodeId node) {
        const int seat = m_record->seatToMoveAt(node);
        return !shape().children(node).empty() && seats[seat] != header().seats[seat];
    });
    if (replacesMover) {
        noteHelp();
    }
    withdrawQuestion(true);
    m_seatFailed = false;
    m_record->header.seats = seats;
    touch();
    if (header().winner) {
        becomeCopy();
        emit replaced();
    }
    settle();
}

void MatchBase::markAssisted() {
    if (!header().assisted && !header().winner) {
        noteHelp();
        emit changed();
    }
}

void MatchBase::noteHelp() {
    m_record->header.assisted = header().assisted || !header().winner;
}

void MatchBase::touch() {
    // Files keep whole seconds.
    m_record->header.played = QDateTime::fromSecsSinceEpoch(m_clock().toSecsSinceEpoch()).toUTC();
}

void MatchBase::start(std::unique_ptr<RecordBase> record) {
    withdrawQuestion(true);
    m_record = std::move(record);
    m_goesOn = m_seatFailed = false;
    identify();
    emit replaced();
    settle();
}

void MatchBase::identify() {
    GameHeader& own = m_record->header;
    if (own.id.isEmpty()) {
        // Moves that are opened twice are one game.
        own.id =
            m_record->moveCount() > 0 || m_record->hasNotes() ? idFrom(m_record->contentText().toUtf8()) : freshId();
    }
    if (!own.played.isValid()) {
        touch();
    }
    own.started = own.started.isValid() ? own.started : own.played;
    own.winner = own.winner ? own.winner : m_record->winnerAt(shape().lineEnd());
}

void MatchBase::becomeCopy() {
    m_record->header.id = freshId();
    m_record->header.assisted = true;
}

bool MatchBase::absorb(std::unique_ptr<RecordBase> kept) {
    // The later record gives the header and the main line, but a result stands whatever the clocks said.
    const std::optional<Winner> result = kept->header.winner;
    const bool isAhead = result == header().winner ? header().played > kept->header.played : !result;
    std::unique_ptr<RecordBase> joined = isAhead ? m_record->clone() : kept->clone();
    const auto places = joined->graft(isAhead ? *kept : *m_record);
    if (!places) {
        return false;
    }
    if (!isAhead) {
        joined->lineEnd = (*places)[m_record->lineEnd];
        joined->current = (*places)[current()];
    }
    joined->goTo(joined->current);
    joined->header.assisted = kept->header.assisted || (header().assisted && !result);
    m_record = std::move(joined);
    return true;
}

void MatchBase::revise(std::unique_ptr<RecordBase> record) {
    withdrawQuestion(record->header.seats != header().seats);
    m_record = std::move(record);
    settle();
}

void MatchBase::catchUp(std::unique_ptr<RecordBase> record) {
    withdrawQuestion(record->header.seats != header().seats);
    const auto before = std::exchange(m_record, std::move(record));
    const std::vector<NodeId> path = shape().path(current());
    const std::size_t known = before->shape().depth(before->lineEnd) + 1;
    for (std::size_t step = known; step < path.size(); ++step) {
        emit moved(path[step]);
    }
    if (header().winner && !before->header.winner) {
        emit ended();
    }
    settle();
}

void MatchBase::withdrawQuestion(bool forgetSeats) {
    ++m_question;
    if (std::exchange(m_askedAt, std::nullopt) || forgetSeats) {
        cancelSeats(forgetSeats);
    }
}

void MatchBase::settle() {
    if (!awaitsSeat() || m_askedAt != current()) {
        withdrawQuestion();
    }
    emit changed();
    // Whoever heard of the change may have changed the game again, and has then seen to this.
    if (awaitsSeat() && !m_askedAt) {
        m_askedAt = current();
        askSeat(seatToMove(), [this, seat = seatToMove(), question = ++m_question](const auto& answer) {
            if (question == m_question) {
                receive(seat, answer);
            }
        });
    }
}

} // namespace parlour
