#pragma once

#include "models/hangman/ladder/sitting.h"

#include <QObject>

class QAction;

namespace parlour {
class GameWindow;
}

namespace parlour::hangman {

class MeaningCard;
class Model;
class Practising;
class RungStrip;
class SpellingCard;
class TableView;

/// Gives the table the pages of practice, and the window its commands and the one that says a word aloud.
class PracticeViews : public QObject {
    Q_OBJECT

public:
    PracticeViews(Model& model, TableView& table, GameWindow& window);

    QAction* listenAction() const { return m_listen; }
    /// Before the table is presented.
    void present();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* makeAction(const char* name, const QString& text);
    void connectCards();
    void presentCard(const Practising& practising);
    void practise(Sitting::Choice choice);
    /// The word that may be heard now.
    std::optional<AskedWord> audibleWord() const;
    void listen();

    Model& m_model;
    GameWindow& m_window;
    RungStrip* m_strip;
    SpellingCard* m_spelling;
    MeaningCard* m_meaning;
    QWidget* m_cards;
    QAction* m_listen;
    int m_shownStep = -1;
    /// Of a word that was asked for before the voice had been loaded.
    std::optional<QString> m_awaitedLanguage;
};

} // namespace parlour::hangman
