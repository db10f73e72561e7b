#pragma once

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QUuid>

#include <limits>

namespace parlour {

inline QString newId() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

/// 32 hexadecimal digits, like an id.
inline QString fingerprintOf(const QString& text) {
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).left(16).toHex());
}

/// Not the next number, which a copy that can write may give to someone else while this one cannot.
inline int newPersonId() {
    constexpr int kFirstFree = 1000;
    return QRandomGenerator::system()->bounded(kFirstFree, std::numeric_limits<int>::max());
}

/// Takes an id and a name.
inline constexpr auto kAddPerson =
    "INSERT INTO people (id, name, came) SELECT ?, ?, coalesce(max(came), 0) + 1 FROM people";
inline constexpr auto kPersonChosenLast =
    "SELECT id FROM people WHERE NOT EXISTS (SELECT 1 FROM memos WHERE person = id AND scope = 'pupil') "
    "ORDER BY seen DESC, came, id LIMIT 1";
/// Who is at the computer when the library could never be read. On the way to the file it becomes the one chosen last.
inline constexpr int kUnknownPerson = std::numeric_limits<int>::min();

} // namespace parlour
