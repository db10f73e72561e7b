#pragma once

#include "models/common/worker.h"
#include "widgets/common/main_window.h"
#include "widgets/home/game_column.h"

#include <memory>

namespace parlour {

struct Score;
class BackupMenu;
class Library;
class NoticeBar;

namespace Ui {
class HomeWindow;
}

/// A tile a game, with what waits today for the person at the computer.
class HomeWindow : public MainWindow {
    Q_OBJECT

public:
    HomeWindow(QList<GameCover> covers, Library& library);
    ~HomeWindow() override;

    NoticeBar& noticeBar() const;
    BackupMenu& backups() const { return *m_backups; }

signals:
    void gameChosen(const QString& id);
    void offerChosen(const parlour::PracticeItem& item);
    void pasteRequested();
    void joinRequested();

protected:
    void closeEvent(QCloseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    using Offers = QList<QList<PracticeItem>>; ///< A list a game.

    void setUpMenus();
    void setUpFooter();
    void refresh();
    static QString formOf(const Score& score);
    void countOffers();
    void dropOffers();
    void showOffers(const Offers& offers);
    void chooseFile();

    std::unique_ptr<Ui::HomeWindow> m_ui;
    QList<GameCover> m_covers;
    QList<GameColumn*> m_columns;
    Library& m_library;
    BackupMenu* m_backups = nullptr;
    Worker m_counter;
    /// They are counted once the window has been painted, so that it shows no later for them.
    bool m_offersAreStale = false;
};

} // namespace parlour
