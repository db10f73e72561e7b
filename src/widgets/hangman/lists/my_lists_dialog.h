#pragma once

#include "models/hangman/lists/list_library.h"

#include <QDialog>

class QListWidgetItem;

namespace parlour::hangman {

namespace Ui {
class MyListsDialog;
}

/// The user's lists. It renames and removes them itself; for the rest it closes and says what is wanted.
class MyListsDialog : public QDialog {
    Q_OBJECT

public:
    explicit MyListsDialog(QWidget* parent);
    ~MyListsDialog() override;

signals:
    void playWanted(const QString& id);
    void editWanted(const QString& id);
    void previewWanted(const QString& id);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill(const QString& selectedId);
    QString currentId() const;
    void showSelection();
    void rename(const QListWidgetItem* item);
    void remove();
    void restore();

    std::unique_ptr<Ui::MyListsDialog> m_ui;
    QList<std::pair<QString, ListNote>> m_removed;
};

} // namespace parlour::hangman
