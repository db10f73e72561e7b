#include "library/memos.h"

#include <QJsonDocument>

namespace parlour {
namespace {

constexpr auto kOneMemo = "SELECT key, value FROM memos WHERE person = ? AND scope = ? AND key = ?";
constexpr auto kAllMemos = "SELECT key, value FROM memos WHERE person = ? AND scope = ? ORDER BY rowid DESC";

std::optional<QString> valueIn(const Rows& rows) {
    return rows.isEmpty() ? std::nullopt : std::optional(rows.first()[1].toString());
}

QList<Memo> memosIn(const Rows& rows) {
    QList<Memo> memos;
    for (const QVariantList& row : rows) {
        memos.append({row[0].toString(), row[1].toString()});
    }
    return memos;
}

} // namespace

QString storedText(const QJsonObject& object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QJsonObject storedObject(const QString& text) {
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

Stored<std::optional<QString>> Memos::read(const QString& key) const {
    const Stored<Rows> rows = m_database.read({kOneMemo, {m_person, m_scope, key}});
    return rows ? Stored<std::optional<QString>>(valueIn(*rows)) : rows.error();
}

Stored<QList<Memo>> Memos::readAll() const {
    const Stored<Rows> rows = m_database.read({kAllMemos, {m_person, m_scope}});
    return rows ? Stored<QList<Memo>>(memosIn(*rows)) : rows.error();
}

std::optional<QString> Memos::get(const QString& key) const {
    return valueIn(m_database.rowsToShow({kOneMemo, {m_person, m_scope, key}}));
}

QList<Memo> Memos::all() const {
    return memosIn(m_database.rowsToShow({kAllMemos, {m_person, m_scope}}));
}

void Memos::set(const QString& key, const QString& value) {
    m_database.write({setting(key, value)}, m_scope == u"layout" ? Database::Worth::Incidental : Database::Worth::Made);
}

Statement Memos::setting(const QString& key, const QString& value) const {
    // A value that was worked out without the library may only replace another such value.
    return {"INSERT OR REPLACE INTO memos SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT (?5 AND EXISTS "
            "(SELECT 1 FROM memos WHERE person = ?1 AND scope = ?2 AND key = ?3 AND guess IS NOT ?5))",
            {m_person, m_scope, key, value, m_database.isUnreadable() ? QCoreApplication::applicationPid() : 0}};
}

void Memos::remove(const QString& key) {
    m_database.write({{"DELETE FROM memos WHERE person = ? AND scope = ? AND key = ?", {m_person, m_scope, key}}});
}

} // namespace parlour
