#pragma once

#include "models/hangman/lists/list_import.h"

#include <QAbstractTableModel>

class QTableView;

namespace parlour::hangman {

/// One of the three tables of a list's preview.
class ListPreviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Part { Cells, Riddles, Skipped };

    ListPreviewModel(Part part, ListImport import) : m_part(part), m_import(std::move(import)) {}

    /// Sets the view up, and keeps its columns fitted.
    void attachTo(QTableView& view);
    void show(const ListImport& import);
    const ListImport& import() const { return m_import; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(int row, int column) const;
    /// Empty for a column that the recipe does not use.
    QString useOf(int column) const;
    QVariant lookOfCell(const QModelIndex& index, int role) const;
    void fitColumns();

    Part m_part;
    ListImport m_import;
    QTableView* m_view = nullptr;
};

} // namespace parlour::hangman
