#include "library/keeper.h"

#include "library/file/locking.h"

#include <QDir>
#include <QLockFile>

#include <algorithm>

namespace parlour {
namespace {

/// Null if someone else holds it.
std::unique_ptr<QLockFile> tryLock(const Library& library, const QString& id) {
    const QString folder = library.folder() + "/open";
    QDir().mkpath(folder);
    auto lock = std::make_unique<QLockFile>(folder + u'/' + id + ".lock");
    // One of another computer's cannot be asked whether it still runs, so it expires unless moves renew it.
    lock->setStaleLockTime(std::chrono::minutes(10));
    return claim(*lock) ? std::move(lock) : nullptr;
}

/// Windows refuses this, but there nobody can remove a lock that is held.
void renew(const QLockFile& lock) {
    if (QFile file(lock.fileName()); file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) {
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    }
}

QSet<QString> notesOf(const RecordBase& record) {
    QSet<QString> notes{QString()};
    for (const NodeId node : record.shape().inOrder()) {
        notes << QString::fromStdString(record.shape().note(node));
    }
    return notes;
}

/// As Profile::follow() will have it once the game has been adopted.
PersonId ownerOf(const Seats& seats, const Profile& profile) {
    Profile own(profile.library());
    own.become(profile.id());
    own.follow(seats);
    return own.id();
}

} // namespace

Keeper::Keeper(MatchBase& match, Profile& profile) : m_match(match), m_profile(profile), m_library(profile.library()) {
    begin();
}

Keeper::Keeper(MatchBase& match, Library& library)
    : m_match(match), m_ownProfile(std::make_unique<Profile>(library)), m_profile(*m_ownProfile), m_library(library) {
    begin();
}

void Keeper::begin() {
    m_match.setClock([&library = m_library] { return library.now(); });
    m_match.identify();
    adopt();
    connect(&m_match, &MatchBase::replaced, this, &Keeper::adopt);
    connect(&m_match, &MatchBase::moved, this, [this](NodeId node) {
        // The computer's reply to a pasted position does not make it anyone's game.
        const int seat = m_match.anyRecord().seatToMoveAt(m_match.shape().parent(node));
        m_isPlayed =
            m_isPlayed || m_match.header().seats[seat].isHuman() || !m_match.header().has(Participant::Kind::Person);
    });
    connect(&m_match, &MatchBase::ended, this, [this] {
        m_isPlayed = true;
        m_results = Results::counting(m_match.anyRecord(), m_library.people());
    });
    connect(&m_library.people(), &People::changed, this, [this] {
        // The game of someone who was removed waits for whoever is here now.
        if (std::ranges::count(m_library.people().all(), m_person, &Person::id) == 0) {
            m_person = m_library.people().current().id;
            m_state.reset();
        }
        followNames();
        emit m_match.changed();
    });
}

Keeper::~Keeper() = default;

bool Keeper::isHeld(const Library& library, const QString& id) {
    return !tryLock(library, id);
}

void Keeper::adopt() {
    if (m_match.header().id != m_id) {
        if (!m_text.isEmpty()) {
            m_library.games().putAway(m_id);
        }
        m_text.clear();
        m_isPlayed = false;
        if (!lock()) {
            emit notice(tr("This game is open in another copy of Parlour, so it goes on here as a new one."));
            m_match.becomeCopy();
            lock();
        }
    }
    m_state.reset();
    joinKept();
    followNames();
    m_person = ownerOf(m_match.header().seats, m_profile);
    m_id = m_match.header().id;
    m_stored = m_library.games().text(m_id);
}

bool Keeper::lock() {
    m_lock = tryLock(m_library, m_match.header().id);
    return m_lock != nullptr;
}

void Keeper::joinKept() {
    const std::optional<GameSummary> summary = m_library.games().find(m_match.header().id);
    if (!summary) {
        // A file that does not say who played it belongs to whoever opens it.
        if (const auto seat = m_match.header().solePerson(); seat && m_match.header().seats[*seat].name.isEmpty()) {
            Seats seats = m_match.header().seats;
            seats[*seat] = m_profile.person().seated();
            m_match.rename(seats);
        }
        return;
    }
    const QString text = m_library.games().text(summary->header.id);
    if (text == m_match.anyRecord().text()) {
        m_match.rename(summary->header.seats);
        return;
    }
    const int depth = m_match.shape().depth(m_match.anyRecord().lineEnd);
    const QSet<QString> notes = notesOf(m_match.anyRecord());
    auto kept = m_match.anyRecord().parse(text);
    if (kept) {
        kept->header.seats = summary->header.seats;
    }
    if (!kept || !m_match.absorb(std::move(kept))) {
        // The file was edited into another game.
        m_match.becomeCopy();
        lock();
        return;
    }
    if (summary->isPlayed && m_match.shape().depth(m_match.anyRecord().lineEnd) > depth) {
        emit notice(tr("This game went on from here. Redo shows the later moves."));
    }
    if (!notesOf(m_match.anyRecord()).contains(notes)) {
        emit notice(tr("My Games had other notes on this game, so both are shown."));
    }
}

void Keeper::followNames() {
    Seats seats = m_match.header().seats;
    const auto first = m_library.people().find(seats[0]);
    const auto second = m_library.people().find(seats[1]);
    if (first && second && first->id == second->id && seats[0].name.isEmpty()) {
        return;
    }
    seats[0] = first ? first->seated() : seats[0];
    seats[1] = second ? second->seated() : seats[1];
    m_match.rename(seats);
}

void Keeper::keep(const std::optional<QJsonObject>& state) {
    const RecordBase& record = m_match.anyRecord();
    const QString text = record.text();
    // A game whose moves were all taken back has begun, and the library must not go on holding them.
    const bool hasBegun = record.moveCount() > 0 || record.hasNotes() || !m_text.isEmpty();
    if ((text == m_text && state == m_state) || (!state && !hasBegun)) {
        return;
    }
    m_text = text;
    m_state = state;
    const auto waiting = state ? std::optional(WaitingGame{m_id, m_person, *state}) : std::nullopt;
    const bool isMade = text != m_stored && (m_isPlayed || record.hasNotes());
    const Keeping how{std::exchange(m_stored, text), m_isPlayed, waiting};
    m_library.database().write(m_library.games().keeping(record, text, how) + std::exchange(m_results, {}),
                               isMade ? Database::Worth::Made : Database::Worth::Incidental);
    if (m_lock) {
        renew(*m_lock);
    }
}

} // namespace parlour
