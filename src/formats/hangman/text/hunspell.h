#pragma once

#include "formats/hangman/sheet.h"

#include <QRegularExpression>

class QFileInfo;

namespace parlour::hangman {

/// What a dictionary's .aff file says about its stems.
class Affixes {
public:
    Affixes() = default;
    explicit Affixes(const QByteArray& bytes);
    /// Empty unless the file is a .dic that has one.
    static Affixes beside(const QFileInfo& dictionary);

    bool isEmpty() const { return m_encoding.isEmpty(); }
    const QString& encoding() const { return m_encoding; }

    /// A stem's flags, from what follows its slash.
    QStringList flagsOf(QStringView field) const;
    /// Whether it is listed only as a misspelling.
    bool forbids(const QStringList& flags) const;
    bool standsAlone(QStringView stem, const QStringList& flags) const;

private:
    /// An affix that leaves a stem as it is, and so makes a word of it.
    struct EmptyAffix {
        QString next; ///< Its own flags, as written.
        QRegularExpression condition;
    };

    void readLine(const QStringList& words);
    void readAffix(const QStringList& words);
    QStringList split(QStringView flags) const;
    bool has(const QStringList& flags, const QString& setting) const;

    QString m_encoding;
    QHash<QString, QString> m_settings;
    QStringList m_aliases;
    QMultiHash<QString, EmptyAffix> m_emptyAffixes;
};

bool looksLikeHunspell(QStringView text, const QString& suffix);

/// The stems of a spelling dictionary that are words. A `name` such as "en_GB" gives the language.
ReadResult<Sheet> readHunspell(QStringView text, const QString& name, const Affixes& affixes, const Progress& progress);

} // namespace parlour::hangman
