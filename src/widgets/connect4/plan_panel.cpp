#include "widgets/connect4/plan_panel.h"

#include "models/connect4/model.h"
#include "ui_plan_panel.h"

#include <algorithm>

namespace parlour::connect4 {

PlanPanel::PlanPanel(Model& model, QWidget* parent) : QWidget(parent) {
    Ui::PlanPanel ui{};
    ui.setupUi(this);
    connect(ui.hidePlan, &QAbstractButton::clicked, &model, [&model] {
        model.returnToGame();
        model.coaching().planAdviser().planFor({});
    });
    connect(&model, &Model::changed, this, [ui, &model] {
        if (const Plan* plan = model.coaching().planAdviser().plan(); plan != nullptr && model.showsPlan()) {
            ui.planSteps->setText(steps(*plan));
            ui.planSummary->setText(model.coaching().planAdviser().summary(model.position()));
        }
    });
}

QString PlanPanel::steps(const Plan& plan) {
    QStringList steps{tr("Win if you can."), tr("Else block a four.")};
    if (std::ranges::any_of(plan.pairs, &CellPair::isStacked)) {
        steps << tr("Else, if a bar joins the last disc to the cell above, play there.");
    }
    if (!std::ranges::all_of(plan.pairs, &CellPair::isStacked)) {
        steps << tr("Else, if the last disc carries a mark such as P, take the other P if you can.");
    }
    if (!plan.order.empty()) {
        steps << tr("Else take the lowest number that you can reach.");
    }
    steps << tr("Else play anywhere.");
    int number = 0;
    for (QString& step : steps) {
        step.prepend(u"%1. "_qs.arg(++number));
    }
    return steps.join(u'\n');
}

} // namespace parlour::connect4
