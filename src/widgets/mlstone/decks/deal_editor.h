#pragma once

#include "models/mlstone/decks/balance_test.h"
#include "models/mlstone/decks/deal_model.h"
#include "widgets/mlstone/decks/snapshot_undo.h"

#include <QDialog>

#include <memory>

namespace parlour::mlstone {

namespace Ui {
class DealEditor;
}

/// Sets up one position, with its hands and the order of its decks, tests its balance and saves it. Accepting the
/// dialog means: play it.
class DealEditor : public QDialog {
    Q_OBJECT

public:
    DealEditor(const State& deal, QString saveFilter, QWidget* parent);
    ~DealEditor() override;

    State deal() const { return m_deal.deal(); }
    bool isChanged() const { return deal() != m_opened; }
    bool hasUnsavedChanges() const { return deal() != m_kept; }
    void reject() override;

private:
    void setUpTable();
    void connectControls();
    void addCard(int copiedRow);
    bool save();
    void showProblem(const QString& problem);
    void refresh();
    void refreshBalance();

    std::unique_ptr<Ui::DealEditor> m_ui;
    DealModel m_deal;
    State m_opened;
    State m_kept; ///< as opened or last saved
    QString m_saveFilter;
    QString m_path = "game.sml";
    SnapshotUndo<DealModel> m_undo{m_deal};
    BalanceTest m_balance;
};

} // namespace parlour::mlstone
