#include "widgets/connect4/players_dialog.h"

#include "formats/connect4/saved_game.h"
#include "models/connect4/program_shelf.h"
#include "models/connect4/wording.h"
#include "ui_players_dialog.h"
#include "widgets/connect4/board/pieces.h"
#include "widgets/connect4/cover.h"

#include <QPushButton>

#include <algorithm>

namespace parlour::connect4 {

PlayersDialog::PlayersDialog(const Seats& seats, const std::optional<Position>& lastStart, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PlayersDialog>()) {
    m_ui->setupUi(this);
    for (const Player player : {Player::One, Player::Two}) {
        SeatPicker* picker = player == Player::One ? m_ui->red : m_ui->yellow;
        picker->addLevels(cover().levels);
        for (const QString& name : ProgramShelf::names()) {
            picker->addChoice(ProgramShelf::seated(name), tr("Solver: %1").arg(name));
        }
        picker->setParticipant(seats[seatOf(player)]);
        connect(picker, &SeatPicker::participantChanged, this, &PlayersDialog::describeLevel);
        m_ui->starter->addItem(discIcon(player), Wording::colour(player));
    }
    if (lastStart) {
        m_ui->starter->setCurrentIndex(playerNumber(lastStart->toMove()) - 1);
        m_ui->columns->setValue(lastStart->width());
        m_ui->rows->setValue(lastStart->height());
        m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Play"));
        QPushButton* ownSolver = m_ui->buttons->addButton(tr("Your Own Solver"), QDialogButtonBox::ResetRole);
        ownSolver->setObjectName("ownSolver");
        ownSolver->setAutoDefault(false);
        connect(ownSolver, &QPushButton::clicked, this, [this] { done(kOwnSolver); });
    } else {
        setWindowTitle(tr("Players"));
        for (QWidget* field : QWidgetList{m_ui->starter, m_ui->columns, m_ui->rows}) {
            m_ui->form->setRowVisible(field, false);
        }
    }
    m_ui->about->setMinimumHeight(3 * fontMetrics().lineSpacing());
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    describeLevel();
}

PlayersDialog::~PlayersDialog() = default;

Seats PlayersDialog::seats() const {
    return {m_ui->red->participant(), m_ui->yellow->participant()};
}

Position PlayersDialog::start() const {
    return Position({m_ui->columns->value(), m_ui->rows->value()},
                    m_ui->starter->currentIndex() == 0 ? Player::One : Player::Two);
}

void PlayersDialog::describeLevel() {
    const QStringList texts{tr("Beginner takes a win that it sees, but often misses your threats."),
                            tr("Easy blocks your threats, but does not plan ahead."),
                            tr("Medium sees simple traps, and sets some."),
                            tr("Hard looks several moves ahead."),
                            tr("Expert looks far ahead and seldom slips."),
                            tr("Perfect never makes a mistake on boards of up to 42 cells, such as 7×6. On larger "
                               "boards it plays the opening like Expert.")};
    const Seats chosen = seats();
    if (const std::optional<Level> strongest = std::max(levelOf(chosen[0]), levelOf(chosen[1]))) {
        m_ui->about->setText(texts[static_cast<int>(*strongest)]);
    } else if (chosen[0].isPerson() && chosen[1].isPerson()) {
        m_ui->about->setText(
            chosen[0] == chosen[1]
                ? tr("Two people take turns at this window. Choose Another Person to play with names and a score.")
                : tr("Two people take turns at this window, and change colours after each game."));
    } else {
        m_ui->about->clear();
    }
}

} // namespace parlour::connect4
