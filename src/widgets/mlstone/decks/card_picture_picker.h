#pragma once

#include "engine/mlstone/deck_list.h"

#include <QDialog>

#include <memory>

namespace parlour::mlstone {

namespace Ui {
class CardPicturePicker;
}

/// Lets the user choose the picture of a built-in card for one of their own.
class CardPicturePicker : public QDialog {
    Q_OBJECT

public:
    CardPicturePicker(const CardDesign& design, QWidget* parent);
    ~CardPicturePicker() override;

    /// The English name of the card whose picture it is; empty to go by the card's own name.
    std::string picture() const;

private:
    void showMatches(const QString& words);

    std::unique_ptr<Ui::CardPicturePicker> m_ui;
};

} // namespace parlour::mlstone
