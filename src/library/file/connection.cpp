#include "library/file/connection.h"

#include <QFileInfo>
#include <QUrl>

#include <algorithm>
#include <cstring>
#include <sqlite3.h>

namespace parlour {
namespace {

/// SQLite does not notice when the last page of a long text was wiped. No text is stored with this in it.
const QString kWiped(16, QChar::Null);

int bindValue(sqlite3_stmt* statement, int place, const QVariant& value) {
    if (!value.isValid()) {
        return sqlite3_bind_null(statement, place);
    }
    if (value.typeId() != QMetaType::QString) {
        return sqlite3_bind_int64(statement, place, value.toLongLong());
    }
    const QByteArray text = value.toString().replace(kWiped, QString(QChar::ReplacementCharacter)).toUtf8();
    return sqlite3_bind_text64(statement, place, text.constData(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

QVariant columnValue(sqlite3_stmt* statement, int column) {
    switch (sqlite3_column_type(statement, column)) {
    case SQLITE_NULL:
        return {};
    case SQLITE_INTEGER:
        return qint64{sqlite3_column_int64(statement, column)};
    default:
        const auto* text = static_cast<const char*>(sqlite3_column_blob(statement, column));
        return QString::fromUtf8(text, sqlite3_column_bytes(statement, column));
    }
}

Connection::Fault faultOf(int code) {
    switch (code) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return Connection::Fault::Busy;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return Connection::Fault::Damaged;
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
    case SQLITE_MISMATCH:
    case SQLITE_RANGE:
    case SQLITE_TOOBIG:
        return Connection::Fault::Statement;
    case SQLITE_INTERRUPT:
        return Connection::Fault::Stopped;
    default:
        return Connection::Fault::Disk;
    }
}

} // namespace

Connection::Connection() : Connection({}, "mode=memory") {}

Connection::Connection(const QString& path, const QString& options) {
    const QString place = path.isEmpty()
                              ? QString()
                              : "//" + QString(QFileInfo(path).absoluteFilePath().startsWith(u'/') ? "" : "/") +
                                    QUrl::toPercentEncoding(QFileInfo(path).absoluteFilePath(), "/:");
    const QByteArray uri = ("file:" + place + u'?' + options).toUtf8();
    m_isOpen = succeeded(sqlite3_open_v2(uri.constData(), &m_handle,
                                         SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI, nullptr));
    // Sorting must work on a full disk. Without spilling, others can read for as long as a large change is being made.
    script("PRAGMA temp_store = MEMORY; PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; "
           "PRAGMA secure_delete = ON; PRAGMA cache_spill = OFF");
    setPatience(std::chrono::seconds(5));
}

Connection::~Connection() {
    std::ranges::for_each(m_prepared, sqlite3_finalize);
    sqlite3_close(m_handle);
}

void Connection::setPatience(std::chrono::milliseconds time) {
    if (m_isOpen) {
        sqlite3_busy_timeout(m_handle, static_cast<int>(time.count()));
    }
}

void Connection::stopOn(std::stop_token stop) {
    m_stop = std::move(stop);
    const auto isStopped = [](void* token) { return static_cast<std::stop_token*>(token)->stop_requested() ? 1 : 0; };
    constexpr int kStepsBetweenLooks = 1000;
    if (m_isOpen) {
        sqlite3_progress_handler(m_handle, kStepsBetweenLooks, isStopped, &m_stop);
    }
}

bool Connection::succeeded(int code) {
    if (code == SQLITE_OK || code == SQLITE_DONE) {
        return true;
    }
    m_fault = faultOf(code);
    m_cause = QString::fromUtf8(sqlite3_errcode(m_handle) == code ? sqlite3_errmsg(m_handle) : sqlite3_errstr(code));
    return false;
}

bool Connection::each(const Statement& query, const std::function<void(const QVariantList&)>& take) {
    // It is out of the cache while it runs, since `take` may run the same SQL.
    sqlite3_stmt* statement = m_prepared.take(query.sql);
    if (!m_isOpen || (statement == nullptr && !succeeded(sqlite3_prepare_v2(m_handle, query.sql.toUtf8().constData(),
                                                                            -1, &statement, nullptr)))) {
        return false;
    }
    bool isFine = true;
    for (int place = 0; isFine && place < query.values.size(); ++place) {
        isFine = succeeded(bindValue(statement, place + 1, query.values[place]));
    }
    isFine = isFine && step(statement, take);
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    // Some pragmas do their work while they are prepared.
    constexpr int kMostPrepared = 200;
    if (m_prepared.size() < kMostPrepared && !m_prepared.contains(query.sql) && !query.sql.startsWith(u"PRAGMA")) {
        m_prepared.insert(query.sql, statement);
    } else {
        sqlite3_finalize(statement);
    }
    return isFine;
}

bool Connection::step(sqlite3_stmt* statement, const std::function<void(const QVariantList&)>& take) {
    int code = sqlite3_step(statement);
    for (; code == SQLITE_ROW; code = sqlite3_step(statement)) {
        QVariantList row(sqlite3_column_count(statement));
        for (int column = 0; column < row.size(); ++column) {
            row[column] = columnValue(statement, column);
            if (row[column].typeId() == QMetaType::QString && row[column].toString().contains(kWiped)) {
                return succeeded(SQLITE_CORRUPT);
            }
        }
        take(row);
    }
    return succeeded(code);
}

std::optional<Rows> Connection::rows(const Statement& query) {
    Rows all;
    return each(query, [&all](const QVariantList& row) { all << row; }) ? std::optional(all) : std::nullopt;
}

bool Connection::run(const Statement& statement) {
    return each(statement, [](const QVariantList& /*row*/) {});
}

bool Connection::runAll(const QList<Statement>& statements) {
    return std::ranges::all_of(statements, [this](const Statement& statement) { return run(statement); });
}

bool Connection::script(const QString& sql) {
    return m_isOpen && succeeded(sqlite3_exec(m_handle, sql.toUtf8().constData(), nullptr, nullptr, nullptr));
}

bool Connection::transact(const std::function<bool()>& work) {
    if (run({"BEGIN IMMEDIATE"}) && work() && run({"COMMIT"})) {
        return true;
    }
    rollBack();
    return false;
}

bool Connection::isInTransaction() const {
    return m_isOpen && sqlite3_get_autocommit(m_handle) == 0;
}

void Connection::rollBack() {
    if (isInTransaction()) {
        sqlite3_exec(m_handle, "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

int Connection::changes() const {
    return sqlite3_changes(m_handle);
}

std::optional<int> Connection::version() {
    const std::optional<Rows> stored = rows({"PRAGMA user_version"});
    return stored ? std::optional(stored->value(0).value(0).toInt()) : std::nullopt;
}

bool Connection::isSound() {
    const std::optional<Rows> findings = rows({"PRAGMA integrity_check(1)"});
    return findings && (findings->value(0).value(0) == "ok" || succeeded(SQLITE_CORRUPT));
}

bool Connection::hasMoved() const {
    int isMoved = 0;
    if (m_isOpen) {
        sqlite3_file_control(m_handle, "main", SQLITE_FCNTL_HAS_MOVED, &isMoved);
    }
    return isMoved != 0;
}

bool Connection::copyFrom(Connection& source) {
    if (!source.version()) {
        m_fault = source.m_fault;
        m_cause = source.m_cause;
        return false;
    }
    sqlite3_backup* copy = sqlite3_backup_init(m_handle, "main", source.m_handle, "main");
    const int code = copy != nullptr ? sqlite3_backup_step(copy, -1) : SQLITE_ERROR;
    sqlite3_backup_finish(copy);
    return succeeded(code);
}

QByteArray Connection::bytes() {
    sqlite3_int64 size = 0;
    void* image = sqlite3_serialize(m_handle, "main", &size, 0);
    QByteArray copy(static_cast<const char*>(image), image != nullptr ? size : 0);
    sqlite3_free(image);
    return copy;
}

bool Connection::load(QByteArrayView image) {
    auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(image.size()));
    if (copy == nullptr) {
        return succeeded(SQLITE_NOMEM);
    }
    std::memcpy(copy, image.data(), image.size());
    return succeeded(sqlite3_deserialize(m_handle, "main", copy, image.size(), image.size(),
                                         SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
}

} // namespace parlour
