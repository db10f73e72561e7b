#include "widgets/common/statistics_dialog.h"

#include "models/common/stored_json.h"
#include "ui_statistics_dialog.h"
#include "widgets/common/plain_text.h"

#include <QHeaderView>
#include <QPushButton>

namespace parlour {

StatisticsDialog::StatisticsDialog(const GameModel& model, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::StatisticsDialog>()), m_model(model), m_statistics(dataFolder()) {
    m_ui->setupUi(this);
    m_ui->table->setHeaderLabels({tr("Level"), tr("Played"), tr("Won"), tr("Tied"), tr("Streak"), tr("Best streak")});
    QHeaderView* header = m_ui->table->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(m_ui->buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this, &StatisticsDialog::reset);
    m_ui->buttons->button(QDialogButtonBox::Close)->setDefault(true);
    refresh();
}

StatisticsDialog::~StatisticsDialog() = default;

void StatisticsDialog::refresh() {
    m_ui->table->clear();
    const auto tallies = m_statistics.tallies(m_model.gameId());
    const bool any = tallies && !tallies->isEmpty();
    if (any) {
        addGroup(tr("On your own"), *tallies, false);
        addGroup(tr("With hints or undo"), *tallies, true);
    }
    m_ui->message->setText(tallies ? tr("Finish a game, and it is counted here.") : tallies.error().describe());
    m_ui->message->setVisible(!any);
    m_ui->table->setVisible(any);
    m_ui->buttons->button(QDialogButtonBox::Reset)->setEnabled(any);
}

void StatisticsDialog::addGroup(const QString& title, const QList<Tally>& tallies, bool assisted) {
    auto* group = new QTreeWidgetItem(m_ui->table, {title});
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    group->setFont(0, bold);
    for (const Tally& tally : tallies) {
        if (tally.assisted == assisted) {
            auto* row = new QTreeWidgetItem(group, {m_model.levelName(tally.level)});
            int column = 1;
            for (const int count : {tally.played, tally.won, tally.tied, tally.streak, tally.bestStreak}) {
                row->setData(column, Qt::DisplayRole, count);
                row->setData(column++, Qt::TextAlignmentRole, Qt::AlignCenter);
            }
        }
    }
    group->setHidden(group->childCount() == 0);
    group->setExpanded(true);
}

void StatisticsDialog::reset() {
    if (ask(this, tr("Forget all results of this game?"), {QMessageBox::Cancel, QMessageBox::Reset}) !=
        QMessageBox::Reset) {
        return;
    }
    const auto trouble = m_statistics.reset(m_model.gameId());
    refresh();
    if (trouble) {
        m_ui->message->setText(*trouble);
        m_ui->message->show();
    }
}

} // namespace parlour
