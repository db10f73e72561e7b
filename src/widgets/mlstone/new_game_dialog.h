#pragma once

#include "models/mlstone/setup.h"

#include <QDialog>

#include <memory>

namespace parlour::mlstone {

namespace Ui {
class NewGameDialog;
}

class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const Setup& setup, QWidget* parent);
    ~NewGameDialog() override;

    Setup setup() const;

private:
    void refresh();

    std::unique_ptr<Ui::NewGameDialog> m_ui;
};

} // namespace parlour::mlstone
