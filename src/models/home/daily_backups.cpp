#include "models/home/daily_backups.h"

#include "library/backup/backup.h"

namespace parlour {

DailyBackups::DailyBackups(Library& library, std::chrono::milliseconds delay) : m_library(library) {
    connect(&m_timer, &QTimer::timeout, this, &DailyBackups::backUp);
    m_timer.start(delay);
}

void DailyBackups::backUp() {
    // The day may change, and a new library has nothing to back up yet.
    m_timer.start(std::chrono::minutes(15));
    m_worker.enqueue([&library = m_library] { return backUpDaily(library); },
                     [this](const std::optional<Problem>& problem) {
                         Database& database = m_library.database();
                         // A library in trouble says so already.
                         if (problem && database.trouble().isEmpty() && !std::exchange(m_hasComplained, true)) {
                             database.addNotice(tr("Today’s backup was not made. %1").arg(problem->describe()));
                         }
                     });
}

} // namespace parlour
