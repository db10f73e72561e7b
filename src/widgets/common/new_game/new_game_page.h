#pragma once

#include "records/common/game_header.h"

#include <QFormLayout>
#include <QIcon>
#include <QWidget>

#include <functional>

class QGridLayout;
class QLabel;

namespace parlour {

class ChoiceCard;
class Profile;

/// New Game: a few large choices, a game's further ways under them, and all else behind More. A click starts.
class NewGamePage : public QWidget {
    Q_OBJECT

public:
    struct Choice {
        QString name; ///< Of its button, such as "playComputer".
        QString title;
        QString summary;
        QIcon icon;
        /// False keeps the page open: the person has cancelled a question, or showProblem() says what is wrong.
        std::function<bool()> start;
        /// The one thing that is usually changed, such as the level. It stands under a large choice.
        QWidget* option = nullptr;
        bool replacesGame = true;
    };

    /// Where there are several people, the page asks which of them `profile` is.
    NewGamePage(Profile& profile, std::function<bool()> mayReplaceGame);

    void setTitle(const QString& title);
    /// What the large choices have in common, such as the cards. It stands above them.
    void addRow(QWidget* row);
    /// Three fit in a row. The first has the focus.
    ChoiceCard* addLarge(const Choice& choice);
    ChoiceCard* addSmall(const Choice& choice);
    /// The large choice of two people at this computer, who need no names. `last` is the game before.
    ChoiceCard* addTwoPlayers(const GameHeader& last, const std::function<bool(const Seats&)>& start);
    /// The rows behind More.
    QFormLayout& more();
    void showProblem(const QString& problem);

signals:
    /// Something was started, or the person goes back.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    ChoiceCard* makeCard(const Choice& choice, bool isLarge);

    Profile& m_profile;
    std::function<bool()> m_mayReplaceGame;
    QLabel* m_title = nullptr;
    QLayout* m_rows = nullptr;
    QGridLayout* m_large = nullptr;
    QGridLayout* m_small = nullptr;
    QFormLayout* m_more = nullptr;
    QWidget* m_moreButton = nullptr;
    QLabel* m_problem = nullptr;
    int m_largeCount = 0;
};

} // namespace parlour
