#pragma once

#include "formats/hangman/word_list.h"

#include <QAbstractTableModel>

namespace parlour::hangman {

/// A word list being edited. Its last row is always empty, ready for the next word.
class ListTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { WordColumn, ClueColumn, ProblemColumn, ColumnCount };

    explicit ListTableModel(const ListFile& file);

    /// The list without its empty rows, and without a title.
    ListFile file() const;
    /// Empty takes the alphabet from the words.
    void setLanguage(const QString& language);
    void append(const Entries& entries);

    int playableCount() const { return m_playable; }
    int problemCount() const { return m_problems; }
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
    void countsChanged();

private:
    struct Row {
        QString word;
        QString clue;
        QString problem;

        bool isEmpty() const { return word.isEmpty() && clue.isEmpty(); }
    };

    void check();

    QList<Row> m_rows{Row()};
    QString m_language;
    int m_playable = 0;
    int m_problems = 0;
};

} // namespace parlour::hangman
