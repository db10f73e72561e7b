#include "widgets/hangman/lists/list_preview_model.h"

#include "language/common/printable.h"
#include "widgets/common/look/theme.h"

#include <QFont>

namespace parlour::hangman {
namespace {

constexpr int kMostPreviewColumns = 64;
constexpr int kLongestPreviewCell = 300;

} // namespace

void ListPreviewModel::show(const ListImport& import) {
    beginResetModel();
    m_import = import;
    endResetModel();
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
        return tr("Word");
    }
    if (recipe.clueColumn == column || (recipe.clueRunsOn && recipe.clueColumn >= 0 && column > recipe.clueColumn)) {
        return tr("Clue");
    }
    return recipe.topicColumn == column ? tr("Topic") : QString();
}

QVariant ListPreviewModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole) {
        return printable(text(index.row(), index.column()));
    }
    if (m_part != Part::Cells || (index.row() >= m_import.recipe().firstRow && !useOf(index.column()).isEmpty())) {
        return {};
    }
    if (role == Qt::FontRole) {
        QFont font;
        font.setItalic(true);
        return font;
    }
    if (role == Qt::BackgroundRole) {
        return Theme::current().sunken;
    }
    return role == Qt::ForegroundRole ? Theme::current().mutedText : QVariant();
}

QVariant ListPreviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return QAbstractTableModel::headerData(section, orientation, role);
    }
    if (m_part == Part::Cells) {
        const QString number = QString::number(section + 1);
        return useOf(section).isEmpty() ? number : number + " · " + useOf(section);
    }
    return m_part == Part::Riddles ? QStringList{tr("Word"), tr("Clue"), tr("Topic")}.value(section)
                                   : QStringList{tr("Word"), tr("Why")}.value(section);
}

} // namespace parlour::hangman
