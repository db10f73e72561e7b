#pragma once

#include "models/hangman/school/markbook.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace parlour::hangman {

/// A markbook as a table. The first column sums a pupil up, and each other is a word.
class MarkTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// While a test `isTicked` in, only that test shows.
    void present(const Markbook& book, bool isTicked);
    const Markbook& book() const { return m_book; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_book.pupilCount(); }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : m_book.wordCount() + 1;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Mark::Kind kindOf(const Mark& mark) const { return m_isTicked ? mark.onPaperToday : mark.kind; }
    QVariant sumOf(int pupil, int role) const;

    Markbook m_book;
    bool m_isTicked = false;
};

class MarkTable : public QTableView {
    Q_OBJECT

public:
    MarkTable();

    void present(const Markbook& book, bool isTicked);
    /// The one in whose row the cursor is.
    std::optional<Pupil> currentPupil() const;

signals:
    /// A cell was clicked, or Space or Enter was pressed on it. The first column has no word.
    void chosen(int pupil, std::optional<int> word);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QModelIndex& index);

    MarkTableModel* m_marks;
};

} // namespace parlour::hangman
