#include "models/common/autosave.h"

namespace parlour {

Autosave::Autosave(GameDocument& document)
    : m_document(document), m_match(document.model().anyMatch()), m_profile(document.model().profile()),
      m_library(m_profile.library()), m_keeper(m_match, m_profile) {
    // Later, since opening a file clears the notices and then shows its own.
    connect(&m_keeper, &Keeper::notice, this, &Autosave::notice, Qt::QueuedConnection);
}

void Autosave::resume(const QJsonObject& snapshot) {
    if (snapshot.isEmpty() || m_document.restore(snapshot)) {
        resumeWaitingGame();
    }
    connect(&m_document, &GameDocument::changed, this, &Autosave::keep);
    // The keeper may have named the person in the seat.
    emit m_match.changed();
}

void Autosave::resumeWaitingGame() {
    const QString game = m_document.model().gameId();
    for (WaitingGame waiting : m_library.games().waiting(game, m_profile.id())) {
        if (Keeper::isHeld(m_library, waiting.id)) {
            continue;
        }
        const Stored<QString> text = m_library.games().read(waiting.id);
        if (!text) {
            return;
        }
        waiting.state["game"] = *text;
        if (const auto problem = m_document.restore(waiting.state)) {
            emit notice(tr("The last game cannot be resumed. My Games still has it. %1").arg(problem->describe()));
            m_library.games().putAway(waiting.id);
        }
        return;
    }
}

std::optional<Problem> Autosave::open(const QString& id) {
    const Stored<QString> text = m_library.games().read(id);
    if (!text || text->isEmpty()) {
        return text ? Problem{tr("It is no longer in the library.")} : text.error();
    }
    const auto opened = m_document.openText(*text);
    return opened ? std::nullopt : std::optional(opened.error());
}

void Autosave::keep() {
    const RecordBase& record = m_match.anyRecord();
    if ((record.moveCount() > 0 || record.hasNotes()) && m_match.header().id != m_latestId) {
        m_earlierId = std::exchange(m_latestId, m_match.header().id);
    }
    m_keeper.keep(m_document.surroundings());
}

QString Autosave::previousGame() const {
    QStringList ids{m_latestId, m_earlierId};
    for (const GameSummary& game : m_library.games().list({m_document.model().gameId(), m_profile.id()}, 2)) {
        ids << game.header.id;
    }
    ids.removeIf([this](const QString& id) { return id == m_match.header().id || !m_library.games().find(id); });
    return ids.value(0);
}

QJsonObject Autosave::layout() const {
    return m_library.memos("layout").getObject(m_document.model().gameId());
}

void Autosave::setLayout(const QJsonObject& layout) {
    m_library.memos("layout").setObject(m_document.model().gameId(), layout);
}

} // namespace parlour
