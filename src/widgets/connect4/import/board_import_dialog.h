#pragma once

#include "models/connect4/import/board_import.h"

#include <QDialog>

#include <memory>

class QComboBox;
class QRadioButton;

namespace parlour::connect4 {

class ImportedBoardView;

namespace Ui {
class BoardImportDialog;
}

/// A text beside the board that it gives, and the questions that change that board.
class BoardImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `fileName` is empty for a pasted text.
    BoardImportDialog(std::unique_ptr<BoardImport> question, const QString& fileName, QWidget* parent);
    ~BoardImportDialog() override;

    const BoardImport& answer() const { return *m_import; }

private:
    std::array<QComboBox*, 3> symbolBoxes() const;
    std::array<QRadioButton*, kGridLayouts.size()> layoutButtons() const;
    void fillLines();
    void fillSymbols();
    void connectChoices();
    void refresh();
    void refreshLines();

    std::unique_ptr<BoardImport> m_import;
    std::unique_ptr<Ui::BoardImportDialog> m_ui;
    ImportedBoardView* m_board;
};

} // namespace parlour::connect4
