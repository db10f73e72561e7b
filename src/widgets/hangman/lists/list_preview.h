#pragma once

#include "models/hangman/lists/list_worker.h"
#include "widgets/hangman/lists/list_preview_model.h"

#include <QDialog>

class QCheckBox;

namespace parlour::hangman {

namespace Ui {
class ListPreview;
}

/// Shows how a list was read, and lets a person change that while the riddles follow.
class ListPreview : public QDialog {
    Q_OBJECT

public:
    ListPreview(const ListImport& import, QWidget* parent);
    ~ListPreview() override;

    /// Has words once the dialog is accepted.
    const ListImport& import() const { return m_import; }
    QString name() const;
    /// The kept list that is to be updated; empty for a new one.
    QString updatedList() const;

    void accept() override;

private:
    void setUpTables();
    void fillDecodings();
    void connectChoices();
    QList<std::pair<QCheckBox*, bool Recipe::*>> flagBoxes() const;
    void fillColumns();
    void showRecipe();
    void showResults();
    void offerUpdate();
    Recipe chosenRecipe() const;
    void swapColumns();
    void applyChoices();
    void take(const ListImport& import);

    std::unique_ptr<Ui::ListPreview> m_ui;
    ListImport m_import;
    QString m_namesake;
    ListPreviewModel m_cells;
    ListPreviewModel m_riddles;
    ListPreviewModel m_skipped;
    bool m_isShowing = false; ///< The controls are being set, not used.
    bool m_isUpToDate = true; ///< The import follows the controls.
    bool m_wasAccepted = false;
    ListWorker m_worker;
};

} // namespace parlour::hangman
