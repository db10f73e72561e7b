#pragma once

#include "formats/hangman/sheet.h"

namespace parlour::hangman {

/// Whether a table is about people, as a name box or a sheet of marks is.
bool isRegister(const CellTable& table);

/// The parts of a file that could each be the list: a workbook's sheets, or a document's text and tables.
class Bodies {
public:
    /// An empty one is passed over.
    void add(Parsed<Sheet> body);

    bool isEmpty() const { return m_bodies.empty(); }
    /// Whether they hold as much as one list may.
    bool isFull() const { return m_cells > CellTable::kMostCells || m_characters > CellTable::kMostCharacters; }
    QStringList names() const;

    Parsed<Sheet> take(qsizetype index) { return std::move(m_bodies[index]); }
    /// The one with the most entries; of equals, the first.
    Parsed<Sheet> takeLargest() { return isEmpty() ? Parsed<Sheet>{} : take(largest()); }
    /// One below the other without their headers, words under words and clues under clues.
    Parsed<Sheet> takeJoined(bool namesAreTopics = true);

private:
    qsizetype largest() const;

    std::vector<Parsed<Sheet>> m_bodies;
    qint64 m_cells = 0;
    qint64 m_characters = 0;
};

/// The tables of a document. Those that are laid out alike are parts of one list.
class TableGroups {
public:
    /// The name of the body that is no table. The others are numbered from 1.
    static constexpr QStringView kText = u"text";

    /// `names` is a header that stands outside the table. Without a header of the usual words, a table goes on from
    /// the last one of its `width`.
    void add(const CellTable& table, const QString& topic, int width, const QStringList& names = {});
    /// As release 1.1 joined them.
    void addByWidth(const CellTable& table, const QString& topic);
    bool isContinuedBy(const CellTable& table) const;
    bool isEmpty() const { return m_groups.empty(); }

    /// The body that the decoding asks for, of these and the document's text.
    Parsed<Sheet> chooseWith(Parsed<Sheet> text, const Decoding& decoding);

private:
    void addTo(const QString& layout, const CellTable& table, const QString& topic, const QStringList& names);

    std::vector<Sheet> m_groups;
    QStringList m_layouts;
    QHash<int, QString> m_lastLayoutOfWidth;
};

} // namespace parlour::hangman
