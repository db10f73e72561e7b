#include "models/hangman/list_table_model.h"

#include "models/hangman/list_library.h"

namespace parlour::hangman {

ListTableModel::ListTableModel(const ListFile& file) : m_language(file.language) {
    append(file.entries);
}

ListFile ListTableModel::file() const {
    ListFile result{{}, m_language, {}};
    for (const Row& row : m_rows) {
        if (!row.isEmpty()) {
            result.entries.add(row.word, row.clue);
        }
    }
    return result;
}

void ListTableModel::setLanguage(const QString& language) {
    m_language = language;
    check();
}

void ListTableModel::append(const Entries& entries) {
    if (entries.isEmpty()) {
        return;
    }
    beginInsertRows({}, rowCount() - 1, rowCount() - 2 + entries.size());
    for (int index = 0; index < entries.size(); ++index) {
        m_rows.insert(m_rows.size() - 1, {entries.word(index).toString(), entries.clue(index).toString(), {}});
    }
    endInsertRows();
    check();
}

int ListTableModel::nextProblemRow(int row) const {
    for (int step = 1; step <= rowCount(); ++step) {
        if (const int next = (row + step) % rowCount(); !m_rows[next].problem.isEmpty()) {
            return next;
        }
    }
    return -1;
}

/// Any change can change the alphabet, and with it every row's fate.
void ListTableModel::check() {
    const auto alphabet = buildAlphabet(alphabetForList(file(), ListLibrary::defaultLanguage()));
    m_playable = 0;
    m_problems = 0;
    for (Row& row : m_rows) {
        row.problem = row.isEmpty() ? QString() : WordList::objectionTo(row.word, *alphabet);
        (row.problem.isEmpty() ? m_playable : m_problems) += row.isEmpty() ? 0 : 1;
    }
    emit dataChanged(index(0, ProblemColumn), index(rowCount() - 1, ProblemColumn));
    emit countsChanged();
}

int ListTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ListTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ListTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole)) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    return QStringList{row.word, row.clue, row.problem}.at(index.column());
}

QVariant ListTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Word"), tr("Clue"), tr("Why it cannot be played")}.value(section);
    }
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags ListTableModel::flags(const QModelIndex& index) const {
    const bool isEditable = index.isValid() && index.column() != ProblemColumn;
    return QAbstractTableModel::flags(index) | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool ListTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    Row& row = m_rows[index.row()];
    (index.column() == WordColumn ? row.word : row.clue) = tidied(value.toString());
    emit dataChanged(index, index);
    if (!m_rows.last().isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount());
        m_rows.append(Row());
        endInsertRows();
    }
    check();
    return true;
}

bool ListTableModel::removeRows(int row, int count, const QModelIndex& parent) {
    count = std::min(count, rowCount() - 1 - row);
    if (parent.isValid() || row < 0 || count <= 0) {
        return false;
    }
    beginRemoveRows({}, row, row + count - 1);
    m_rows.remove(row, count);
    endRemoveRows();
    check();
    return true;
}

} // namespace parlour::hangman
