#pragma once

#include "formats/hangman/word_list.h"
#include "models/hangman/lists/list_draft.h"

#include <QAbstractTableModel>
#include <QUndoStack>

namespace parlour::hangman {

/// A word list being edited. Its last row is always empty, ready for the next word.
class ListTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { WordColumn, ClueColumn, TopicColumn, ProblemColumn, ColumnCount };

    explicit ListTableModel(ListDraft draft);

    /// Of a column that can be edited.
    static QString ListDraft::Row::* partIn(int column);

    const ListDraft& draft() const { return m_draft; }
    QUndoStack& undoStack() { return m_undo; }

    /// Empty takes the alphabet from the words.
    void setLanguage(const QString& language);
    void append(const QList<ListDraft::Row>& rows);

    /// The rows are checked in the background, so these follow a change when checked() is emitted.
    int playableCount() const { return m_playableCount; }
    int problemCount() const { return static_cast<int>(m_problemRows.size()); }
    /// The first row after `row` that cannot be played, going round; -1 if there is none.
    int nextProblemRow(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    bool removeRows(int row, int count, const QModelIndex& parent = {}) override;

signals:
    void checked();
    /// After each change, made or undone.
    void touched(int row);

private:
    using Row = ListDraft::Row;
    class Replacement;

    static QString objectionTo(const Row& row, const Alphabet& alphabet, bool showsAsides);
    void replace(int first, int count, const QList<Row>& rows);
    void check();

    ListDraft m_draft;
    std::shared_ptr<const Alphabet> m_alphabet;
    int m_playableCount = 0;
    std::vector<int> m_problemRows;
    QUndoStack m_undo;
    Worker m_worker;
};

} // namespace parlour::hangman
