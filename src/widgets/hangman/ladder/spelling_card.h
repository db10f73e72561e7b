#pragma once

#include "models/hangman/ladder/answer.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace parlour {
class Voice;
}

namespace parlour::hangman {

/// Shows a word, or asks for it whole: from its clue, by ear, or else by look, cover, write. Its text scales with it.
class SpellingCard : public QFrame {
    Q_OBJECT

public:
    /// Only the button uses the voice. Whoever asks for a word says it.
    explicit SpellingCard(Voice& voice, QWidget* parent = nullptr);

    /// The word and its clue, with nothing to type.
    void meet(const AskedWord& word);
    /// Clears the field. If the word `isShown`, or has neither clue nor voice, it stands there until the first key.
    void ask(const AskedWord& word, bool isShown = false);
    /// Someone reads the words aloud, so none is shown for want of a voice.
    void setDictated(bool isDictated) { m_isDictated = isDictated; }
    /// How the word that is asked for begins.
    void showStart(const QString& start);
    /// Marks where the answer differs, and takes no more keys.
    void showAnswer(const CheckedAnswer& answer);
    QString typed() const;

signals:
    /// Enter was pressed in a field that is not empty.
    void answered(const QString& typed);
    /// Enter was pressed while there is nothing to type.
    void confirmed();
    void listened();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Stage { Meeting, Asking, Checked };

    void setWord(const AskedWord& word, Stage stage);
    void makeKeys();
    void listen();
    void present();
    void presentInput();
    void scaleText();

    Voice& m_voice;
    AskedWord m_word;
    Stage m_stage = Stage::Meeting;
    bool m_isShown = false;
    bool m_isDictated = false;
    bool m_isCovered = false;
    bool m_wasListenedFor = false;
    QString m_start;
    CheckedAnswer m_answer;

    QLabel* m_clue;
    QLabel* m_written;
    QLabel* m_mistyped;
    QLabel* m_note;
    QLineEdit* m_field;
    QPushButton* m_listen;
    QGridLayout* m_keyRows;
    QList<QPushButton*> m_keys; ///< The last one is Shift.
};

} // namespace parlour::hangman
