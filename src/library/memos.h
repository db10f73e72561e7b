#pragma once

#include "library/database.h"
#include "library/people.h"

#include <QJsonObject>

namespace parlour {

/// An object as the library stores it, and back. Any other text gives an empty object.
QString storedText(const QJsonObject& object);
QJsonObject storedObject(const QString& text);

struct Memo {
    QString key;
    QString value;
};

/// Small things to remember under one scope, such as "hangman/lists". Each is a row of its own, so running copies
/// never drop one another's. A scope that begins with "local/" never leaves this computer. A backup's memo never
/// replaces one that is here, so whatever two computers may both change is a Thing.
class Memos {
public:
    Memos(Database& database, QString scope, PersonId person)
        : m_database(database), m_scope(std::move(scope)), m_person(person) {}

    Stored<std::optional<QString>> read(const QString& key) const;
    /// The one set last comes first.
    Stored<QList<Memo>> readAll() const;

    // The same, only for showing.
    std::optional<QString> get(const QString& key) const;
    QJsonObject getObject(const QString& key) const { return storedObject(get(key).value_or(QString())); }
    QList<Memo> all() const;

    /// While the library cannot be read, this replaces nothing in it.
    void set(const QString& key, const QString& value);
    void setObject(const QString& key, const QJsonObject& object) { set(key, storedText(object)); }
    Statement setting(const QString& key, const QString& value) const;
    void remove(const QString& key);

private:
    Database& m_database;
    QString m_scope;
    PersonId m_person;
};

} // namespace parlour
