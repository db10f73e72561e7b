#pragma once

#include <QStackedWidget>

class QCheckBox;
class QGridLayout;
class QLabel;
class QPushButton;

namespace parlour::hangman {

class Model;
class SpellingCard;
class SpellingCheck;

/// Shows a SpellingCheck: the names of the class between turns, and the card during one. It shows nobody's marks.
class CheckView : public QStackedWidget {
    Q_OBJECT

public:
    explicit CheckView(Model& model);

    void present(const SpellingCheck& check);

private:
    SpellingCheck& check() const;
    void presentNames(const SpellingCheck& check);

    Model& m_model;
    SpellingCard* m_card;
    QCheckBox* m_onlyNeeded;
    QLabel* m_shownNote;
    QCheckBox* m_dictated;
    QGridLayout* m_grid;
    QList<QPushButton*> m_names;
    /// The word on the card still waits for its answer.
    bool m_isAsking = false;
};

} // namespace parlour::hangman
