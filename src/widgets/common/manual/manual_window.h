#pragma once

#include "widgets/common/manual/manual.h"

#include <QDialog>

#include <memory>

class QTreeWidgetItem;

namespace parlour {

namespace Ui {
class ManualWindow;
}

/// The manual with its contents and a search. It stays open beside the game.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    ~ManualWindow() override;

    /// Brings forward the one that belongs to `owner`, at the section that Manual::find() gives.
    static ManualWindow& showFor(QWidget& owner, const QStringList& topics);
    const Manual::Section& section() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit ManualWindow(QWidget& owner);
    void goTo(int index);
    void search();
    void present();
    QStringList words() const;

    std::unique_ptr<Ui::ManualWindow> m_ui;
    Manual m_manual;
    QList<QTreeWidgetItem*> m_items; ///< One a section.
    int m_shown = 0;
};

} // namespace parlour
