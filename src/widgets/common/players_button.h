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

    /// Teams share a seat but play each other, so they are named in place of the seats.
    void setTeams(const QStringList& teams);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void fit();

    const GameModel& m_model;
    QString m_visiting;
    GameHeader m_shown;
    QStringList m_teams;
    QString m_words;
};

} // namespace parlour
