#pragma once

#include "models/hangman/ladder/agenda.h"

#include <QWidget>

class QCheckBox;
class QMenu;
class QPushButton;
class QSpinBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace parlour::hangman {

class LadderChart;
class Model;
class PracticeOverview;

/// A person's lists with the words that they have begun, and their choices about practice.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPage(Model& model);

    void present(const PracticeOverview& overview);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addWords(QTreeWidgetItem& row, const Agenda::List& list, const PracticeOverview& overview);
    void fillListMenu();
    void choose(const std::function<void(const PracticeChoices&)>& change);
    QString selectedList() const;
    static QString dueIn(Day days);

    Model& m_model;
    std::shared_ptr<const Agenda> m_shown;
    LadderChart* m_chart;
    QTreeWidget* m_words;
    QSpinBox* m_newWords;
    QCheckBox* m_meanings;
    QMenu* m_listMenu;
    QPushButton* m_stop;
};

} // namespace parlour::hangman
