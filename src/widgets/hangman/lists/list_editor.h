#pragma once

#include "widgets/hangman/lists/list_table_model.h"

#include <QDialog>
#include <QPointer>

namespace parlour::hangman {

namespace Ui {
class ListEditor;
}

/// Edits a word list in a table that says which entries cannot be played, and why.
class ListEditor : public QDialog {
    Q_OBJECT

public:
    ListEditor(Library& library, OpenDraft opened, QWidget* parent);
    ~ListEditor() override;

    void accept() override;
    void reject() override;

signals:
    void saved(const QString& id);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setUpTable();
    void setUpUndo();
    void commitTyping();
    void keepDraft();
    void afterPastes(void (ListEditor::*step)());
    void lock(bool isLocked);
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
    void writeCopy();

    std::unique_ptr<Ui::ListEditor> m_ui;
    Library& m_library;
    ListTableModel m_table;
    OpenDraft m_opened; ///< Its rows are the table's now.
    QString m_firstLanguage;
    QPointer<QWidget> m_focused;
    int m_pastesToCome = 0;
    Worker m_worker;
    DraftKeeper m_keeper;
};

} // namespace parlour::hangman
