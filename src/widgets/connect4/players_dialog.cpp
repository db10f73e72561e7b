#include "widgets/connect4/players_dialog.h"

#include "models/connect4/wording.h"
#include "ui_players_dialog.h"
#include "widgets/connect4/pieces.h"

#include <QPushButton>

#include <algorithm>

namespace parlour::connect4 {
namespace {

// A person comes first, then the levels.
Seat seatOf(const QComboBox* box) {
    return box->currentIndex() > 0 ? Seat(kLevels.at(box->currentIndex() - 1)) : Seat();
}

} // namespace

PlayersDialog::PlayersDialog(const Players& players, const std::optional<Position>& lastStart, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PlayersDialog>()) {
    m_ui->setupUi(this);
    for (const Player player : {Player::One, Player::Two}) {
        QComboBox* box = player == Player::One ? m_ui->red : m_ui->yellow;
        box->addItem(discIcon(player), tr("Person"));
        for (const Level level : kLevels) {
            box->addItem(discIcon(player), tr("Computer: %1").arg(Wording::level(level)));
        }
        const Seat seat = players.of(player);
        box->setCurrentIndex(seat ? static_cast<int>(*seat) + 1 : 0);
        connect(box, &QComboBox::currentIndexChanged, this, &PlayersDialog::describeLevel);
        m_ui->starter->addItem(discIcon(player), Wording::colour(player));
    }
    if (lastStart) {
        m_ui->starter->setCurrentIndex(playerNumber(lastStart->toMove()) - 1);
        m_ui->columns->setValue(lastStart->width());
        m_ui->rows->setValue(lastStart->height());
        m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Play"));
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

Players PlayersDialog::players() const {
    return {seatOf(m_ui->red), seatOf(m_ui->yellow)};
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
                            tr("Perfect never makes a mistake on the 7×6 board. On larger boards it plays the "
                               "opening like Expert.")};
    const Seat strongest = std::max(players().one, players().two);
    m_ui->about->setText(strongest ? texts[static_cast<int>(*strongest)] : tr("Two people take turns at this window."));
}

} // namespace parlour::connect4
