#pragma once

#include "library/backup/backup.h"
#include "library/file/connection.h"

namespace parlour {

/// Takes a backup's rows into the library. Each step is tried on a copy of the library, and only those that change
/// something go to the library itself, a few thousand at a time so that nobody waits long for it.
class Merger {
    Q_DECLARE_TR_FUNCTIONS(Merger)

public:
    Merger(Library& library, Connection& ours, Connection& theirs, const RecordReader& readRecord)
        : m_library(library), m_ours(ours), m_theirs(theirs), m_readRecord(readRecord) {}

    Stored<Restored> merge();

private:
    void matchPeople();
    PersonId welcome(const QString& name, bool takesEmptyPlace);
    /// Ours for one of theirs. Null for null, and for someone who is not in the backup.
    QVariant personFor(const QVariant& theirs) const;
    /// Adds the rows of a table that are not here, and gives their number.
    int addRows(const QString& table, int personColumn, const QString& condition = "1");
    void mergeThing(QVariantList thing, const QString& body);
    bool advanceThing(const QVariantList& thing, const QString& body, const QVariant& theirId);
    void mergeGame(QVariantList game, const QString& text);
    bool joinGame(const QVariantList& game, const QString& ourText, const QString& theirText);
    void mergeCounts();

    QVariant ourValue(const Statement& query) { return m_ours.rows(query).value_or(Rows()).value(0).value(0); }
    /// Calls `take` for each of their rows. What one row leads to is written together.
    void forTheirs(const Statement& query, const std::function<void(QVariantList)>& take);
    /// Whether it changes anything.
    bool apply(const Statement& statement);
    void writeBatch();

    Library& m_library;
    Connection& m_ours;
    Connection& m_theirs;
    const RecordReader& m_readRecord;
    QHash<qint64, PersonId> m_people{{kEveryone, kEveryone}};
    std::optional<PersonId> m_becomesCurrent;
    QList<Statement> m_batch;
    Restored m_restored;
    std::optional<Problem> m_problem;
};

} // namespace parlour
