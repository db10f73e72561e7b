#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace parlour::hangman {

/// A word, and a few meanings to choose from. Its text scales with it.
class MeaningCard : public QFrame {
    Q_OBJECT

public:
    MeaningCard();

    void ask(const QString& word, const QStringList& meanings);
    /// `chosen` may be -1.
    void showAnswer(int right, int chosen);

signals:
    void chosen(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void scaleText();

    QLabel* m_word;
    QList<QPushButton*> m_buttons;
    QList<QLabel*> m_labels;
};

} // namespace parlour::hangman
