#pragma once

#include "library/people.h"
#include "models/hangman/lists/word_source.h"
#include "models/hangman/setup.h"

#include <QButtonGroup>
#include <QDialog>

class QLineEdit;

namespace parlour::hangman {

namespace Ui {
class NewGameDialog;
}

/// Asks for a setup, and stays open to say why one cannot be played.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const Setup& last, QWidget* parent);
    ~NewGameDialog() override;

    Setup setup() const;
    void accept() override;

private:
    void fillChoices();
    void fillLanguages();
    void fillLists();
    void offer(const Setup& last);
    void showRowsOfWay();
    void findDueWords();
    void showDueWords(const QString& text);
    bool seatTwoPeople();
    Way way() const { return static_cast<Way>(m_ways.checkedId()); }
    PersonId learner() const;
    bool hasLevels() const;
    QList<QLineEdit*> teamFields() const;

    std::unique_ptr<Ui::NewGameDialog> m_ui;
    QButtonGroup m_ways;
    QString m_dueSaid;
    WordSource m_source;
    Worker m_thread;
    /// Balloons are counted as the picture shows them: with the one whose miss loses.
    int m_losingMiss = 0;
};

} // namespace parlour::hangman
