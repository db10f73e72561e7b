#include "widgets/connect4/panel/plan_panel.h"

#include "models/connect4/learning/tutor.h"
#include "ui_plan_panel.h"
#include "widgets/common/look/icons.h"

namespace parlour::connect4 {

PlanPanel::PlanPanel(Model& model, QWidget* parent) : QWidget(parent) {
    Ui::PlanPanel ui{};
    ui.setupUi(this);
    ui.hidePlan->setIcon(themedIcon("close"));
    connect(ui.hidePlan, &QAbstractButton::clicked, &model, [&model] {
        model.returnToGame();
        model.coaching().planAdviser().planFor({});
    });
    connect(ui.learnPlans, &QAbstractButton::clicked, &model,
            [&model] { model.beginWay(Tutor::kKind, {{"lesson", Lessons::kReadingPlans}}); });
    connect(&model, &Model::changed, this, [ui, &model] {
        if (const Plan* plan = model.coaching().planAdviser().plan(); plan != nullptr && model.showsPlan()) {
            ui.planLegend->setText(legend(*plan));
            ui.planSummary->setText(model.coaching().planAdviser().summary(model.position()));
        }
    });
}

QString PlanPanel::legend(const Plan& plan) {
    QStringList lines{tr("Winning and blocking come first.")};
    if (!plan.pairs.empty()) {
        lines << tr("A link: when the other side takes one end, take the other.");
    }
    if (!plan.order.empty()) {
        lines << tr("A number: otherwise take the smallest within reach.");
    }
    return lines.join(u'\n');
}

} // namespace parlour::connect4
