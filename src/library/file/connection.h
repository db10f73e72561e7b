#pragma once

#include "library/database.h"

#include <QHash>

#include <chrono>

struct sqlite3;
struct sqlite3_stmt;

namespace parlour {

/// One open SQLite database, for one thread at a time. After a call has failed, fault() and cause() say why.
class Connection {
public:
    enum class Fault { Busy, Damaged, Disk, Statement, Stopped };

    /// An empty database in memory.
    Connection();
    /// `options` are those of an SQLite URI, such as "mode=ro".
    Connection(const QString& path, const QString& options);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// How long to wait for another connection's lock.
    void setPatience(std::chrono::milliseconds time);
    void stopOn(std::stop_token stop);

    /// Rows that came before a failure have been taken.
    bool each(const Statement& query, const std::function<void(const QVariantList&)>& take);
    std::optional<Rows> rows(const Statement& query);
    bool run(const Statement& statement);
    bool runAll(const QList<Statement>& statements);
    /// Statements without values, with semicolons between.
    bool script(const QString& sql);
    /// Keeps what `work` did only if it gives true.
    bool transact(const std::function<bool()>& work);
    bool isInTransaction() const;
    /// Leaves fault() and cause() alone.
    void rollBack();
    /// The number of rows that the last statement changed.
    int changes() const;

    std::optional<int> version();
    /// Checks every page and index.
    bool isSound();
    /// Whether its file was deleted or replaced: a connection outlives the name, and would go on writing to nowhere.
    bool hasMoved() const;

    bool copyFrom(Connection& source);
    /// The database as a file would hold it, and back.
    QByteArray bytes();
    bool load(QByteArrayView image);

    Fault fault() const { return m_fault; }
    QString cause() const { return m_cause; }

private:
    bool succeeded(int code);
    bool step(sqlite3_stmt* statement, const std::function<void(const QVariantList&)>& take);

    sqlite3* m_handle = nullptr;
    bool m_isOpen = false;
    QHash<QString, sqlite3_stmt*> m_prepared;
    std::stop_token m_stop;
    Fault m_fault = Fault::Disk;
    QString m_cause;
};

} // namespace parlour
