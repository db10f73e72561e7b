#include "library/attempts.h"

#include "library/file/ids.h"
#include "library/memos.h"

#include <algorithm>

namespace parlour {
namespace {

constexpr auto kAttemptsOfKind =
    "SELECT item, grade, helped, detail, at FROM attempts WHERE person = ? AND kind = ? ORDER BY place, rowid";

QList<Attempt> attemptsIn(const Rows& rows) {
    QList<Attempt> attempts;
    for (const QVariantList& row : rows) {
        const auto grade = static_cast<Grade>(
            std::clamp(row[1].toInt(), static_cast<int>(Grade::Again), static_cast<int>(Grade::Easy)));
        attempts.append({row[0].toString(), grade != Grade::Again, row[2].toBool(), row[3].toString(),
                         QDateTime::fromMSecsSinceEpoch(row[4].toLongLong()).toUTC(), grade});
    }
    return attempts;
}

} // namespace

void Attempts::add(PersonId person, const QString& kind, const Attempt& attempt) {
    const Grade grade =
        attempt.grade == Grade::Again ? Attempt::gradeOf(attempt.solved, attempt.helped) : attempt.grade;
    // Its place is its time, but never before an earlier attempt's. Those of two computers interleave by it.
    m_database.write({{"INSERT INTO attempts VALUES (?1, ?2, ?3, ?4, ?5, max(?5, coalesce("
                       "(SELECT max(place) FROM attempts WHERE person = ?2 AND kind = ?3), ?5)), ?6, ?7, ?8)",
                       {newId(), person, kind, attempt.item, m_clock().toMSecsSinceEpoch(), static_cast<int>(grade),
                        attempt.helped, attempt.detail}}});
}

Stored<QList<Attempt>> Attempts::read(PersonId person, const QString& kind) const {
    const Stored<Rows> rows = m_database.read({kAttemptsOfKind, {person, kind}});
    return rows ? Stored<QList<Attempt>>(attemptsIn(*rows)) : rows.error();
}

QList<Attempt> Attempts::all(PersonId person, const QString& kind) const {
    return attemptsIn(m_database.rowsToShow({kAttemptsOfKind, {person, kind}}));
}

Streak Attempts::streak(PersonId person, const QString& kind) const {
    const QVariantList earlier =
        m_database.rowsToShow({"SELECT streak, best_streak FROM tallies WHERE person = ? AND game = ?", {person, kind}})
            .value(0);
    Streak streak{earlier.value(0).toInt(), earlier.value(1).toInt()};
    for (const Attempt& attempt : all(person, kind)) {
        streak.current = attempt.solved ? streak.current + (attempt.helped ? 0 : 1) : 0;
        streak.best = std::max(streak.best, streak.current);
    }
    return streak;
}

Stored<QStringList> Attempts::kinds(const QString& prefix, std::optional<PersonId> person) const {
    const Stored<Rows> rows = m_database.read({"SELECT DISTINCT kind FROM attempts WHERE person = coalesce(?2, person) "
                                               "AND substr(kind, 1, length(?1)) = ?1 ORDER BY kind",
                                               {prefix, person ? QVariant(*person) : QVariant()}});
    if (!rows) {
        return rows.error();
    }
    QStringList found;
    for (const QVariantList& row : *rows) {
        found << row[0].toString();
    }
    return found;
}

void Attempts::move(const QString& kind, const QString& newKind, const QHash<QString, QString>& newItems) {
    QJsonObject items;
    for (const QVariantList& row :
         m_database.rowsToShow({"SELECT DISTINCT item FROM attempts WHERE kind = ?", {kind}})) {
        if (const auto found = newItems.find(row[0].toString()); found != newItems.end()) {
            items[found.key()] = *found;
        }
    }
    m_database.write(
        {{"WITH renamed AS MATERIALIZED (SELECT key, value FROM json_each(?3)) UPDATE attempts SET kind = ?2, "
          "item = coalesce((SELECT value FROM renamed WHERE key = item), item) WHERE kind = ?1",
          {kind, newKind, storedText(items)}}});
}

} // namespace parlour
