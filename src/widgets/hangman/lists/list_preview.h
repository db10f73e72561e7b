#pragma once

#include "models/hangman/lists/word_source.h"
#include "widgets/hangman/lists/list_preview_model.h"

#include <QDialog>

namespace parlour::hangman {

namespace Ui {
class ListPreview;
}

class ListCorrections;

/// Shows the words of a list that was read, ready to play. How it was read waits behind "Not Right?".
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
    void showCorrections(bool isShown);
    void showResults();
    void offerUpdate();
    void reread(const std::optional<Recipe>& recipe);
    void take(const ListImport& import);

    std::unique_ptr<Ui::ListPreview> m_ui;
    ListImport m_import;
    QString m_namesake;
    ListCorrections* m_corrections;
    ListPreviewModel m_riddles;
    ListPreviewModel m_skipped;
    bool m_isUpToDate = true; ///< The import follows the controls.
    bool m_wasAccepted = false;
    Worker m_worker;
};

} // namespace parlour::hangman
