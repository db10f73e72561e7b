#pragma once

#include <QMainWindow>

namespace parlour {

/// What the home window and the game windows have in common: the manual, full screen, dropped files, knowing when the
/// keyboard is in use, and care for touch screens and small screens.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// What is on screen, as a topic of the manual: "connect4/puzzle".
    virtual QString manualPage() const { return "home"; }
    // Their keys work in any case; these are for menus.
    QAction* manualAction() const { return m_manual; }
    QAction* fullScreenAction() const { return m_fullScreen; }

signals:
    /// The file may belong to any game.
    void openRequested(const QString& path);
    void myGamesRequested();
    void statisticsRequested();
    void quitRequested();

protected:
    void changeEvent(QEvent* event) override;
    /// An Esc that nothing else had a use for leaves full screen.
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    QMenu* createPopupMenu() override { return nullptr; }

private:
    void offerManualIn(QDialog& dialog);
    void followFullScreen();

    QAction* m_manual;
    QAction* m_fullScreen;
    /// Shown in the toolbar, for those who have no keys.
    QAction* m_leaveFullScreen;
};

} // namespace parlour
