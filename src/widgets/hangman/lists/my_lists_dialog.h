#pragma once

#include "models/common/worker.h"
#include "models/hangman/lists/list_library.h"

#include <QDialog>

class QListWidgetItem;

namespace parlour::hangman {

namespace Ui {
class MyListsDialog;
}

/// The user's lists. It renames, exports and removes them itself; for the rest it closes and says what is wanted.
class MyListsDialog : public QDialog {
    Q_OBJECT

public:
    MyListsDialog(Library& library, QWidget* parent);
    ~MyListsDialog() override;

signals:
    void playWanted(const QString& id);
    void editWanted(const QString& id);
    void previewWanted(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill(const QString& selectedId);
    Thing listOf(const QListWidgetItem* item) const;
    Thing current() const;
    void showSelection();
    void rename(const QListWidgetItem* item);
    void remove();
    void restore();
    void exportCurrent();

    std::unique_ptr<Ui::MyListsDialog> m_ui;
    Library& m_library;
    Worker m_worker;
};

} // namespace parlour::hangman
