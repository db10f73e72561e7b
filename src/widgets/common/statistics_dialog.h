#pragma once

#include "models/common/statistics.h"

#include <QDialog>

#include <memory>

namespace parlour {

namespace Ui {
class StatisticsDialog;
}

/// One game's results, a row a level.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    StatisticsDialog(const GameModel& model, QWidget* parent);
    ~StatisticsDialog() override;

private:
    void refresh();
    void addGroup(const QString& title, const QList<Tally>& tallies, bool assisted);
    void reset();

    std::unique_ptr<Ui::StatisticsDialog> m_ui;
    const GameModel& m_model;
    Statistics m_statistics;
};

} // namespace parlour
