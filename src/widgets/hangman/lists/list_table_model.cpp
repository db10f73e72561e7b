#include "widgets/hangman/lists/list_table_model.h"

#include "models/hangman/lists/list_library.h"

#include <algorithm>
#include <array>

namespace parlour::hangman {

/// Every edit puts some rows in the place of others.
class ListTableModel::Replacement : public QUndoCommand {
public:
    Replacement(ListTableModel& model, int first, int count, QList<Row> rows)
        : m_model(model), m_first(first), m_before(model.m_draft.rows.mid(first, count)), m_after(std::move(rows)) {}

    void redo() override { m_model.replace(m_first, static_cast<int>(m_before.size()), m_after); }
    void undo() override { m_model.replace(m_first, static_cast<int>(m_after.size()), m_before); }

private:
    ListTableModel& m_model;
    int m_first;
    QList<Row> m_before;
    QList<Row> m_after;
};

ListTableModel::ListTableModel(ListDraft draft) : m_draft(std::move(draft)) {
    m_draft.rows.append(Row());
    check();
}

QString ListDraft::Row::* ListTableModel::partIn(int column) {
    return std::array{&Row::word, &Row::clue, &Row::topic}.at(column);
}

void ListTableModel::setLanguage(const QString& language) {
    m_draft.language = language;
    check();
}

void ListTableModel::append(const QList<Row>& rows) {
    if (!rows.isEmpty()) {
        m_undo.push(new Replacement(*this, rowCount() - 1, 0, rows));
    }
}

void ListTableModel::replace(int first, int count, const QList<Row>& rows) {
    const auto size = static_cast<int>(rows.size());
    if (size > count) {
        beginInsertRows({}, first + count, first + size - 1);
        m_draft.rows.insert(first + count, size - count, Row());
        endInsertRows();
    } else if (size < count) {
        beginRemoveRows({}, first + size, first + count - 1);
        m_draft.rows.remove(first + size, count - size);
        endRemoveRows();
    }
    std::ranges::copy(rows, m_draft.rows.begin() + first);
    if (size > 0) {
        emit dataChanged(index(first, 0), index(first + size - 1, ColumnCount - 1));
    }
    emit touched(first);
    check();
}

int ListTableModel::nextProblemRow(int row) const {
    if (m_problemRows.empty()) {
        return -1;
    }
    const auto next = std::ranges::upper_bound(m_problemRows, row);
    return next == m_problemRows.end() ? m_problemRows.front() : *next;
}

QString ListTableModel::objectionTo(const Row& row, const Alphabet& alphabet, bool showsAsides) {
    return row.isEmpty() ? QString()
                         : WordList::objectionTo(showsAsides ? withAsides(row.word).guessed : row.word, alphabet);
}

/// Any change can change the alphabet, and with it every row's fate.
void ListTableModel::check() {
    struct Findings {
        std::shared_ptr<const Alphabet> alphabet;
        int playableCount = 0;
        std::vector<int> problemRows = {};
    };
    m_worker.submit(
        [draft = m_draft](const std::stop_token& stop) {
            const QList<Row>& rows = draft.rows;
            Findings findings{buildAlphabet(alphabetForList(draft.file(), ListLibrary::defaultLanguage()))};
            for (int row = 0; row < rows.size() && !stop.stop_requested(); ++row) {
                if (!objectionTo(rows[row], *findings.alphabet, draft.showsAsides).isEmpty()) {
                    findings.problemRows.push_back(row);
                } else if (!rows[row].isEmpty()) {
                    ++findings.playableCount;
                }
            }
            return findings;
        },
        [this](const Findings& findings) {
            m_alphabet = findings.alphabet;
            m_playableCount = findings.playableCount;
            m_problemRows = findings.problemRows;
            emit dataChanged(index(0, ProblemColumn), index(rowCount() - 1, ProblemColumn));
            emit checked();
        });
}

int ListTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_draft.rows.size());
}

int ListTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ListTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole)) {
        return {};
    }
    const Row& row = m_draft.rows[index.row()];
    if (index.column() == ProblemColumn) {
        return m_alphabet ? objectionTo(row, *m_alphabet, m_draft.showsAsides) : QString();
    }
    return QStringList{row.word, row.clue, row.topic}.at(index.column());
}

QVariant ListTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Word"), tr("Clue"), tr("Topic"), tr("Why it cannot be played")}.value(section);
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
    Row row = m_draft.rows.at(index.row());
    row.*partIn(index.column()) = tidied(value.toString());
    if (row != m_draft.rows.at(index.row())) {
        const bool isLast = index.row() == rowCount() - 1;
        m_undo.push(new Replacement(*this, index.row(), 1, isLast ? QList{row, Row()} : QList{row}));
    }
    return true;
}

bool ListTableModel::removeRows(int row, int count, const QModelIndex& parent) {
    count = std::min(count, rowCount() - 1 - row);
    if (parent.isValid() || row < 0 || count <= 0) {
        return false;
    }
    m_undo.push(new Replacement(*this, row, count, {}));
    return true;
}

} // namespace parlour::hangman
