#pragma once

#include "formats/hangman/guess/bodies.h"

namespace parlour::hangman {

/// Collects the paragraphs and tables that a text document shows, whatever its format.
class TextDocument {
    Q_DECLARE_TR_FUNCTIONS(TextDocument)

public:
    explicit TextDocument(Decoding decoding) : m_decoding(std::move(decoding)) {}

    void addText(QStringView text) { flow().paragraph += text; }
    void setHeading(bool isHeading) { flow().isHeading = isHeading; }
    void dropParagraph() { flow().dropsParagraph = true; }
    void endParagraph();

    /// A text box has paragraphs of its own, which follow the one that it is anchored in.
    void beginBox() { m_flows.emplace_back(); }
    void endBox();

    /// A table within a cell is that cell's text.
    void beginTable() { ++flow().tableDepth; }
    /// Leaves columns empty: here, or after the open cell.
    void skipColumns(int count, bool isAfterCell);
    void endCell();
    void dropRow();
    void endRow();
    void endTable();

    void noteHidden() { m_hasHidden = true; }

    /// The text or a table: the largest, unless the decoding names another.
    ReadResult<Sheet> finish(const Progress& progress);

private:
    /// The main text, or that of a box.
    struct Flow {
        QString lines = {};
        QString boxLines = {};
        QString paragraph = {};
        bool isHeading = false;
        bool dropsParagraph = false;

        int tableDepth = 0;
        CellTable table = {};
        QString tableLines = {}; ///< The table's paragraphs, in case it is only a frame around them.
        QString rowLines = {};
        QStringList row = {};
        QString cell = {};
        int spannedColumns = 0;
        bool dropsRow = false;
    };

    Flow& flow() { return m_flows.back(); }

    Decoding m_decoding;
    std::vector<Flow> m_flows{Flow()};
    TableGroups m_tables;
    QString m_topic;
    bool m_hasHidden = false;
};

} // namespace parlour::hangman
