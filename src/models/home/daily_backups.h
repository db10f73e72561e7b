#pragma once

#include "models/common/worker.h"

#include <QTimer>

namespace parlour {

class Library;

/// Sees to the day's backup for as long as it lives, on a thread of its own.
class DailyBackups : public QObject {
    Q_OBJECT

public:
    /// The first look is after `delay`, so that starting is no slower.
    explicit DailyBackups(Library& library, std::chrono::milliseconds delay = std::chrono::seconds(5));

private:
    void backUp();

    Library& m_library;
    QTimer m_timer;
    bool m_hasComplained = false;
    Worker m_worker;
};

} // namespace parlour
