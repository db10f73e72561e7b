#pragma once

#include "models/hangman/lists/list_import.h"

#include <QAbstractTableModel>

namespace parlour::hangman {

/// One of the three tables of a list's preview.
class ListPreviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Part { Cells, Riddles, Skipped };

    ListPreviewModel(Part part, ListImport import) : m_part(part), m_import(std::move(import)) {}

    void show(const ListImport& import);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(int row, int column) const;
    /// Empty for a column that the recipe does not use.
    QString useOf(int column) const;

    Part m_part;
    ListImport m_import;
};

} // namespace parlour::hangman
