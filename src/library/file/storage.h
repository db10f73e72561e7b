#pragma once

#include "library/file/library_file.h"
#include "library/file/repair.h"

namespace parlour {

struct Change {
    QList<Statement> statements;
    Database::Worth worth = Database::Worth::Made;
    /// The change is left out if this finds a row.
    std::optional<Statement> unless = {};
};

/// Where the library's rows are: in its file, or while that cannot be written in a copy of it in memory.
/// A change is remembered until the file has it for good, so it can be made again after any failure.
class Storage {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    /// What its owner has to pass on.
    struct News {
        QStringList notices = {};
        bool isOpened = false;   ///< The rows are those of another file than before.
        bool isReloaded = false; ///< And someone may have seen the earlier ones.
    };

    explicit Storage(QString path) : m_path(std::move(path)) {}

    /// Before every use. It follows a file that was replaced or deleted.
    void open();
    Stored<Rows> read(const Statement& query);
    /// What was written since the file became unreadable.
    Rows readWithoutFile(const Statement& query);
    /// Reads see it at once. It is safe after commit().
    void add(const Change& change);
    /// With `mayPutOff`, it does not wait for another connection's lock, and stays unsettled instead.
    void commit(bool mayPutOff = false);
    /// Rebuilds a file that was found damaged.
    void repair();
    /// All rows in a database of their own; null if they cannot be read, unless those written since will do.
    std::unique_ptr<Connection> copy(bool acceptsPart = false);

    void setPatience(std::chrono::milliseconds time) { m_patience = time; }
    bool isOnFile() const { return m_file != nullptr; }
    bool isSettled() const { return m_waiting.isEmpty() && m_trouble.isEmpty(); }
    bool holdsUnwrittenWork() const;
    const QString& trouble() const { return m_trouble; }
    Problem unreadable() const;
    News& news() { return m_news; }

private:
    bool apply(Connection& connection, const Change& change);
    bool applyWaiting(Connection& connection);
    std::optional<FileFault> writeToFile(std::chrono::milliseconds patience);
    std::optional<FileFault> replaceFile();
    void recover(std::chrono::milliseconds patience);
    void moveToMemory(const FileFault& fault, std::chrono::milliseconds patience);
    void noteOpening();

    QString m_path;
    std::chrono::milliseconds m_patience = std::chrono::seconds(5);
    // Once it is open, it has exactly one of these two.
    std::unique_ptr<Connection> m_file;
    std::unique_ptr<Connection> m_memory;
    bool m_isBlind = false; ///< The memory holds nothing of the file.
    bool m_isDamaged = false;
    bool m_wasOpened = false;
    std::optional<Rescue> m_rescue;
    QList<Change> m_waiting;
    QString m_cause;
    QString m_trouble;
    News m_news;
};

} // namespace parlour
