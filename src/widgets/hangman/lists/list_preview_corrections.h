#pragma once

#include "widgets/hangman/lists/list_preview_model.h"

#include <QWidget>

class QCheckBox;
class QMenu;

namespace parlour::hangman {

namespace Ui {
class ListCorrections;
}

/// A list's table as it was read, where clicks on heads and rows and a few choices change the recipe.
class ListCorrections : public QWidget {
    Q_OBJECT

public:
    ListCorrections(const ListImport& import, QWidget* parent);
    ~ListCorrections() override;

    void follow(const ListImport& import);
    void followInTabOrder(QWidget* before);
    /// Applies what is being typed; false if nothing is.
    bool finishTyping();

signals:
    void changed(const parlour::hangman::Recipe& recipe);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Sheet& sheet() const { return m_cells.import().sheet(); }
    void fillChoices();
    void connectChoices();
    QList<std::pair<QCheckBox*, bool Recipe::*>> flagBoxes() const;
    void showSheets();
    void showRecipe();

    /// Either of the two may be -1.
    void offerFor(int row, int column, const QPoint& place);
    void offerColumnUses(QMenu& menu, int column);
    void offerRowUses(QMenu& menu, int row);
    void offer(QMenu& menu, const QString& text, const Recipe& recipe, std::optional<bool> isChecked = {});
    void chooseSheet();
    void chooseDecoding();
    void change(const Recipe& recipe);

    std::unique_ptr<Ui::ListCorrections> m_ui;
    ListPreviewModel m_cells;
    Recipe m_recipe;          ///< Ahead of the import's while that is being read.
    bool m_isShowing = false; ///< The controls are being set, not used.
};

} // namespace parlour::hangman
