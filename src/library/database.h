#pragma once

#include "engine/common/result.h"
#include "formats/common/problem.h"

#include <QObject>
#include <QVariant>

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace parlour {

class Connection;

/// SQL with a `?` for each value. Users' text only ever travels among the values.
struct Statement {
    QString sql;
    QVariantList values = {};
};

using Rows = QList<QVariantList>;

/// What the library holds, or why it cannot be read just now. A failure is not emptiness: decide nothing from it.
template <typename Value>
using Stored = Result<Value, Problem>;

/// The library's SQLite file, which several running copies share. Any thread may call it.
///
/// It never stops play: a change that cannot be written waits in memory, where reads see it, and is tried again.
/// So a change must still be right when it meets a file that someone else has changed meanwhile.
class Database : public QObject {
    Q_OBJECT

public:
    /// Whether a person would miss a change.
    enum class Worth { Made, Incidental };

    /// Opens nothing until it is used.
    explicit Database(const QString& path);
    ~Database() override;

    Stored<Rows> read(const Statement& query);
    /// Only for showing: while the file cannot be read, these are at most what was written since.
    Rows rowsToShow(const Statement& query);
    /// All of `change` or none of it.
    void write(const QList<Statement>& change, Worth worth = Worth::Made);

    /// Runs `step` unless it has ever succeeded under this key. What it writes is one change, dropped if it fails.
    std::optional<Problem> once(const QString& key, const std::function<std::optional<Problem>()>& step);
    /// Has `prepare` called before the next use, and again whenever the file was replaced or repaired.
    void onOpening(std::function<void()> prepare);
    /// From now on a write does not wait for the disk. Other copies see it a moment later, or after flush().
    void commitInBackground();

    QString path() const;
    /// Whether going through all the games could take long enough to be noticed.
    bool isLarge() const;
    /// For a second object that reads at length: it leaves the file as it is, and gives up once `stop` is requested.
    void onlyRead(std::stop_token stop);
    /// All rows in a database of their own, once the whole file has been checked and repaired. That takes seconds in a
    /// large library. With `acceptsPart`, a file that cannot be read gives what was written since.
    Stored<std::unique_ptr<Connection>> snapshot(bool acceptsPart = false);

    /// Writes what waits, and tells whether all that anyone made is on disk.
    bool flush();
    /// Whether the latest read failed.
    bool isUnreadable() const;
    /// Why the file cannot be used or changes are waiting, as a sentence; empty while all is well.
    QString trouble() const;
    /// What happened to the file, such as a repair. Each notice is given once.
    QStringList takeNotices();
    void addNotice(const QString& notice);

signals:
    /// trouble() or the notices have changed.
    void conditionChanged();
    /// Anything may be different now: the file was repaired or became readable, or a backup was merged into it.
    void reloaded();

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace parlour
