#pragma once

#include "models/hangman/practice.h"

#include <QDialog>

namespace parlour::hangman {

namespace Ui {
class PracticeDialog;
}

/// What a person has learnt of a list, and when each word comes back. It is accepted to start practising.
class PracticeDialog : public QDialog {
    Q_OBJECT

public:
    PracticeDialog(SharedList list, ReadingLevel level, QWidget* parent);
    ~PracticeDialog() override;

    PersonId learner() const;

private:
    void findProgress();
    void showProgress(const Practice& practice);
    static QString dueIn(std::int64_t days);

    std::unique_ptr<Ui::PracticeDialog> m_ui;
    SharedList m_list;
    ReadingLevel m_level;
    Worker m_thread;
};

} // namespace parlour::hangman
