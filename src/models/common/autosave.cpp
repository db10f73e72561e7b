#include "models/common/autosave.h"

namespace parlour {

Autosave::Autosave(GameDocument& document, Library& library)
    : m_document(document), m_match(document.model().anyMatch()), m_library(library), m_keeper(m_match, library) {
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
    for (WaitingGame waiting : m_library.games().waiting(game, m_library.people().current().id)) {
        if (Keeper::isHeld(m_library, waiting.id)) {
            continue;
        }
        waiting.state["game"] = m_library.games().text(waiting.id);
        if (const auto problem = m_document.restore(waiting.state)) {
            emit notice(tr("The last game cannot be resumed. My Games still has it. %1").arg(problem->describe()));
            m_library.games().putAway(waiting.id);
        }
        return;
    }
}

std::optional<Problem> Autosave::open(const QString& id) {
    const QString text = m_library.games().text(id);
    if (text.isEmpty()) {
        return Problem{tr("It is no longer in the library.")};
    }
    const auto opened = m_document.openText(text);
    return opened ? std::nullopt : std::optional(opened.error());
}

void Autosave::keep() {
    if (m_match.anyRecord().moveCount() > 0 && m_match.header().id != m_latestId) {
        m_earlierId = std::exchange(m_latestId, m_match.header().id);
    }
    m_keeper.keep(m_document.surroundings());
}

QString Autosave::previousGame() const {
    QStringList ids{m_latestId, m_earlierId};
    for (const GameSummary& game :
         m_library.games().list({m_document.model().gameId(), m_library.people().current().id}, 2)) {
        ids << game.header.id;
    }
    ids.removeIf([this](const QString& id) { return id == m_match.header().id || !m_library.games().find(id); });
    return ids.value(0);
}

bool Autosave::wouldLoseGames() {
    const bool isInFile = !m_document.path().isEmpty() && !m_document.isModified();
    const bool onlyThisOne = m_earlierId.isEmpty() && m_latestId == m_match.header().id;
    return !m_latestId.isEmpty() && !(isInFile && onlyThisOne) && !m_library.database().flush();
}

QJsonObject Autosave::layout() const {
    return m_library.memos("layout").getObject(m_document.model().gameId());
}

void Autosave::setLayout(const QJsonObject& layout) {
    m_library.memos("layout").setObject(m_document.model().gameId(), layout);
}

} // namespace parlour
