#include "widgets/connect4/import/sides_dialog.h"

#include "formats/connect4/move_string.h"
#include "models/connect4/wording.h"
#include "ui_sides_dialog.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/connect4/board/pieces.h"

#include <QComboBox>

namespace parlour::connect4 {

SidesDialog::SidesDialog(const std::vector<Line>& games, const QStringList& notices, QWidget* parent)
    : QDialog(parent) {
    Ui::SidesDialog ui{};
    ui.setupUi(this);
    QWidget* before = ui.allYellow;
    for (const Line& game : games) {
        auto* choice = new QComboBox;
        choice->addItem(tr("Not my game"));
        for (const Player side : {Player::One, Player::Two}) {
            choice->addItem(discIcon(side), Wording::colour(side));
        }
        ui.games->addRow(describe(game), choice);
        setTabOrder(std::exchange(before, choice), choice);
        m_choices << choice;
    }
    for (const QString& notice : notices) {
        auto* label = new QLabel(plainSentences(notice));
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setProperty("muted", true);
        ui.games->addRow(label);
    }
    for (const auto& [button, side] : {std::pair(ui.allRed, Player::One), std::pair(ui.allYellow, Player::Two)}) {
        connect(button, &QPushButton::clicked, this, [this, index = playerNumber(side)] {
            for (QComboBox* choice : std::as_const(m_choices)) {
                choice->setCurrentIndex(index);
            }
        });
    }
    ui.buttons->button(QDialogButtonBox::Open)->setDefault(true);
    fitToScreen(*this);
}

QString SidesDialog::describe(const Line& game) {
    constexpr int kMovesShown = 16;
    const QString moves = writeMoveString(game.moves);
    const Position end = game.end();
    QString result = end.isOver() ? tr("A tie") : tr("Not finished");
    if (const std::optional<Player> winner = end.winner()) {
        result = tr("%1 won").arg(Wording::colour(*winner));
    }
    return tr("%1 after move %2").arg(result).arg(moves.size()) + u'\n' +
           (moves.size() > kMovesShown ? moves.left(kMovesShown) + u'…' : moves);
}

std::vector<std::optional<Player>> SidesDialog::sides() const {
    std::vector<std::optional<Player>> chosen;
    for (const QComboBox* choice : m_choices) {
        chosen.push_back(choice->currentIndex() > 0 ? std::optional(playerIn(choice->currentIndex() - 1))
                                                    : std::nullopt);
    }
    return chosen;
}

} // namespace parlour::connect4
