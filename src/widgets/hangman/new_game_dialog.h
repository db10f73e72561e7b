#pragma once

#include "models/hangman/model.h"

#include <QButtonGroup>
#include <QDialog>

namespace parlour::hangman {

namespace Ui {
class NewGameDialog;
}

/// Starts the game itself, so that it can stay open and say why a choice cannot be played.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(Model& model, QWidget* parent);
    ~NewGameDialog() override;

    void accept() override;

private:
    void fillLanguages();
    void fillLists();
    void forgetList();
    void showRowsOfMode();
    void focusTextOfMode();
    Setup setup() const;

    std::unique_ptr<Ui::NewGameDialog> m_ui;
    Model& m_model;
    QButtonGroup m_modes;
};

} // namespace parlour::hangman
