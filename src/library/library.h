#pragma once

#include "library/attempts.h"
#include "library/folders.h"
#include "library/game_store.h"
#include "library/memos.h"
#include "library/results.h"
#include "library/things.h"

namespace parlour {

/// The one store of games, people, things and attempts. A worker may use the window's, which must outlive the work.
class Library {
public:
    /// Opens nothing until it is used.
    explicit Library(QString folder, Clock clock = &QDateTime::currentDateTimeUtc);

    const QString& folder() const { return m_folder; }
    QDateTime now() const { return m_clock(); }

    Database& database() { return m_database; }
    People& people() { return m_people; }
    GameStore& games() { return m_games; }
    Results& results() { return m_results; }
    Attempts& attempts() { return m_attempts; }
    Things& things() { return m_things; }
    Memos memos(const QString& scope, PersonId person = kEveryone) { return {m_database, scope, person}; }

private:
    QString m_folder;
    Clock m_clock;
    Database m_database;
    People m_people{m_database};
    GameStore m_games{m_database, m_people, m_clock};
    Results m_results{m_database};
    Attempts m_attempts{m_database, m_clock};
    Things m_things{m_database, m_clock};
};

} // namespace parlour
