#pragma once

#include "models/common/game_model.h"

#include <QToolButton>

namespace parlour {

class Library;

/// Always says who is playing whom, with the running score of two people. A click changes the players.
class PlayersButton : public QToolButton {
    Q_OBJECT

public:
    PlayersButton(const GameModel& model, QAction& change, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void fit();

    const GameModel& m_model;
    QString m_visiting;
    GameHeader m_shown;
    QString m_words;
};

} // namespace parlour
