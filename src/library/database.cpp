#include "library/database.h"

#include "library/file/salvage.h"
#include "library/file/storage.h"

#include <QFileInfo>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace parlour {

using namespace std::chrono_literals;

class Database::Private {
public:
    /// Holds the database for one call, opens it, and afterwards tells what has happened.
    class Turn {
    public:
        explicit Turn(Private& held) : m_held(held), m_lock(held.mutex) {
            ++m_held.depth;
            m_held.storage.open();
            if (m_held.depth == 1 && m_held.prepare && std::exchange(m_held.storage.news().isOpened, false)) {
                m_held.prepare();
            }
        }
        ~Turn() {
            if (--m_held.depth > 0) {
                return;
            }
            Storage::News& news = m_held.storage.news();
            const bool isReloaded = std::exchange(news.isReloaded, false);
            const bool isChanged = m_held.toldTrouble != m_held.storage.trouble() || !news.notices.isEmpty();
            m_held.toldTrouble = m_held.storage.trouble();
            m_held.notices += std::exchange(news.notices, {});
            m_held.work.notify_all();
            m_lock.unlock();
            if (isChanged) {
                emit m_held.database.conditionChanged();
            }
            if (isReloaded) {
                emit m_held.database.reloaded();
            }
        }
        Q_DISABLE_COPY_MOVE(Turn)

    private:
        Private& m_held;
        std::unique_lock<std::recursive_mutex> m_lock;
    };

    /// A step of once() works on a copy, and the file gets its statements only when it has succeeded.
    struct Trial {
        std::unique_ptr<Connection> rows;
        Change change;
        std::optional<Problem> problem = {};
    };

    Private(Database& owner, const QString& file) : database(owner), path(file), storage(file) {}

    Stored<Rows> readFrom(Connection& connection, const Statement& query) const {
        std::optional<Rows> rows = connection.rows(query);
        return rows ? Stored<Rows>(std::move(*rows))
                    : Problem{Database::tr("The library %1 cannot be read (%2).").arg(path, connection.cause())};
    }

    void submit(const Change& change) {
        storage.add(change);
        if (!committer.joinable()) {
            storage.commit();
        }
    }

    void keepCommitting(const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        while (work.wait(lock, stop, [this] { return !storage.isSettled(); }) && !stop.stop_requested()) {
            // All that one move writes and reads is over by then, so the window does not meet the disk's wait.
            work.wait_for(lock, stop, storage.isOnFile() ? 20ms : 1000ms, [] { return false; });
            lock.unlock();
            {
                const Turn turn(*this);
                storage.commit(true);
            }
            lock.lock();
        }
    }

    Database& database;
    const QString path;
    std::recursive_mutex mutex;
    std::condition_variable_any work;
    Storage storage;
    int depth = 0;
    bool hasReadFailed = false;
    std::function<void()> prepare;
    std::optional<Trial> trial;
    std::unique_ptr<Connection> reader;
    QString toldTrouble;
    QStringList notices;
    std::jthread committer;
};

Database::Database(const QString& path) : m_private(std::make_unique<Private>(*this, path)) {}

Database::~Database() {
    // The stores that it would use are gone.
    onOpening({});
    if (m_private->committer.joinable()) {
        m_private->committer.request_stop();
        m_private->committer.join();
    }
    m_private->storage.commit();
}

Stored<Rows> Database::read(const Statement& query) {
    if (m_private->reader) {
        return m_private->readFrom(*m_private->reader, query);
    }
    const Private::Turn turn(*m_private);
    if (auto& trial = m_private->trial) {
        Stored<Rows> rows = m_private->readFrom(*trial->rows, query);
        trial->problem = rows ? trial->problem : rows.error();
        return rows;
    }
    Stored<Rows> rows = m_private->storage.read(query);
    if (m_private->depth == 1 && m_private->prepare && std::exchange(m_private->storage.news().isOpened, false)) {
        // This very read led to a repair, or found the file readable at last.
        m_private->prepare();
        rows = m_private->storage.read(query);
    }
    m_private->hasReadFailed = !rows;
    return rows;
}

Rows Database::rowsToShow(const Statement& query) {
    if (Stored<Rows> rows = read(query)) {
        return std::move(rows).value();
    }
    const std::scoped_lock lock(m_private->mutex);
    return m_private->storage.readWithoutFile(query);
}

void Database::write(const QList<Statement>& change, Worth worth) {
    Q_ASSERT(!m_private->reader);
    const Private::Turn turn(*m_private);
    if (auto& trial = m_private->trial) {
        trial->change.statements += change;
        if (!trial->rows->runAll(change)) {
            trial->problem = Problem{tr("The library refused a change (%1).").arg(trial->rows->cause())};
        }
    } else {
        m_private->submit({change, worth});
    }
}

std::optional<Problem> Database::once(const QString& key, const std::function<std::optional<Problem>()>& step) {
    const Private::Turn turn(*m_private);
    const Statement done{"SELECT 1 FROM memos WHERE person = 0 AND scope = 'taken in' AND key = ?", {key}};
    if (const Stored<Rows> found = read(done); !found || !found->isEmpty()) {
        return found ? std::nullopt : std::optional(found.error());
    }
    std::unique_ptr<Connection> rows = m_private->storage.copy();
    if (!rows) {
        return m_private->storage.unreadable();
    }
    m_private->trial = Private::Trial{std::move(rows), {{}, Worth::Incidental, done}};
    std::optional<Problem> problem = step();
    write({{"INSERT OR IGNORE INTO memos (person, scope, key, value) VALUES (0, 'taken in', ?, '')", {key}}});
    const std::optional<Private::Trial> trial = std::exchange(m_private->trial, std::nullopt);
    problem = problem ? problem : trial->problem;
    if (!problem) {
        m_private->submit(trial->change);
    }
    return problem;
}

void Database::onOpening(std::function<void()> prepare) {
    const std::scoped_lock lock(m_private->mutex);
    m_private->prepare = std::move(prepare);
    m_private->storage.news().isOpened = m_private->storage.isOnFile();
}

void Database::commitInBackground() {
    const std::scoped_lock lock(m_private->mutex);
    if (!m_private->committer.joinable()) {
        m_private->storage.setPatience(1s);
        m_private->committer = std::jthread([this](const std::stop_token& stop) { m_private->keepCommitting(stop); });
    }
}

QString Database::path() const {
    return m_private->path;
}

bool Database::isLarge() const {
    // About 4,000 games.
    constexpr qint64 kLargeBytes = 4'000'000;
    const std::scoped_lock lock(m_private->mutex);
    return m_private->storage.isOnFile() && QFileInfo(path()).size() > kLargeBytes;
}

void Database::onlyRead(std::stop_token stop) {
    m_private->reader = std::make_unique<Connection>(path(), "mode=ro");
    m_private->reader->stopOn(std::move(stop));
}

Stored<std::unique_ptr<Connection>> Database::snapshot(bool acceptsPart) {
    const auto copy = [&]() -> std::unique_ptr<Connection> {
        if (flush() && trouble().isEmpty()) {
            // Through a connection of its own, so that the window does not wait.
            if (OpenedLibrary rows = copyOfLibraryFile(path(), 5s)) {
                return std::move(rows).value();
            }
        }
        const Private::Turn turn(*m_private);
        return m_private->storage.copy(acceptsPart);
    };
    std::unique_ptr<Connection> rows = copy();
    if (!rows || !isWhole(*rows)) {
        {
            const Private::Turn turn(*m_private);
            m_private->storage.repair();
        }
        rows = copy();
    }
    if (!rows) {
        const std::scoped_lock lock(m_private->mutex);
        return m_private->storage.unreadable();
    }
    return rows;
}

bool Database::flush() {
    const Private::Turn turn(*m_private);
    m_private->storage.commit();
    return !m_private->storage.holdsUnwrittenWork();
}

bool Database::isUnreadable() const {
    const std::scoped_lock lock(m_private->mutex);
    return m_private->hasReadFailed;
}

QString Database::trouble() const {
    const std::scoped_lock lock(m_private->mutex);
    return m_private->storage.trouble();
}

QStringList Database::takeNotices() {
    const std::scoped_lock lock(m_private->mutex);
    return std::exchange(m_private->notices, {});
}

void Database::addNotice(const QString& notice) {
    const Private::Turn turn(*m_private);
    m_private->storage.news().notices << notice;
}

} // namespace parlour
