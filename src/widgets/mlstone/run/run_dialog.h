#pragma once

#include "models/mlstone/run/run_progress.h"

#include <QDialog>

#include <memory>

class QLabel;
class QPushButton;

namespace parlour::mlstone {

class CardPreview;

namespace Ui {
class RunDialog;
}

/// The run between its games: who is beaten and who comes next, and the choice after a win. Accepting means: play.
class RunDialog : public QDialog {
    Q_OBJECT

public:
    explicit RunDialog(QWidget* parent);
    ~RunDialog() override;

    const RunProgress& progress() const { return m_progress; }

private:
    void addCards();
    void offerNewRun();
    void choose(const std::function<void(Run&)>& change);
    void focusNextStep();
    void refresh();
    void refreshWords();
    void refreshDeck();
    void refreshRewards();

    std::unique_ptr<Ui::RunDialog> m_ui;
    RunProgress m_progress;
    bool m_isNew = false; ///< only looked at so far: it replaces the kept run once its first game is dealt
    QString m_words;      ///< the headline and the detail, as last spoken
    QList<CardPreview*> m_opponents;
    QList<QLabel*> m_marks;
    QList<CardPreview*> m_rewards; ///< three to add, and the one to remove
    QList<QPushButton*> m_adders;
};

} // namespace parlour::mlstone
