#pragma once

#include "models/hangman/openings.h"

#include <QFrame>

#include <memory>

namespace parlour::hangman {

namespace Ui {
class SecretForm;
}

/// Takes a hidden word and its clue from one person, for another to guess.
class SecretForm : public QFrame {
    Q_OBJECT

public:
    explicit SecretForm(QWidget* parent = nullptr);
    ~SecretForm() override;

    /// The same as a dialog. Nothing if the person cancels.
    static std::optional<Record> ask(const Openings& openings, QWidget* parent);

    /// What makes a game of the word. With nothing, the fields are wiped.
    void setOpenings(const std::optional<Openings>& openings);
    void setTextSize(double pixels);

signals:
    void chosen(const parlour::hangman::Record& record);
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void submit();

    std::unique_ptr<Ui::SecretForm> m_ui;
    std::optional<Openings> m_openings;
};

} // namespace parlour::hangman
