#pragma once

#include "widgets/hangman/lists/list_table_model.h"

#include <QDialog>

namespace parlour::hangman {

namespace Ui {
class ListEditor;
}

/// Edits a word list in a table that says which entries cannot be played, and why.
class ListEditor : public QDialog {
    Q_OBJECT

public:
    ListEditor(ListDraft draft, DraftHome home, QWidget* parent);
    ~ListEditor() override;

    /// Where the list was saved.
    QString path() const { return m_home.path; }

    void accept() override;
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setUpTable();
    void setUpUndo();
    void commitTyping();
    template <class Work, class Done>
    void runLocked(const Work& work, const Done& done);
    bool mayWriteOver();
    void save();
    ListDraft edited() const;
    bool isChanged();
    void showCounts();
    void showMessage(const QString& text, bool isError);
    void paste();
    void removeSelected();
    void goToNextRow();
    void goToProblem();
    void exportCopy();

    std::unique_ptr<Ui::ListEditor> m_ui;
    ListTableModel m_table;
    ListWorker m_worker;
    DraftHome m_home;
    QString m_firstLanguage;
};

} // namespace parlour::hangman
