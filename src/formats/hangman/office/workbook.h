#pragma once

#include "formats/hangman/guess/bodies.h"

#include <bitset>

namespace parlour::hangman {

/// Collects what the sheets of a workbook show, whatever its format.
class Workbook {
    Q_DECLARE_TR_FUNCTIONS(Workbook)

public:
    /// Cells further right are left out, since the empty ones before them would cost memory.
    static constexpr int kMostColumns = 256;
    static constexpr qsizetype kMostSheets = 100;

    explicit Workbook(Decoding decoding) : m_decoding(std::move(decoding)) {}

    /// Notes a sheet, and says whether to read it.
    bool beginSheet(const QString& name, bool isHidden);
    /// Hidden columns stay as empty ones, so that the others keep their numbers.
    void hideColumns(int first, int count);
    void beginRow(bool isHidden);
    /// Whether a filled cell of this row shows; if not, it is noted as hidden.
    bool shows(int column);
    void place(int column, QStringView text) { m_sheet.table.placeCell(column, text); }
    void noteHidden() { m_hasHidden = true; }
    void endRow(qint64 times = 1);
    void endSheet();

    bool hasOverflowed() const { return m_sheet.table.hasOverflowed(); }
    /// Whether the list can do without a sheet that cannot be read, which is then dropped with those after it.
    bool giveUpSheet();

    ReadResult<Sheet> finish();

private:
    Decoding m_decoding;
    Bodies m_bodies;
    QStringList m_names;
    QStringList m_hiddenNames;
    Sheet m_sheet;
    std::bitset<kMostColumns> m_hiddenColumns;
    bool m_isRowHidden = false;
    bool m_isHiddenRowFilled = false;
    bool m_hasHidden = false;
    bool m_hasLostColumns = false;
    bool m_hasGivenUp = false;
};

} // namespace parlour::hangman
