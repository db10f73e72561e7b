#include "models/hangman/activities/series.h"

#include "library/profile.h"
#include "models/hangman/model.h"

#include <QScopedValueRollback>

namespace parlour::hangman {

Prompt Series::prompt() const {
    return m_model.plainPlay().prompt();
}

void Series::end() {
    m_model.match().disconnect(this);
    const QSignalBlocker quiet(m_model.supply());
    m_model.supply().cancel();
}

void Series::takeLead() {
    if (!std::exchange(m_hasBegun, true)) {
        begin();
    }
}

void Series::put(const Openings& openings, const Word& word, bool isDealt) {
    const QScopedValueRollback putting(m_isPutting, true);
    if (!m_model.supply().put(openings, word, isDealt)) {
        emit left();
    }
}

void Series::dropGame(const QString& id) const {
    if (id != m_model.match().header().id) {
        GameStore& games = m_model.profile().library().games();
        games.setDeleted({id}, true);
        games.purge({id});
    }
}

} // namespace parlour::hangman
