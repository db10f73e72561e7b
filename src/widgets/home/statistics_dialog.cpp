#include "widgets/home/statistics_dialog.h"

#include "language/common/literals.h"
#include "language/common/printable.h"
#include "ui_statistics_dialog.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"

#include <QHeaderView>
#include <QPushButton>

#include <algorithm>

namespace parlour {

StatisticsDialog::StatisticsDialog(QList<GameCover> covers, const QString& game, Library& library, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::StatisticsDialog>()), m_covers(std::move(covers)), m_library(library) {
    m_ui->setupUi(this);
    fitToScreen(*this);
    const PersonId current = library.people().current().id;
    for (const Person& person : library.people().all()) {
        m_ui->person->addItem(person.label(), person.id);
    }
    m_ui->person->setCurrentIndex(m_ui->person->findData(current));
    m_ui->person->setVisible(m_ui->person->count() > 1);
    for (const GameCover& each : std::as_const(m_covers)) {
        m_ui->game->addItem(each.title, each.id);
    }
    const QString wanted = game.isEmpty() ? library.games().list({.person = current}, 1).value(0).game : game;
    m_ui->game->setCurrentIndex(std::max(0, m_ui->game->findData(wanted)));
    m_ui->grouping->addItems({tr("Opponent"), QString()});

    m_ui->table->setHeaderLabels(
        {QString(), tr("Played"), tr("Won"), tr("Tied"), tr("Lost"), tr("Streak"), tr("Best streak")});
    QHeaderView* header = m_ui->table->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    m_ui->buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(m_ui->buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this, &StatisticsDialog::forget);
    connect(m_ui->person, &QComboBox::currentIndexChanged, this, &StatisticsDialog::load);
    connect(m_ui->game, &QComboBox::currentIndexChanged, this, &StatisticsDialog::load);
    connect(m_ui->grouping, &QComboBox::currentIndexChanged, this, &StatisticsDialog::fillTable);
    load();
}

StatisticsDialog::~StatisticsDialog() = default;

const GameCover& StatisticsDialog::cover() const {
    return m_covers.at(m_ui->game->currentIndex());
}

void StatisticsDialog::load() {
    m_ui->trends->setTrends(cover().trends ? cover().trends(m_library, m_ui->person->currentData().toInt())
                                           : QList<Trend>());
    m_reader.read([person = m_ui->person->currentData().toInt(),
                   game = cover().id](Library& library) { return library.results().statistics(person, game); },
                  [this](Standings standings) { present(std::move(standings)); });
    if (m_reader.isBusy()) {
        present({});
        m_ui->message->setText(tr("Counting…"));
        m_ui->message->show();
    }
}

void StatisticsDialog::present(Standings standings) {
    m_standings = std::move(standings);
    m_ui->message->setText(tr("Finish a game, and it is counted here."));
    const bool any = !m_standings.byLevel[0].isEmpty() || !m_standings.byLevel[1].isEmpty();
    m_ui->grouping->setItemText(1, cover().materialHeading);
    m_ui->message->setVisible(!any && m_ui->trends->isHidden());
    for (QWidget* part : QWidgetList{m_ui->table, m_ui->groupingLabel, m_ui->grouping,
                                     m_ui->buttons->button(QDialogButtonBox::Reset)}) {
        part->setVisible(any);
    }
    m_ui->chart->setVisible(!m_standings.byDay.isEmpty());
    m_ui->chart->setPeriods(Periods::of(m_standings.byDay, m_library.now().toLocalTime().date()));
    fillTable();
}

Levels StatisticsDialog::rowsOf(const QMap<QString, Score>& scores) const {
    const bool isByLevel = m_ui->grouping->currentIndex() == 0;
    Levels rows = isByLevel ? cover().levels + Levels{{"person", tr("Another person")},
                                                      {"remote", tr("A friend elsewhere")},
                                                      {"program", tr("A program")}}
                            : Levels();
    rows.removeIf([&scores](const auto& row) { return !scores.contains(row.first); });
    const qsizetype ordered = rows.size();
    for (const QString& key : scores.keys()) {
        if (!isByLevel || std::ranges::count(rows, key, &Levels::value_type::first) == 0) {
            QString name = Participant::fromCode(key).value_or(Participant::computer(key)).name;
            if (!isByLevel) {
                name = cover().materialName ? cover().materialName(m_library, key) : key;
            }
            rows.append({key, name.isEmpty() ? tr("Other") : name});
        }
    }
    std::sort(rows.begin() + ordered, rows.end(),
              [](const auto& a, const auto& b) { return a.second.localeAwareCompare(b.second) < 0; });
    return rows;
}

void StatisticsDialog::fillTable() {
    m_ui->table->clear();
    m_ui->table->headerItem()->setText(0, m_ui->grouping->currentText());
    const Standings::Scores& scores =
        m_ui->grouping->currentIndex() == 0 ? m_standings.byLevel : m_standings.byMaterial;
    for (const int help : {0, 1}) {
        auto* group = new QTreeWidgetItem(m_ui->table, {help == 0 ? tr("Without help") : tr("With help")});
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        group->setFont(0, bold);
        for (const auto& [key, name] : rowsOf(scores.at(help))) {
            const Score score = scores.at(help).value(key);
            auto* row = new QTreeWidgetItem(group, {printable(name)});
            row->setData(0, Qt::AccessibleTextRole, u"%1, %2"_s.arg(row->text(0), group->text(0)));
            if (m_ui->table->currentItem() == nullptr) {
                // Qt would tell a screen reader that the row has the focus.
                const QSignalBlocker quiet(m_ui->table->selectionModel());
                m_ui->table->setCurrentItem(row, 0, QItemSelectionModel::NoUpdate);
            }
            int column = 1;
            for (const int count :
                 {score.played(), score.won, score.tied, score.lost, score.streak, score.bestStreak}) {
                row->setData(column, Qt::DisplayRole, count);
                // Orca reads a whole row, but without its headings.
                row->setData(column, Qt::AccessibleTextRole,
                             u"%1: %2"_s.arg(m_ui->table->headerItem()->text(column)).arg(count));
                row->setData(column++, Qt::TextAlignmentRole, Qt::AlignCenter);
            }
        }
        group->setHidden(group->childCount() == 0);
        group->setExpanded(true);
    }
}

void StatisticsDialog::forget() {
    const QString question = tr("Count afresh in %1? The games themselves stay in My Games.").arg(cover().title);
    if (ask(this, question, {QMessageBox::Cancel, QMessageBox::Reset}) == QMessageBox::Reset) {
        m_library.results().forget(m_ui->person->currentData().toInt(), cover().id);
        load();
    }
}

} // namespace parlour
