#pragma once

#include "engine/connect4/players.h"
#include "records/common/game_header.h"

#include <QDialog>

#include <memory>

namespace parlour::connect4 {

namespace Ui {
class PlayersDialog;
}

/// Asks who plays; and for a new game also who starts, and on what board.
class PlayersDialog : public QDialog {
    Q_OBJECT

public:
    /// A result beside Accepted and Rejected: the person wants to bring a program.
    static constexpr int kOwnSolver = 2;

    /// With `lastStart` it is the New Game dialog, and proposes a board like that one.
    PlayersDialog(const Seats& seats, const std::optional<Position>& lastStart, QWidget* parent);
    ~PlayersDialog() override;

    Seats seats() const;
    Position start() const;

private:
    void describeLevel();

    std::unique_ptr<Ui::PlayersDialog> m_ui;
};

} // namespace parlour::connect4
