#pragma once

#include <QWidget>

namespace parlour::connect4 {

class Model;
struct Plan;

/// The plan in words, and how to follow its marks.
class PlanPanel : public QWidget {
    Q_OBJECT

public:
    PlanPanel(Model& model, QWidget* parent);

private:
    static QString legend(const Plan& plan);
};

} // namespace parlour::connect4
