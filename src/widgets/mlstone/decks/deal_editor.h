#pragma once

#include "models/mlstone/decks/balance_test.h"
#include "models/mlstone/decks/deal_model.h"
#include "models/mlstone/decks/deal_shelf.h"
#include "widgets/mlstone/decks/snapshot_undo.h"

#include <QDialog>

#include <memory>

class QPushButton;

namespace parlour::mlstone {

namespace Ui {
class DealEditor;
}

/// Sets up one position, with its hands and the order of its decks, and tests its balance. Every change is kept on the
/// DealShelf. Accepting the dialog means: play it.
class DealEditor : public QDialog {
    Q_OBJECT

public:
    DealEditor(Library& library, const KeptDeal& kept, QString saveFilter, QWidget* parent);
    ~DealEditor() override;

    State deal() const { return m_deal.deal(); }
    const KeptDeal& kept() const { return m_kept; }
    void done(int result) override;

private:
    void setUpTable();
    void connectControls();
    void addCard(int copiedRow);
    void keep();
    void commitCell();
    void exportDeal();
    void showProblem(const QString& problem);
    void refresh();
    void refreshBalance();

    std::unique_ptr<Ui::DealEditor> m_ui;
    DealModel m_deal;
    DealShelf m_shelf;
    KeptDeal m_kept;
    QPushButton* m_delete = nullptr;
    QString m_saveFilter;
    QString m_path = "game.sml";
    SnapshotUndo<DealModel> m_undo{m_deal};
    BalanceTest m_balance;
};

} // namespace parlour::mlstone
