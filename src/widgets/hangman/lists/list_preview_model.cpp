#include "widgets/hangman/lists/list_preview_model.h"

#include "language/common/printable.h"
#include "widgets/common/look/theme.h"

#include <QHeaderView>
#include <QTableView>

namespace parlour::hangman {
namespace {

constexpr int kMostPreviewColumns = 64;
constexpr int kLongestPreviewCell = 300;

} // namespace

void ListPreviewModel::attachTo(QTableView& view) {
    m_view = &view;
    view.setModel(this);
    view.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view.horizontalHeader()->setResizeContentsPrecision(50);
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 10);
    view.verticalHeader()->hide();
    fitColumns();
}

void ListPreviewModel::fitColumns() {
    const int letter = m_view->fontMetrics().averageCharWidth();
    m_view->horizontalHeader()->setStretchLastSection(false);
    m_view->resizeColumnsToContents();
    for (int column = 0; column < columnCount(); ++column) {
        m_view->setColumnWidth(column, std::min(m_view->columnWidth(column) + (2 * letter), 26 * letter));
    }
    m_view->horizontalHeader()->setStretchLastSection(true);
}

void ListPreviewModel::show(const ListImport& import) {
    // The same table keeps its place, so that one row after another can be left out.
    if (m_part == Part::Cells && &import.sheet() == &m_import.sheet() && rowCount() > 0) {
        m_import = import;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    } else {
        beginResetModel();
        m_import = import;
        endResetModel();
    }
    fitColumns();
}

int ListPreviewModel::rowCount(const QModelIndex& parent) const {
    auto count = static_cast<int>(m_import.skipped().size());
    if (m_part == Part::Cells) {
        count = m_import.sheet().table.rowCount();
    } else if (m_part == Part::Riddles) {
        count = m_import.words() != nullptr ? m_import.words()->entries.size() : 0;
    }
    return parent.isValid() ? 0 : std::min(count, ListImport::kMostListed);
}

int ListPreviewModel::columnCount(const QModelIndex& parent) const {
    int count = 2;
    if (m_part == Part::Cells) {
        count = std::min(m_import.sheet().table.columnCount(), kMostPreviewColumns);
    } else if (m_part == Part::Riddles && rowCount() > 0) {
        count = m_import.words()->entries.topic(rowCount() - 1).isEmpty() ? 2 : 3;
    }
    return parent.isValid() ? 0 : count;
}

QString ListPreviewModel::text(int row, int column) const {
    if (m_part == Part::Cells) {
        return m_import.sheet().table.cell(row, column).left(kLongestPreviewCell).toString().simplified();
    }
    if (m_part == Part::Skipped) {
        return column == 0 ? m_import.skipped()[row].word : m_import.skipped()[row].reason;
    }
    const WordList& words = *m_import.words();
    if (column == 0) {
        // Capitals are what is guessed.
        const Spelling spelling = words.spelling(row);
        return spelling.before + toText(words.riddle(row)) + spelling.after;
    }
    return column == 1 ? words.entries.clue(row).left(kLongestPreviewCell).toString() : words.entries.topic(row);
}

QString ListPreviewModel::useOf(int column) const {
    const Recipe& recipe = m_import.recipe();
    if (recipe.wordColumn == column || recipe.wordColumn == Recipe::kAllColumns) {
        return tr("Words");
    }
    if (recipe.spareClueColumns.contains(column)) {
        return tr("Spare clues");
    }
    if (recipe.clueColumn == column || (recipe.clueRunsOn && recipe.clueColumn >= 0 && column > recipe.clueColumn)) {
        return tr("Clues");
    }
    return recipe.topicColumn == column ? tr("Topics") : QString();
}

QVariant ListPreviewModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole) {
        return printable(text(index.row(), index.column()));
    }
    return m_part == Part::Cells ? lookOfCell(index, role) : QVariant();
}

QVariant ListPreviewModel::lookOfCell(const QModelIndex& index, int role) const {
    const Recipe& recipe = m_import.recipe();
    const auto use = recipe.useOfRow(m_import.sheet().table, index.row());
    const bool isLeftOut = index.row() < recipe.firstRow || use == Recipe::RowUse::LeftOut;
    const bool isHeading = !isLeftOut && use == Recipe::RowUse::Heading;
    const bool isUnused = isLeftOut || (!isHeading && useOf(index.column()).isEmpty());
    if (role == Qt::FontRole) {
        QFont font = m_view->font();
        font.setStrikeOut(isLeftOut && index.row() >= recipe.firstRow);
        font.setItalic(isUnused);
        font.setBold(isHeading);
        return font;
    }
    if (role == Qt::AccessibleDescriptionRole && (isUnused || isHeading)) {
        return isHeading ? tr("Heading") : tr("Not used");
    }
    if (role == Qt::BackgroundRole && (isUnused || isHeading)) {
        return isHeading ? Theme::current().accentSoft : Theme::current().sunken;
    }
    return role == Qt::ForegroundRole && isUnused ? Theme::current().mutedText : QVariant();
}

QVariant ListPreviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return QAbstractTableModel::headerData(section, orientation, role);
    }
    if (m_part == Part::Cells) {
        const QString use = useOf(section).isEmpty() ? tr("Not used") : useOf(section);
        const QString name = printable(tidied(m_import.sheet().columnNames.value(section).left(20)));
        return (name.isEmpty() ? use : QStringLiteral("%1 (%2)").arg(use, name)) + " ▾";
    }
    return m_part == Part::Riddles ? QStringList{tr("Word"), tr("Clue"), tr("Topic")}.value(section)
                                   : QStringList{tr("Word"), tr("Why")}.value(section);
}

} // namespace parlour::hangman
