#include "widgets/mlstone/decks/deal_editor.h"

#include "formats/common/text_file.h"
#include "records/mlstone/game_writer.h"
#include "ui_mlstone_deal_editor.h"
#include "widgets/common/announcer.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/screen_fit.h"
#include "widgets/mlstone/decks/deal_delegate.h"
#include "widgets/mlstone/decks/deal_header.h"

#include <QPushButton>

namespace parlour::mlstone {

DealEditor::DealEditor(Library& library, const KeptDeal& kept, QString saveFilter, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::DealEditor>()), m_deal(kept.deal), m_shelf(library), m_kept(kept),
      m_saveFilter(std::move(saveFilter)) {
    m_ui->setupUi(this);
    fitToScreen(*this);
    m_ui->sidePanel->setMinimumWidth(scaled(m_ui->sidePanel->minimumWidth()));
    for (const Side side : kSides) {
        m_ui->sides->addTab(side == Side::Player ? tr("Moves first") : tr("Moves second"));
    }
    m_ui->sides->setExpanding(false);
    m_ui->add->setIcon(themedIcon("plus"));
    m_ui->remove->setIcon(themedIcon("minus"));
    for (QSpinBox* box : {m_ui->health, m_ui->turn}) {
        box->setRange(1, kMaxNumber);
        box->setMinimumWidth(scaled(box->minimumWidth()));
    }
    m_ui->balance->setToolTip(tr("The expert plays this deal against itself."));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("&Play"));
    m_ui->buttons->button(QDialogButtonBox::Save)->setText(tr("E&xport…"));
    m_delete = m_ui->buttons->addButton(tr("Delete Deal"), QDialogButtonBox::ResetRole);
    m_delete->setObjectName("deleteDeal");
    m_delete->setAutoDefault(false);
    setUpTable();
    connectControls();
    refresh();
    refreshBalance();
}

DealEditor::~DealEditor() {
    commitCell();
    // The view and the test report to this dialog's members, which go first.
    m_balance.disconnect();
    m_deal.disconnect(this);
    delete m_ui->cards;
}

void DealEditor::setUpTable() {
    QTableView* view = m_ui->cards;
    view->setModel(&m_deal);
    view->setItemDelegate(new DealDelegate(view));
    view->verticalHeader()->hide();
    auto* header = new DealHeader(view);
    view->setHorizontalHeader(header);
    header->fitColumns();
    view->setCurrentIndex(m_deal.index(0, 0));
    view->setFocus();
    connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DealEditor::refresh);
    connect(&m_deal, &DealModel::modelReset, this, [this] {
        m_ui->cards->setCurrentIndex(m_deal.index(0, 0));
        refresh();
    });
    connect(&m_deal, &DealModel::edited, this, &DealEditor::keep);
    connect(&m_deal, &DealModel::edited, &m_balance, &BalanceTest::clear);
}

void DealEditor::connectControls() {
    const auto on = [this](QAbstractButton* button, auto effect) {
        connect(button, &QAbstractButton::clicked, this, effect);
    };
    on(m_ui->add, [this] { addCard(-1); });
    on(m_ui->copy, [this] { addCard(m_ui->cards->currentIndex().row()); });
    on(m_ui->remove, [this] { m_deal.removeCard(m_ui->cards->currentIndex().row()); });
    on(m_delete, [this] {
        reject();
        m_shelf.remove(m_kept);
        m_kept.thing->isDeleted = true;
    });
    on(m_ui->draws, [this](bool checked) { m_deal.setDraws(checked); });
    on(m_ui->balance, [this] { m_balance.isRunning() ? m_balance.cancel() : m_balance.start(deal()); });
    on(m_ui->buttons->button(QDialogButtonBox::Save), [this] { exportDeal(); });
    on(m_ui->buttons->button(QDialogButtonBox::Ok), [this] { accept(); });
    connect(m_ui->sides, &QTabBar::currentChanged, this, [this](int tab) { m_deal.showSide(kSides.at(tab)); });
    connect(m_ui->health, &QSpinBox::valueChanged, &m_deal, &DealModel::setHeroHealth);
    connect(m_ui->turn, &QSpinBox::valueChanged, &m_deal, &DealModel::setTurn);
    connect(&m_balance, &BalanceTest::changed, this, &DealEditor::refreshBalance);
    connectUndoButtons(m_undo, *m_ui->undo, *m_ui->redo);
}

void DealEditor::addCard(int copiedRow) {
    const QModelIndex name = m_deal.index(m_deal.addCard(copiedRow), DealModel::Name);
    m_ui->cards->setCurrentIndex(name);
    if (copiedRow < 0) {
        m_ui->cards->edit(name);
    }
}

void DealEditor::keep() {
    if (const auto mended = m_deal.mended()) {
        m_shelf.save(m_kept, *mended);
    }
    refresh();
}

/// Leaving a cell takes in what is being typed there.
void DealEditor::commitCell() {
    m_ui->cards->setCurrentIndex({});
}

void DealEditor::exportDeal() {
    const QString path = askFileToSave(this, {.title = {}, .filters = {m_saveFilter}}, m_path);
    if (path.isEmpty()) {
        return;
    }
    m_path = path;
    const auto problem = saveTextFile(m_path, writeDeal(deal()));
    showProblem(problem ? tr("The deal was not exported. %1").arg(problem->describe()) : QString());
}

void DealEditor::done(int result) {
    if (result == QDialog::Rejected) {
        commitCell();
    }
    if (m_deal.mended() || ask(this, m_deal.problem() + u' ' + tr("This deal has changes that are not saved."),
                               {QMessageBox::Cancel, QMessageBox::Discard}) == QMessageBox::Discard) {
        QDialog::done(result);
    }
}

void DealEditor::showProblem(const QString& problem) {
    if (!problem.isEmpty() && problem != m_ui->problem->text()) {
        announce(*this, problem);
    }
    m_ui->problem->setText(problem);
    m_ui->problem->setVisible(!problem.isEmpty());
}

void DealEditor::refresh() {
    const int row = m_ui->cards->currentIndex().row();
    const bool hasCard = row >= 0 && row < m_deal.rowCount();
    m_ui->preview->setFace(hasCard ? Face::ofCard(deal(), m_deal.card(row), m_deal.side())
                                   : Face{Face::Kind::Back, m_deal.side()});
    m_delete->setVisible(m_kept.thing.has_value());
    m_ui->copy->setEnabled(hasCard);
    m_ui->remove->setEnabled(hasCard);
    m_ui->sides->setCurrentIndex(m_deal.side() == Side::Player ? 0 : 1);
    m_ui->draws->setChecked(m_deal.draws());
    for (const auto& [box, value] :
         {std::pair(m_ui->health, m_deal.heroHealth()), std::pair(m_ui->turn, m_deal.turn())}) {
        if (box->value() != value) {
            box->setValue(value);
        }
    }

    const QString problem = m_deal.problem();
    showProblem(problem);
    m_ui->balance->setEnabled(problem.isEmpty());
    for (const auto button : {QDialogButtonBox::Ok, QDialogButtonBox::Save}) {
        m_ui->buttons->button(button)->setEnabled(problem.isEmpty());
    }
}

void DealEditor::refreshBalance() {
    const Tally tally = m_balance.total();
    m_ui->balance->setText(m_balance.isRunning() ? tr("Stop &Test") : tr("&Test Balance"));
    const bool hasStopped = m_ui->progress->isVisible() && !m_balance.isRunning();
    m_ui->progress->setVisible(m_balance.isRunning());
    m_ui->progress->setRange(0, BalanceTest::gamesOf(deal()));
    m_ui->progress->setValue(tally.games());
    QString text;
    if (tally.games() > 0 && deal().hasDecks()) {
        text = tr("Whoever moves first scores %1: won %2, tied %3, lost %4.")
                   .arg(BalanceScore::of(tally).text(), QString::number(tally.wins), QString::number(tally.ties),
                        QString::number(tally.losses)) +
               u' ' + tr("A side with a deck gets a new hand for each game.");
    } else if (tally.ties > 0) {
        text = tr("The expert’s one game against itself is a tie.");
    } else if (tally.games() > 0) {
        text = tally.wins > 0 ? tr("In the expert’s one game against itself, whoever moves first wins.")
                              : tr("In the expert’s one game against itself, whoever moves second wins.");
    }
    m_ui->result->setText(text);
    if (hasStopped && tally.games() > 0) {
        announce(*this, text);
    }
}

} // namespace parlour::mlstone
