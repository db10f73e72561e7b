#pragma once

#include "models/hangman/setup.h"

#include <QObject>

class QComboBox;
class QSpinBox;

namespace parlour {
class NewGamePage;
}

namespace parlour::hangman {

class Model;
class Page;

/// Hangman's choices on New Game. The page owns it.
class NewGame : public QObject {
    Q_OBJECT

public:
    NewGame(NewGamePage& page, Model& model);

signals:
    /// A choice has one more question.
    void pageWanted(parlour::hangman::Page* page);

private:
    void offerMore(const Setup& last);
    QWidget* makeWordChoice(const Setup& last);
    void offerComputersWord(const Setup& last);
    void offerOwnWays();
    void fillLists();
    void followList();
    bool hasLevels() const;
    Setup chosen(Mode mode = Mode::Solo) const;
    bool practise();
    bool start(const Setup& setup);

    NewGamePage& m_page;
    Model& m_model;
    QComboBox* m_list;
    QComboBox* m_level;
    QComboBox* m_difficulty;
    QComboBox* m_language;
    QSpinBox* m_misses;
    /// Balloons are counted as the picture shows them: with the one whose miss loses.
    int m_losingMiss;
    bool m_isListPicked = false;
};

} // namespace parlour::hangman
