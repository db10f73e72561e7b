#pragma once

#include "widgets/home/game_row.h"

#include <QDialog>
#include <QTimer>

#include <memory>

namespace parlour {

namespace Ui {
class MyGamesDialog;
}

/// The library: find a game, open it, export it or delete it. It is accepted when one is to be opened.
class MyGamesDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts with the current person's games of one kind, or of all kinds if `game` is empty.
    MyGamesDialog(const QList<GameCover>& covers, const QString& game, Library& library, QWidget* parent);
    ~MyGamesDialog() override;

    const GameSummary& chosen() const { return m_chosen; }
    bool wantsReview() const { return m_wantsReview; }

private:
    void fillFilters(const QList<GameCover>& covers, const QString& game);
    void connectCommands();
    void applyFilter();
    bool showsLookedAt() const;
    bool hasGames() const;
    QString whyEmpty() const;
    void showFound();
    void select(int row);
    void refresh();
    QList<GameSummary> selected() const;
    void openSelected(bool forReview);
    void exportSelected();
    void deleteSelected();
    void undoDelete();
    void tell(const QString& message);

    std::unique_ptr<Ui::MyGamesDialog> m_ui;
    Library& m_library;
    GameRow m_row;
    GameListModel m_model;
    Levels m_levels;
    QTimer m_typingPause;
    GameSummary m_chosen;
    bool m_wantsReview = false;
};

} // namespace parlour
