#include "widgets/connect4/panel/set_up_panel.h"

#include "models/connect4/model.h"
#include "models/connect4/set_up.h"
#include "ui_set_up_panel.h"
#include "widgets/connect4/board/pieces.h"

namespace parlour::connect4 {

SetUpPanel::SetUpPanel(Model& model) {
    Ui::SetUpPanel ui{};
    ui.setupUi(this);
    const auto offerColour = [this, &model](Player colour, QAbstractButton* adds, QAbstractButton* moves) {
        connect(adds, &QAbstractButton::clicked, this,
                [&model, colour] { model.uppermost<SetUp>()->setBrush(colour); });
        connect(moves, &QAbstractButton::clicked, this,
                [&model, colour] { model.uppermost<SetUp>()->setTurn(colour); });
        connect(&model, &Model::changed, this, [&model, colour, adds, moves] {
            if (const auto* setUp = model.uppermost<SetUp>()) {
                adds->setChecked(setUp->brush() == colour);
                moves->setChecked(model.position().toMove() == colour);
                adds->setIcon(discIcon(colour));
                moves->setIcon(discIcon(colour));
            }
        });
    };
    offerColour(Player::One, ui.addRed, ui.redMoves);
    offerColour(Player::Two, ui.addYellow, ui.yellowMoves);
    connect(ui.clearBoard, &QAbstractButton::clicked, this, [&model] { model.uppermost<SetUp>()->clear(); });
}

} // namespace parlour::connect4
